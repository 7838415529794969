"""What has happened, in words. It keeps no face that a player has to remember."""

from collections import deque
from collections.abc import Sequence
from typing import Final, NamedTuple

from msgspec.structs import replace

from cabo.engine.actions import Position
from cabo.engine.events import Event
from cabo.protocol.messages import Moment, Notice, TableView, Update, Welcome
from cabo.record.telling import sentence
from cabo.record.text import plain
from cabo.terminal.seats import names

GLIMPSE: Final = 3.0
LINES_KEPT: Final = 500

_NOTICES: Final = {
    "joined": "{name} joins.",
    "left": "{name} leaves.",
    "removed": "{name} is removed by the host.",
    "host": "{name} is now the host.",
    "deal": "The cards are dealt.",
    "stand_in": "A bot stands in for {name}.",
    "back": "{name} is back.",
    "timeout": "{name} is out of time.",
    "race": "{name} was {margin}ahead of {rival}.",
    "too_late": "{name} snaps too late: no penalty.",
    "paused": "The game is paused.",
    "resumed": "Play goes on.",
    "say": "{name}: {text}",
    "react": "{name}: ({reaction})",
}
_SHOWN_BRIEFLY: Final = frozenset({"miss", "mismatch"})
_FLEETING: Final = _SHOWN_BRIEFLY | {"take"}
_LOUD: Final = frozenset({"call", "snap", "miss", "misuse", "mismatch"})


class Line(NamedTuple):
    text: str
    style: str = ""


class Story:
    def __init__(self) -> None:
        self.lines: deque[Line] = deque(maxlen=LINES_KEPT)
        self._glimpses: dict[Position, tuple[str | None, float]] = {}
        self._aside = ("", 0.0)

    def touched(self, now: float) -> dict[Position, str | None]:
        """The cards just looked at or moved, with the face of any just shown to all."""
        return {at: face for at, (face, until) in self._glimpses.items() if now < until}

    def aside(self, now: float) -> str:
        return self._aside[0] if now < self._aside[1] else ""

    def remark(self, text: str, now: float) -> None:
        """Says something for a moment, outside the log."""
        self._aside = plain(text), now + GLIMPSE

    def read(self, message: Welcome | Update, table: TableView, now: float) -> None:
        if isinstance(message, Update):
            if any(notice.kind == "deal" for notice in message.notices):
                self._glimpses.clear()
            self._tell(Moment(message.seq, message.events, message.notices), table)
            self._glimpse(message.events, table, now)
            return
        self.lines.clear()
        self._glimpses.clear()
        for moment in (Moment(0, notices=message.chat), *message.log, *message.missed):
            self._tell(moment, table)
        for moment in message.missed:
            self._glimpse(moment.events, table, now)

    def _tell(self, moment: Moment, table: TableView) -> None:
        players = names(table)
        told = [
            sentence(replace(event, cards=()) if event.kind in _FLEETING else event, players)
            for event in moment.events
            if event.kind != "see"
        ]
        if any(told):
            loud = any(event.kind in _LOUD for event in moment.events)
            self.lines.append(Line(" ".join(filter(None, told)), "bold" if loud else ""))
        self.lines.extend(map(_notice, moment.notices))

    def _glimpse(self, events: Sequence[Event], table: TableView, now: float) -> None:
        for event in events:
            if event.kind in _SHOWN_BRIEFLY and event.cards:
                self.remark(sentence(event, names(table)), now)
                for at, face in zip(event.at, event.cards, strict=True):
                    self._glimpses[at] = face, now + GLIMPSE
            elif event.kind not in ("see", "reveal"):
                self._glimpses.update(dict.fromkeys(event.at, (None, now + GLIMPSE)))


def _notice(notice: Notice) -> Line:
    text = _NOTICES[notice.kind].format(
        name=notice.name,
        rival=notice.rival,
        margin=f"{notice.ms} ms " if notice.ms else "",
        text=notice.text,
        reaction=notice.reaction,
    )
    return Line(plain(text), "#7fd4ff" if notice.kind in ("say", "react") else "dim")
