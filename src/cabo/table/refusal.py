from typing import Final

from cabo.protocol.messages import RefusalCode
from cabo.protocol.rejection import Rejection
from cabo.words import Message, english, msg

_STATUS: Final = {"bad_input": 400, "locked": 403, "waiting_room": 403, "not_saved": 503}


class Refusal(Exception):
    """The table won't do what was asked. Nothing has changed.

    `why` is a plain string only for mistakes that a program makes, which stay in English.
    """

    def __init__(self, code: RefusalCode, why: Message | str) -> None:
        super().__init__(code, why)
        self.code: RefusalCode = code
        self.why = why

    def __str__(self) -> str:
        return self.why if isinstance(self.why, str) else english(self.why)

    def as_rejection(self) -> Rejection:
        return Rejection(_STATUS.get(self.code, 409), self.code, self.why)


def stale() -> Refusal:
    return Refusal("stale", msg("refused-stale"))


def not_saved() -> Refusal:
    return Refusal("not_saved", msg("refused-not-saved"))
