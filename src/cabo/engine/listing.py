"""The offers, spelt out as actions. Self-play asks at every step, so the actions are reused."""

from typing import Final

from cabo.engine.actions import Action, Verb
from cabo.engine.offers import bare_moves, may_snap, moves, snappable
from cabo.engine.rules import MAX_PLAYERS
from cabo.engine.state import State

_BARE_VERBS: Final[tuple[Verb, ...]] = ("draw", "take", "call", "discard", "skip")
_REVEAL: Final = Action("reveal")


class _OwnCards:
    """One seat's actions of one verb, on each of its own slots."""

    def __init__(self, do: Verb, seat: int) -> None:
        self.do: Verb = do
        self.seat = seat
        self.by_slot: list[Action] = []

    def add_to(self, actions: list[Action], state: State) -> None:
        seat, by_slot = self.seat, self.by_slot
        hand = state.hands[seat]
        if len(by_slot) < len(hand):
            by_slot = [Action(self.do, seat, ((seat, slot),)) for slot in range(len(hand))]
            self.by_slot = by_slot
        for slot, card in enumerate(hand):
            if card is not None:
                actions.append(by_slot[slot])


_BARE: Final = [{do: Action(do, seat) for do in _BARE_VERBS} for seat in range(MAX_PLAYERS)]
_REPLACES: Final = [_OwnCards("replace", seat) for seat in range(MAX_PLAYERS)]
_SNAPS: Final = [_OwnCards("snap", seat) for seat in range(MAX_PLAYERS)]


def legal_actions(state: State, seat: int) -> list[Action]:
    actions: list[Action] = []
    _add(actions, state, seat)
    return actions


def anyones(state: State) -> list[Action]:
    actions = [_REVEAL] if state.phase == "reveal" else []
    for seat in range(len(state.hands)):
        _add(actions, state, seat)
    return actions


def _add(actions: list[Action], state: State, seat: int) -> None:
    if seat == state.actor:
        if state.phase == "turn" or state.phase == "place":
            for do in bare_moves(state):
                actions.append(_BARE[seat][do])
            if state.phase == "place":
                _REPLACES[seat].add_to(actions, state)
        else:
            for offer in moves(state, seat):
                actions.extend(offer.actions(seat))
    if state.book.snap_anyones or state.looked:
        actions.extend([Action("snap", seat, (at,)) for at in snappable(state, seat)])
    elif may_snap(state, seat):
        _SNAPS[seat].add_to(actions, state)
