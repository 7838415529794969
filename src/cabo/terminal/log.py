"""The game's log, and brief notices. It keeps no face that a player has to remember."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple

from msgspec.structs import replace

from cabo.engine.actions import Position
from cabo.engine.events import Event
from cabo.engine.visibility import visible
from cabo.protocol.messages import LastRound, Moment, Notice, TableView, Update, Welcome
from cabo.record.narration import event_message
from cabo.record.text import plain
from cabo.terminal.seats import names
from cabo.terminal.styles import BLUE
from cabo.words import YOU, Message, Who, msg, t

FLASH_SECONDS: Final = 3.0
LINES_KEPT: Final = 500

_LOUD: Final = frozenset({"call", "snap", "miss", "misuse", "mismatch"})

_Narrator = Callable[[Event], Message | None]


class LogLine(NamedTuple):
    text: str
    style: str = ""
    moment: Moment | None = None
    """The line's public events, kept so that it can be rewritten without a face."""
    notice: Notice | None = None


class GameLog:
    """Turns the table's messages into log lines, and tracks the cards to light up briefly."""

    def __init__(self) -> None:
        self.lines: deque[LogLine] = deque(maxlen=LINES_KEPT)
        self._touched: dict[Position, tuple[str | None, float]] = {}
        self._flash = ("", 0.0)

    def touched(self, now: float) -> dict[Position, str | None]:
        """The cards just looked at or moved, with the face of any just shown to all."""
        return {at: face for at, (face, until) in self._touched.items() if now < until}

    def flash_text(self, now: float) -> str:
        return self._flash[0] if now < self._flash[1] else ""

    def flash(self, text: str, now: float) -> None:
        """Shows a notice under the log for `FLASH_SECONDS`."""
        self._flash = plain(text), now + FLASH_SECONDS

    def read(self, message: Welcome | Update, table: TableView, now: float) -> None:
        you, players = message.you, names(table)

        def who(seat: int) -> Who:
            return YOU if seat == you.seat else players[seat]

        narrate = partial(event_message, who=who, rules=table.rules)
        if isinstance(message, Update):
            if any(notice.kind == "deal" for notice in message.notices):
                self._touched.clear()
            old, new = [], [Moment(message.seq, message.events, message.notices, message.forget)]
        else:
            self.lines.clear()
            self._touched.clear()
            self.lines.extend([_last_round_line(message.last)] if message.last else [])
            old, new = [Moment(0, notices=message.chat), *message.log], message.missed
        for moment in (*old, *new):
            line = _event_line(Moment(moment.seq, visible(moment.events, None)), narrate)
            self.lines.extend([line] if line.text else [])
            for notice in moment.notices:
                self._note(notice, you.member)
            for seq, index in moment.forget:
                self._forget(seq, index, narrate)
        for moment in new:
            self._mark_touched(moment.events, narrate, now)

    def _note(self, notice: Notice, member: int) -> None:
        if notice.kind in ("deleted", "removed"):
            kept = (line for line in self.lines if not _takes_back(notice, line.notice))
            self.lines = deque(kept, LINES_KEPT)
        if notice.kind != "deleted":
            self.lines.append(_notice_line(notice, member))

    def _forget(self, seq: int, index: int, narrate: _Narrator) -> None:
        for place, (_, _, moment, _) in enumerate(list(self.lines)):
            if moment and moment.seq == seq:
                moment.events[index] = replace(moment.events[index], cards=())
                self.lines[place] = _event_line(moment, narrate)

    def _mark_touched(self, events: Sequence[Event], narrate: _Narrator, now: float) -> None:
        for event in events:
            if event.kind in ("miss", "mismatch") and event.cards:
                self.flash(_event_line(Moment(0, [event]), narrate).text, now)
                for at, face in zip(event.at, event.cards, strict=True):
                    self._touched[at] = face, now + FLASH_SECONDS
            elif event.kind not in ("see", "reveal"):
                self._touched.update(dict.fromkeys(event.at, (None, now + FLASH_SECONDS)))


def notice_message(notice: Notice, member: int) -> Message:
    """The notice as `member` reads it."""
    name = notice.name or ""
    if notice.kind in ("say", "react"):
        said = notice.text or msg(f"terminal-reaction-{notice.reaction}")
        return msg("log-said", name=name, text=said)
    if notice.head_start:
        return msg("helps-beaten", rival=notice.rival or "")
    beaten = notice.kind == "too_late" and notice.rival
    return msg(
        "log-notice-beaten" if beaten else f"log-notice-{notice.kind}",
        who=YOU if notice.member == member else name,
        name=name,
        rival=notice.rival or "",
        ms=notice.ms or 0,
        text=notice.text or "",
        by=notice.by or "",
    )


def _event_line(moment: Moment, narrate: _Narrator) -> LogLine:
    messages = filter(None, map(narrate, moment.events))
    loud = any(event.kind in _LOUD for event in moment.events)
    return LogLine(" ".join(map(t, messages)), "bold" if loud else "", moment)


def _notice_line(notice: Notice, member: int) -> LogLine:
    style = BLUE if notice.kind in ("say", "react") else "dim"
    return LogLine(plain(t(notice_message(notice, member))), style, notice=notice)


def _takes_back(notice: Notice, said: Notice | None) -> bool:
    """Whether a deletion or a removal takes this line of chat off the screen."""
    if said is None or said.kind != "say":
        return False
    return said.seq == notice.seq if notice.kind == "deleted" else said.member == notice.member


def _last_round_line(last: LastRound) -> LogLine:
    winners = [last.names[seat] for seat in last.winners]
    return LogLine(
        plain(t("terminal-last-round", winners=winners, total=last.totals[last.winners[0]]))
    )
