"""How a request is turned down."""

from cabo.protocol.http import Problem
from cabo.words import Message, english, msg


class Rejection(Exception):
    """Answers the request with a `Problem`."""

    def __init__(self, status: int, code: str, why: Message | str, detail: str = "") -> None:
        """`why` is a plain string only for mistakes that a program makes.

        `detail` is sent in place of its English.
        """
        super().__init__(status, code, why, detail)
        self.status = status
        self.code = code
        self.why = why
        self.detail = detail

    def problem(self) -> Problem:
        why = self.why
        return (
            Problem(self.code, why)
            if isinstance(why, str)
            else Problem(self.code, self.detail or english(why), why)
        )


def too_large(limit: int) -> Rejection:
    return Rejection(413, "too_large", msg("server-too-large", size=limit // 1024))
