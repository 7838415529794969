"""When the table's bots are asked what they would do, and when they do it."""

from dataclasses import dataclass
from math import inf
from random import Random
from typing import Final

from cabo.bots import reaction_ms
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.offers import may_snap
from cabo.engine.view import View
from cabo.protocol.options import Level
from cabo.table import entries
from cabo.table.deadlines import Deadline, safe_move
from cabo.table.play import Play
from cabo.table.race import MAX_ALLOWANCE, score_ms
from cabo.table.table import Table

STAND_IN_LEVEL: Final = "steady"
# Seconds before a bot acts: long enough to follow the move before.
PAUSES: Final = {"turn": 0.35, "place": 0.7, "power": 0.5, "give": 0.7, "snap": 0.35}
AFTER_A_POWER: Final = 0.9
# How late the leading node must be before the others ask their own bots.
STANDBY = 1.5  # not Final, which mypyc would inline: tests change it


@dataclass(slots=True, eq=False)
class Question:
    """All that a bot is told. It is the seat's own view and events, and nothing else."""

    level: Level
    view: View
    events: list[Event]
    seed: int
    snap_only: bool


@dataclass(slots=True)
class _Turn:
    key: tuple[object, ...]
    question: Question
    due: float
    answered: bool = False
    action: Action | None = None
    asked: bool = False


class BotTurns:
    def __init__(self, tempo: float) -> None:
        self.leading = True
        """Whether this node is the first to ask, so that a search isn't run on all of them."""
        self._tempo = tempo
        self._turns: dict[int, _Turn] = {}

    def refresh(self, table: Table, now: float) -> None:
        """Forgets the questions that play has overtaken, and raises the new ones."""
        play, before = table.play, self._turns
        if not table.has_bots and not before:
            return
        self._turns = {}
        if play and table.stage == "play" and not table.paused and table.running():
            for seat, member in enumerate(play.seats):
                snap_only = _asked_only_to_snap(play, seat) if member.automated else None
                if snap_only is None:
                    continue
                key = (play.wait, play.actions, snap_only)
                if seat in before and before[seat].key == key:
                    self._turns[seat] = before[seat]
                else:
                    self._turns[seat] = self._ask(play, seat, key, snap_only, now)

    def questions(self, now: float = inf) -> list[Question]:
        """Those whose time has come, and that were not handed out before."""
        questions = []
        for turn in self._turns.values():
            if not turn.asked and (self.leading or turn.due + STANDBY <= now):
                turn.asked = True
                questions.append(turn.question)
        return questions

    def next_question_at(self) -> float | None:
        waiting = [turn.due for turn in self._turns.values() if not turn.asked]
        return min(waiting) + STANDBY if waiting else None

    def wanted(self, question: Question) -> bool:
        turn = self._turns.get(question.view.seat)
        return turn is not None and turn.question is question

    def answer(self, table: Table, question: Question, action: Action | None) -> None:
        """A bot that fails, or answers wrongly, can neither spoil the log nor stall the table."""
        seat, play = question.view.seat, table.play
        if play and self.wanted(question):
            if action and (action.seat != seat or play.round.refusal(action)):
                action = None
            if action is None and not question.snap_only:
                action = safe_move(play, seat)
            turn = self._turns[seat]
            turn.answered, turn.action = True, action

    def next_deadline(self, table: Table, now: float) -> Deadline | None:
        play = table.play
        if not self._turns or play is None:
            return None
        ready = [
            turn for turn in self._turns.values() if turn.answered and (turn.action or play.hold)
        ]
        if not ready:
            return None
        turn = min(ready, key=lambda turn: turn.due)
        return turn.due, lambda: _entry(table, play, turn, now)

    def _ask(self, play: Play, seat: int, key: tuple[object, ...], snap: bool, now: float) -> _Turn:
        level = play.seats[seat].level or STAND_IN_LEVEL
        seed = play.game.bot_seed + seat
        question = Question(level, play.round.view(seat), play.events(seat), seed, snap)
        if play.hold:
            reaction = reaction_ms(level, Random(seed + (play.hold.id << 48))) / 1000
            due = play.hold.started + reaction * self._tempo
            if play.last_mover == seat:
                due = max(due, now + PAUSES["snap"] * self._tempo)
        elif not snap and question.events[-1].kind in ("look", "see", "swap", "give"):
            after_draw = play.state.phase == "place"
            due = now + (PAUSES["place"] if after_draw else AFTER_A_POWER) * self._tempo
        else:
            due = now + PAUSES["snap" if snap else play.state.phase] * self._tempo
        if not play.script:
            return _Turn(key, question, due)
        lesson = play.scripted()
        mine = lesson and lesson.seat == seat and (lesson.do == "snap" or not snap)
        mine = mine and lesson and not play.round.refusal(lesson)
        due += AFTER_A_POWER * self._tempo
        return _Turn(key, question, due, answered=True, action=lesson if mine else None, asked=True)


def _asked_only_to_snap(play: Play, seat: int) -> bool | None:
    """None if the seat has nothing to decide."""
    if play.hold:
        return True if seat in play.undecided() else None
    if play.racing():
        return None
    if play.wait[0] == "move" and play.state.actor == seat:
        return False
    # Its own look may have shown it a match.
    curious = play.last_mover == seat or bool(play.script)
    return True if curious and may_snap(play.state, seat) else None


def _entry(table: Table, play: Play, turn: _Turn, now: float) -> entries.Entry:
    seat, action = turn.question.view.seat, turn.action
    if action is None:
        return entries.Passed(seat)
    if action.do != "snap":
        return entries.Acted(action)
    assert play.race
    opened = play.race.opened
    score = score_ms(1000 * (turn.due - opened), now - opened, MAX_ALLOWANCE)
    return entries.Claimed(seat, action.at, table.seq, score)
