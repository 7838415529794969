"""Finds a round's decisions: every move made, and every snap or promising call let go by."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Literal

from msgspec import Struct

from cabo.bots.belief.seat import Belief
from cabo.bots.heuristic.policy import wanted_snap, wants_call
from cabo.bots.heuristic.styles import style_for
from cabo.bots.knowledge.imagine import world_of
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.view import View
from cabo.record.format import Note, Record
from cabo.record.replay import steps

_ENDS_A_DISCARD = ("take", "discard", "replace", "reveal")

OptionalMove = Literal["snap", "call"]
"""What a seat may do out of turn, and so may also leave undone."""
MadeBy = Literal["timeout", "stand_in"] | None
"""Who made a move for a player, if they didn't make it themselves."""


class DecisionPoint(Struct, frozen=True):
    """Where in a round a seat made a choice. Unlike a `Decision`, it is small enough to keep."""

    action: int
    """The index of the move; for one not made, of the action that it should have preceded."""
    seat: int
    played: Action | None
    """None for a snap or a call not made."""
    by: MadeBy
    missed: OptionalMove | None
    """Which of the two was not made."""


class Decision(DecisionPoint, frozen=True, dict=True):
    """A choice, with all that its seat had seen by then, and nothing that it hadn't."""

    view: View
    events: list[Event]

    @cached_property
    def belief(self) -> Belief:
        return Belief(self.view, self.events)

    @property
    def optional_move(self) -> OptionalMove:
        """What doing nothing would have forgone here: the call after a move, or else a snap."""
        if self.played is None:
            return self.missed or "snap"
        late_call = self.played.do == "call" and self.view.board.may_call == self.seat
        return "call" if late_call else "snap"


def facing(
    view: View, events: list[Event], played: Action | None = None, action: int = 0
) -> Decision:
    """The decision of the seat that has this view. With nothing `played`, it is yet to be made."""
    late_call = view.board.may_call == view.seat != view.board.actor
    missed: OptionalMove | None = None if played else "call" if late_call else "snap"
    return Decision(action, view.seat, played, None, missed, view, events)


def decision_points(record: Record, index: int, only: int | None = None) -> list[DecisionPoint]:
    """A round's decisions in the order of play, or `only` one seat's.

    Raises `RecordError` if the round can't be played.
    """
    written = record.rounds[index]
    found: list[DecisionPoint] = []
    discard = _MissedSnaps(written.notes.get(-1, Note()))
    walk = steps(record, index)
    position = next(walk)
    turn_by: MadeBy = None
    for count, action in enumerate(written.actions):
        note = written.notes.get(count, Note())
        discard.watch(position, count, action)
        if action.do in ("draw", "take") and (seat := _might_call(position)) is not None:
            found.append(DecisionPoint(count, seat, None, turn_by, "call"))
        elif action.do in ("discard", "replace"):
            turn_by = note.by
        position = next(walk)
        if action.seat is not None:
            found.append(DecisionPoint(count, action.seat, action, note.by, None))
        if action.do in _ENDS_A_DISCARD or not Referee(position).open:
            found += discard.unsnapped.values()
            discard = _MissedSnaps(note)
    found = [each for each in found if only in (None, each.seat)]
    return sorted(found, key=lambda each: (each.action, each.played is not None))


def decisions_at(record: Record, index: int, points: Iterable[DecisionPoint]) -> Iterator[Decision]:
    """Adds the seat's view and events to each point. They must be in the order of play."""
    walk = enumerate(steps(record, index))
    played, position = next(walk)
    for point in points:
        while played < point.action:
            played, position = next(walk)
        view, events = position.view(point.seat), position.events(point.seat)
        yield Decision(point.action, point.seat, point.played, point.by, point.missed, view, events)


def decisions(record: Record, index: int) -> list[Decision]:
    return list(decisions_at(record, index, decision_points(record, index)))


class _MissedSnaps:
    """The seats that have let the open discard go by. It counts once it is too late to snap."""

    def __init__(self, note: Note) -> None:
        self.note = note
        self.unsnapped: dict[int, DecisionPoint] = {}

    def watch(self, before: Round, count: int, action: Action) -> None:
        for seat in _seats_that_should_snap(before):
            # To be beaten by another's snap is a race lost, unless the seat had passed.
            had_time = action.do != "snap" or seat in self.note.passed
            if had_time and seat not in self.note.late:
                self.unsnapped.setdefault(seat, DecisionPoint(count, seat, None, None, "snap"))
        if action.do == "snap" and action.seat is not None:
            self.unsnapped.pop(action.seat, None)


def _seats_that_should_snap(position: Round) -> list[int]:
    if not Referee(position).open:
        return []
    world = world_of(Referee(position).fork())
    return [seat for seat in range(position.players) if wanted_snap(world, seat)]


def _might_call(position: Round) -> int | None:
    """The seat that has just moved, if it may call and its hand is worth a thought."""
    if position.rules.call_when != "after" or (seat := position.board().may_call) is None:
        return None
    style = style_for(position.rules, position.players)
    return seat if wants_call(world_of(Referee(position).fork()), style, seat) else None
