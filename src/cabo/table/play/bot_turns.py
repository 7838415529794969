"""When the table's bots are asked what they would do, and when they do it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import Final, Literal

from cabo.bots import decide
from cabo.bots.belief.profiles import Past
from cabo.bots.builtin.characters import CHARACTERS
from cabo.bots.builtin.quirks import NO_QUIRKS, Quirks
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.options import Level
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

SEARCHING_LEVEL: Final = "expert"
# The least share of a search that haste leaves. docs/site.md measures the expert at this share.
LEAST_EFFORT: Final = 0.1
# Seconds at normal speed before an opening choice, or a snap of a card that the bot has just seen.
SHORT_PAUSE: Final = 0.35
LEAST_PAUSE: Final = 0.05
LESSON_PAUSE: Final = 0.9
# A search is longer when the choice is close, so no speed cuts the pause that hides it.
TIME_TO_SEARCH: Final = 0.7
# The least time between a player's move and a bot's turn, if the player may call. It runs during
# the hold, so it costs nothing where there is snapping.
TIME_TO_CALL: Final = 1.3
# How late the leading node must be before the others ask their own bots.
STANDBY: Final = 1.5

_Topic = Literal["snap", "call", "move"]


@dataclass(slots=True, eq=False)
class Question:
    """All that a bot is given: its seat's view and events, and the public past."""

    level: Level
    view: View
    events: list[Event]
    seed: int
    snap_only: bool
    past: Past
    quirks: Quirks = NO_QUIRKS

    @property
    def searches(self) -> bool:
        """Whether the answer may take long. Any other takes microseconds."""
        return self.level == SEARCHING_LEVEL and not self.snap_only

    def answer(self, effort: float = 1.0, seconds: float = inf) -> Action | None:
        """Runs the bot. If it `searches`, call this off the event loop."""
        return decide(
            self.level,
            self.view,
            self.events,
            seed=self.seed,
            snap_only=self.snap_only,
            effort=effort,
            past=self.past,
            quirks=self.quirks,
            seconds=seconds,
        )


@dataclass(slots=True)
class _Reply:
    """A bot's answer to one position, which may be asked for before it is needed."""

    question: Question
    asked: bool = False
    answered: bool = False
    action: Action | None = None


@dataclass(slots=True)
class _Decision:
    """A decision that a bot has to make, and when it is due."""

    key: tuple[object, ...]
    about: _Topic
    reply: _Reply
    due: float


class BotTurns:
    def __init__(self, tempo: float, leading: Callable[[], bool]) -> None:
        """`leading` says whether this node asks first, so that only one node runs a search."""
        self._leading = leading
        self._tempo = tempo
        self.profiles = PlayerProfiles()
        self._decisions: dict[int, _Decision] = {}
        self._replies: dict[tuple[int, bool], _Reply] = {}
        """By seat, and by whether the question is only about a snap."""
        self._position: tuple[LiveRound, int] | None = None
        self._position_since = 0.0

    def refresh(self, table: Table, now: float) -> None:
        """Drops the questions that are out of date, and prepares the new ones."""
        live, before = table.live, self._decisions
        self._decisions = {}
        if not (live and table.has_bots):
            return
        if table.stage == "results":
            if any(member.level == SEARCHING_LEVEL for member in live.seats):
                self.profiles.note(live, table.mark)
            return
        if table.paused or not table.running():
            self._position = None
            return
        # Other seats' opening choices have no bearing on this one's.
        position = (live, -1 if live.opening else live.actions)
        if position != self._position:
            self._position, self._position_since, self._replies = position, now, {}
        for seat, member in enumerate(live.seats):
            if member.automated and (about := _to_decide(live, seat)):
                key = (live.wait, position[1], about)
                if seat in before and before[seat].key == key:
                    self._decisions[seat] = before[seat]
                else:
                    reply = self._reply(live, seat, about == "snap")
                    due = self._due(table, live, reply.question, about, now)
                    self._decisions[seat] = _Decision(key, about, reply, due)
        # A search starts during the hold, but apart from the pass, which mustn't wait for it.
        actor = live.referee.actor
        if live.hold and actor in self._decisions and live.seats[actor].level == SEARCHING_LEVEL:
            self._reply(live, actor, snap_only=False)

    def questions(self, now: float = inf) -> list[Question]:
        """The questions to ask now. Each is returned once."""
        overdue = [turn.reply for turn in self._decisions.values() if turn.due + STANDBY <= now]
        wanted = self._replies.values() if self._leading() else overdue
        fresh = [reply for reply in wanted if not reply.asked]
        for reply in fresh:
            reply.asked = True
        return [reply.question for reply in fresh]

    def awaits(self, question: Question) -> bool:
        """Whether the answer to this question is still wanted."""
        reply = self._replies.get((question.view.seat, question.snap_only))
        return reply is not None and reply.question is question

    def next_question_at(self) -> float | None:
        waiting = [turn.due for turn in self._decisions.values() if not turn.reply.asked]
        return min(waiting) + STANDBY if waiting else None

    def answer(self, table: Table, question: Question, action: Action | None) -> None:
        """Records a bot's answer. An illegal one counts as none, so that a safe move is made."""
        seat, live = question.view.seat, table.live
        reply = self._replies.get((seat, question.snap_only))
        if live and reply and reply.question is question:
            if action and (action.seat != seat or live.referee.refusal(action)):
                action = None
            reply.answered, reply.action = True, action

    def next_deadline(self, table: Table) -> Deadline | None:
        live = table.live
        if not self._decisions or live is None:
            return None
        ready = [
            (self._acts_at(table, live, turn), seat)
            for seat, turn in self._decisions.items()
            if turn.reply.answered and _has_entry(live, turn)
        ]
        if not ready:
            return None
        due, seat = min(ready)
        return due, partial(_entry, table, live, self._decisions[seat])

    def _reply(self, live: LiveRound, seat: int, snap_only: bool) -> _Reply:
        reply = self._replies.get((seat, snap_only))
        if reply and not live.script:
            return reply
        level = live.seats[seat].level or STAND_IN_LEVEL
        seed = live.game.bot_seed + seat
        view, past = live.round.view(seat), self.profiles.past(live)
        question = Question(level, view, live.events(seat), seed, snap_only, past)
        if character := CHARACTERS.get(live.seats[seat].character or ""):
            question.quirks = character.quirks
        reply = self._replies[seat, snap_only] = _Reply(question)
        if live.script:
            reply.asked = reply.answered = True
            lesson = live.scripted()
            if lesson and lesson.seat == seat and not live.referee.refusal(lesson):
                reply.action = lesson
        return reply

    def _due(
        self, table: Table, live: LiveRound, question: Question, about: _Topic, now: float
    ) -> float:
        tempo = self._tempo * SPEEDS[table.options.speed]
        if about == "call":
            due = now
        elif live.hold:
            # A quick table cuts the hold short, but its bots are no harder to beat within it.
            reaction = bot_reaction_ms(live, question.view.seat) / 1000 * max(tempo, self._tempo)
            due = live.hold.started + min(reaction, time_to_snap(table.options, live))
            if live.last_mover == question.view.seat:
                due = max(due, now + SHORT_PAUSE * tempo)
        elif live.opening or about == "snap":
            due = now + SHORT_PAUSE * tempo
        else:
            pause = pause_after(question.events) * tempo
            if question.level == SEARCHING_LEVEL:
                pause = max(pause, TIME_TO_SEARCH * self._tempo)
            due = max(now + LEAST_PAUSE * tempo, self._position_since + pause)
            if live.turn and live.turn.is_undecided(live.referee):
                due = max(due, live.turn.moved_at + TIME_TO_CALL * self._tempo)
        return due + LESSON_PAUSE * tempo if live.script else due

    def _acts_at(self, table: Table, live: LiveRound, turn: _Decision) -> float:
        """When the bot acts. A take ends the race, so it waits as long as a draw and a discard."""
        action = turn.reply.action
        if turn.about == "move" and action and action.do == "take" and live.referee.open:
            return turn.due + USUAL_PAUSE * self._tempo * SPEEDS[table.options.speed]
        return turn.due


def _to_decide(live: LiveRound, seat: int) -> _Topic | None:
    if live.opening:
        return "move" if seat in live.referee.choosing else None
    if live.hold and seat in live.undecided():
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
    action = turn.reply.action
    if turn.about == "snap":
        return bool(live.hold or (action and action.do == "snap"))
    return turn.about == "call" or bool(action) or not live.script


def _entry(table: Table, live: LiveRound, turn: _Decision) -> entries.Entry:
    seat, action = turn.reply.question.view.seat, turn.reply.action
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
