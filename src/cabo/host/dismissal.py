"""The refusals by which the operator's decisions reach players."""

from math import ceil

from cabo import protocol
from cabo.protocol.messages import Farewell
from cabo.protocol.refusal import Refusal, farewell_message
from cabo.table.running.broadcaster import Connection


class Dismissal(Refusal):
    """A request gets it like any refusal. A socket gets a `Farewell`, and is closed for good."""

    def __init__(self, farewell: Farewell, status: int, close_code: int) -> None:
        super().__init__(farewell.why, farewell_message(farewell), status)
        self._farewell, self._close_code = farewell, close_code

    def dismiss(self, connection: Connection) -> None:
        connection.send(self._farewell)
        connection.close(self._close_code)


def table_closed() -> Dismissal:
    return Dismissal(Farewell("closed"), 410, protocol.CLOSE_NO_TABLE)


def banned(seconds: float) -> Dismissal:
    return Dismissal(Farewell("banned", hours=ceil(seconds / 3600)), 403, protocol.CLOSE_REMOVED)
