"""How a request is turned down."""

from cabo.protocol.http import Problem
from cabo.words import Message, english


class Rejection(Exception):
    """Answers the request with a `Problem`."""

    def __init__(self, status: int, code: str, why: Message | str) -> None:
        """`why` is a plain string only for mistakes that a program makes."""
        super().__init__(status, code, why)
        self.status = status
        self.code = code
        self.why = why

    def problem(self) -> Problem:
        why = self.why
        return (
            Problem(self.code, why)
            if isinstance(why, str)
            else Problem(self.code, english(why), why)
        )
