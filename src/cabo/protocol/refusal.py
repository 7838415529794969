"""The exception that turns down a command or a request."""

from math import ceil
from typing import Any, Final, cast, overload

from cabo.engine.rules import Rules
from cabo.engine.settings import RulesError, make_rules
from cabo.protocol.http import Problem
from cabo.protocol.messages import Farewell, RefusalCode, Refused
from cabo.words import Message, english, msg

_STATUS: Final = {"bad_input": 400, "locked": 403, "waiting_room": 403, "not_saved": 503}


class Refusal(Exception):
    """Nothing has changed. A socket is sent it as `Refused`, and a request as a `Problem`.

    `why` is a plain string only for mistakes that a program makes, which stay in English.
    A code that only routes use needs its HTTP `status`. `detail` replaces the English of `why`.
    """

    @overload
    def __init__(self, code: RefusalCode, why: Message | str) -> None: ...
    @overload
    def __init__(self, code: str, why: Message | str, status: int, detail: str = "") -> None: ...
    def __init__(self, code: str, why: Message | str, status: int = 0, detail: str = "") -> None:
        super().__init__(code, why, status, detail)
        self.code, self.why, self.detail = code, why, detail
        self.status = status or _STATUS.get(code, 409)

    def __str__(self) -> str:
        return self.why if isinstance(self.why, str) else self.detail or english(self.why)

    def problem(self) -> Problem:
        return Problem(self.code, str(self), None if isinstance(self.why, str) else self.why)

    def refused(self, command_id: str) -> Refused:
        text, says = (self.why, None) if isinstance(self.why, str) else ("", self.why)
        return Refused(command_id, cast("RefusalCode", self.code), text, says)


def rules_or_refuse(settings: str | dict[str, Any]) -> Rules:
    try:
        return make_rules(settings)
    except RulesError as error:
        raise Refusal("bad_input", error.message or str(error)) from None


def stale() -> Refusal:
    return Refusal("stale", msg("refused-stale"))


def not_saved() -> Refusal:
    return Refusal("not_saved", msg("refused-not-saved"))


def too_large(limit: int) -> Refusal:
    return Refusal("too_large", msg("server-too-large", size=limit // 1024), 413)


def farewell_message(farewell: Farewell) -> Message:
    hours = farewell.hours or 0
    return msg(f"door-ended-{farewell.why}", hours=hours, days=ceil(hours / 24))
