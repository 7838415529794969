"""The connections at a table, and what each is sent."""

from dataclasses import dataclass
from typing import Final, Protocol

from cabo import protocol
from cabo.engine.visibility import visible
from cabo.protocol.messages import Farewell, Moment, ServerMessage, Update
from cabo.table import views
from cabo.table.race import heard_by
from cabo.table.table import Table

MAX_LINES_A_MEMBER: Final = 4


class Line(Protocol):
    """One connection. Neither method may block or call back into the table."""

    allowance: float

    def send(self, message: ServerMessage) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(slots=True, eq=False)
class Listener:
    line: Line
    member: int
    token_hash: str | None
    allowance: float
    """The line's allowance as it stood when the race opened."""


class Audience:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.listeners: dict[Line, Listener] = {}

    def members(self) -> frozenset[int]:
        return frozenset(listener.member for listener in self.listeners.values())

    def add(self, listener: Listener) -> None:
        own = [line for line, each in self.listeners.items() if each.member == listener.member]
        if len(own) >= MAX_LINES_A_MEMBER:
            self._dismiss(own[0], Farewell("tabs"))
        self.listeners[listener.line] = listener

    def dismiss_strangers(self) -> None:
        """Closes the lines of those who have left, or moved to another device."""
        for line, listener in list(self.listeners.items()):
            member = self._table.members.get(listener.member)
            if member is None or not member.is_held_by(listener.token_hash):
                retired = self._table.keys.retired.get(listener.token_hash or "")
                self._dismiss(line, retired or Farewell("removed"))

    def tell(
        self,
        moment: Moment,
        now: float,
        *,
        with_table: bool,
        only: int | None = None,
        by: int | None = None,
        ack: str | None = None,
    ) -> None:
        """Sends an update to every member, or `only` to one."""
        table = self._table
        pace, board = views.pace(table, now), views.board(table)
        view = views.table_view(table) if with_table else None
        for listener in self.listeners.values():
            id = listener.member
            if only is None or id == only:
                you = views.you(table, table.members[id], board, now)
                events = visible(moment.events, table.seat_of.get(id))
                own_ack = ack if id == by else None
                listener.line.send(
                    Update(
                        moment.seq,
                        pace,
                        you,
                        board,
                        view,
                        events,
                        heard_by(id, moment.notices),
                        own_ack,
                        moment.forget,
                    )
                )

    def _dismiss(self, line: Line, farewell: Farewell) -> None:
        del self.listeners[line]
        line.send(farewell)
        gone = farewell.why in ("left", "removed")
        line.close(protocol.CLOSE_REMOVED if gone else protocol.CLOSE_MOVED)
