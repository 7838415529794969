"""Finds a round's decisions: every move made, and every known match left unsnapped."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from cabo.bots import decide
from cabo.engine.actions import Action
from cabo.engine.cards import RANK
from cabo.engine.events import Event
from cabo.engine.round import Round
from cabo.engine.view import View
from cabo.record.format import Note, Record
from cabo.record.replay import steps

_ENDS_A_DISCARD = ("take", "discard", "replace", "reveal")


class Decision(Struct, frozen=True):
    """A choice, with all that its seat had seen by then, and nothing that it hadn't."""

    action: int
    """The index of the move; for a snap not made, of the action that it should have preceded."""
    played: Action | None
    """None for a snap not made."""
    view: View
    events: list[Event]
    by: Literal["timeout", "stand_in"] | None = None


def decisions(record: Record, index: int) -> list[Decision]:
    """In the order of play. Raises `RecordError` if the round can't be played."""
    written = record.rounds[index]
    found: list[Decision] = []
    discard = _Discard(written.notes.get(-1, Note()))
    walk = steps(record, index)
    position = next(walk)
    for count, action in enumerate(written.actions):
        note = written.notes.get(count, Note())
        before = position.copy()
        position = next(walk)
        discard.watch(before, count, action)
        if action.seat is not None:
            view, events = before.view(action.seat), before.events(action.seat)
            found.append(Decision(count, action, view, events, note.by))
        if action.do in _ENDS_A_DISCARD or not position.board().open:
            found += discard.unsnapped.values()
            discard = _Discard(note)
    return sorted(found, key=lambda each: (each.action, each.played is not None))


class _Discard:
    """Who has let the open discard go by. It counts only once it is too late to snap."""

    def __init__(self, note: Note) -> None:
        self.note = note
        self.unsnapped: dict[int, Decision] = {}

    def watch(self, before: Round, count: int, action: Action) -> None:
        for seat in _knowing_a_match(before):
            # To be beaten by another's snap is a race lost, unless the seat had passed.
            had_time = action.do != "snap" or seat in self.note.passed
            if had_time and seat not in self.note.late and seat not in self.unsnapped:
                view, events = before.view(seat), before.events(seat)
                if decide("steady", view, events, seed=0, snap_only=True):
                    self.unsnapped[seat] = Decision(count, None, view, events)
        if action.do == "snap" and action.seat is not None:
            self.unsnapped.pop(action.seat, None)


def _knowing_a_match(position: Round) -> Iterator[int]:
    board = position.board()
    if board.open and board.top:
        for seat in range(position.players):
            known = (card for hand in position.recall(seat) for card in hand if card)
            if any(RANK[card] == RANK[board.top] for card in known):
                yield seat
