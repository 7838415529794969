"""What the table's bots do next, and when. A bot answers at once, so it is asked in place."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Final, Literal

from cabo.bots import decide
from cabo.bots.builtin.characters import CHARACTERS
from cabo.bots.builtin.quirks import NO_QUIRKS
from cabo.engine.actions import Action
from cabo.table.log import entries
from cabo.table.play.deadlines import Deadline, safe_move
from cabo.table.play.live_round import LiveRound
from cabo.table.play.profiles import PlayerProfiles
from cabo.table.play.race import FASTEST_REACTION
from cabo.table.play.timing import (
    SPEEDS,
    STAND_IN_LEVEL,
    USUAL_PAUSE,
    bot_reaction_ms,
    pause_after,
    time_to_snap,
)
from cabo.table.table import Table

log = logging.getLogger(__name__)

# Seconds at normal speed before an opening choice, or a snap of a card that the bot has just seen.
SHORT_PAUSE: Final = 0.35
LEAST_PAUSE: Final = 0.05
LESSON_PAUSE: Final = 0.9
# The least time between a player's move and a bot's turn, if the player may call. It runs during
# the hold, so it costs nothing where there is snapping.
TIME_TO_CALL: Final = 1.3
# How late the leading node must be before the others move the bots.
STANDBY: Final = 1.5

_Topic = Literal["snap", "call", "move"]


@dataclass
class _Decision:
    """A decision that a bot has to make, and when it is due."""

    key: tuple[object, ...]
    about: _Topic
    seat: int
    due: float
    ask: Callable[[], Action | None] | None
    answer: Action | None = None

    @property
    def action(self) -> Action | None:
        if ask := self.ask:
            self.ask, self.answer = None, ask()
        return self.answer


class BotTurns:
    def __init__(self, tempo: float, leading: Callable[[], bool]) -> None:
        """`leading` says whether this node moves the bots first, so that nodes seldom conflict."""
        self._leading = leading
        self._tempo = tempo
        self.profiles = PlayerProfiles()
        self._decisions: dict[int, _Decision] = {}
        self._position: tuple[LiveRound, int] | None = None
        self._position_since = 0.0

    def refresh(self, table: Table, now: float) -> None:
        """Drops the decisions that are out of date, and lists the new ones."""
        live, before = table.live, self._decisions
        self._decisions = {}
        if not (live and table.has_bots):
            return
        if table.stage == "results":
            if any(member.level == "expert" for member in live.seats):
                self.profiles.note(live, table.mark)
            return
        if table.paused or not table.running():
            self._position = None
            return
        # Other seats' opening choices have no bearing on this one's.
        position = (live, -1 if live.opening else live.actions)
        if position != self._position:
            self._position, self._position_since = position, now
        for seat, member in enumerate(live.seats):
            if member.automated and (about := _to_decide(live, seat)):
                key = (live.wait, position[1], about)
                if seat in before and before[seat].key == key:
                    self._decisions[seat] = before[seat]
                else:
                    due = self._due(table, live, seat, about, now)
                    ask = partial(self._ask, table, live, seat, about)
                    self._decisions[seat] = _Decision(key, about, seat, due, ask)

    def next_deadline(self, table: Table) -> Deadline | None:
        live = table.live
        if not self._decisions or live is None:
            return None
        ready = [
            (self._acts_at(table, live, turn), seat)
            for seat, turn in self._decisions.items()
            if _has_entry(live, turn)
        ]
        if not ready:
            return None
        due, seat = min(ready)
        due += 0 if self._leading() else STANDBY
        return due, partial(_entry, table, live, self._decisions[seat])

    def _ask(self, table: Table, live: LiveRound, seat: int, about: _Topic) -> Action | None:
        """An illegal answer, or a bot's failure, counts as none, so that a safe move is made."""
        try:
            action = live.scripted() if live.script else self._choice(live, seat, about)
        except Exception:
            log.exception("A bot failed at table %s", table.code)
            return None
        legal = action and action.seat == seat and not live.referee.refusal(action)
        return action if legal else None

    def _choice(self, live: LiveRound, seat: int, about: _Topic) -> Action | None:
        """A bot is given only its seat's view and events, and the public past."""
        character = CHARACTERS.get(live.seats[seat].character or "")
        return decide(
            live.seats[seat].level or STAND_IN_LEVEL,
            live.round.view(seat),
            live.events(seat),
            seed=live.game.bot_seed + seat,
            snap_only=about == "snap",
            past=self.profiles.past(live),
            quirks=character.quirks if character else NO_QUIRKS,
        )

    def _due(self, table: Table, live: LiveRound, seat: int, about: _Topic, now: float) -> float:
        tempo = self._tempo * SPEEDS[table.options.speed]
        if about == "call":
            due = now
        elif live.hold:
            # A quick table cuts the hold short, but its bots are no harder to beat within it.
            reaction = bot_reaction_ms(live, seat) / 1000 * max(tempo, self._tempo)
            due = live.hold.started + min(reaction, time_to_snap(table.options, live))
            if live.last_mover == seat:
                due = max(due, now + SHORT_PAUSE * tempo)
        elif live.opening or about == "snap":
            due = now + SHORT_PAUSE * tempo
        else:
            pause = pause_after(live.events(seat)) * tempo
            due = max(now + LEAST_PAUSE * tempo, self._position_since + pause)
            if live.turn and live.turn.is_undecided(live.referee):
                due = max(due, live.turn.moved_at + TIME_TO_CALL * self._tempo)
        return due + LESSON_PAUSE * tempo if live.script else due

    def _acts_at(self, table: Table, live: LiveRound, turn: _Decision) -> float:
        """When the bot acts. A take ends the race, so it waits as long as a draw and a discard."""
        action = turn.action
        if turn.about == "move" and action and action.do == "take" and live.referee.open:
            return turn.due + USUAL_PAUSE * self._tempo * SPEEDS[table.options.speed]
        return turn.due


def _to_decide(live: LiveRound, seat: int) -> _Topic | None:
    if live.opening:
        return "move" if seat in live.referee.choosing else None
    if live.hold and seat not in live.hold.passed and seat in live.undecided():
        return "snap"
    if live.racing():
        return None
    # This is asked during the hold if it can be, so that nobody waits for the answer.
    if live.turn and live.turn.seat == seat and live.turn.is_undecided(live.referee):
        return "call"
    if live.hold:
        return None
    if live.wait[0] == "move" and live.referee.actor == seat:
        return None if live.awaits_call() else "move"
    # Its own look may have shown it a match.
    curious = live.last_mover == seat or bool(live.script)
    return "snap" if curious and live.referee.may_snap(seat) else None


def _has_entry(live: LiveRound, turn: _Decision) -> bool:
    """Whether the answer needs an entry. Declining to snap does only during a hold."""
    action = turn.action
    if turn.about == "snap":
        return bool(live.hold or (action and action.do == "snap"))
    return turn.about == "call" or bool(action) or not live.script


def _entry(table: Table, live: LiveRound, turn: _Decision) -> entries.Entry:
    seat, action = turn.seat, turn.action
    if action and action.do == "snap":
        assert live.race
        # Its time is the one that it was due at, however late the server has got round to it.
        score = round(1000 * max(turn.due - live.race.opened, FASTEST_REACTION))
        return entries.Claimed(seat, action.at, table.seq, score)
    if turn.about == "call":
        return entries.Intended(seat, action is not None and action.do == "call")
    if turn.about == "snap":
        return entries.Passed(seat)
    return entries.Acted(action or safe_move(live, seat))
