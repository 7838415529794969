"""What each seat may do now. Depends on no face, so it is safe to show."""

from typing import Final

from cabo.engine.actions import Offer, Position, Verb
from cabo.engine.powers import NOTHING, due_step, targets
from cabo.engine.state import NOBODY, State

_BARE_VERBS: Final[tuple[Verb, ...]] = ("draw", "take", "call", "discard", "skip")
BARE_MOVES: Final = [
    [do for bit, do in enumerate(_BARE_VERBS) if mask >> bit & 1] for mask in range(32)
]
"""Every set of the moves that name no card, by bit mask."""


def offers(state: State, seat: int) -> list[Offer]:
    found = moves(state, seat) if seat == state.actor else []
    cards = snappable(state, seat)
    if cards:
        found.append(Offer("snap", (tuple(cards),), state.book.everyone_snaps))
    return found


def may_snap(state: State, seat: int) -> bool:
    """Whether the seat is in the race for the top discard."""
    return (
        state.open
        and not state.missed >> seat & 1
        and not state.locked(seat)
        and state.has_cards(seat)
    )


def snappable(state: State, seat: int) -> list[Position]:
    if not may_snap(state, seat):
        return []
    cards = free_cards(state, seat)
    if state.book.snap_anyones and spare_cards(state, seat) > 0:
        for other in range(len(state.hands)):
            if other != seat and not state.locked(other):
                cards.extend(free_cards(state, other))
    elif spare_cards(state, seat) <= 0:
        return []
    return cards


def free_cards(state: State, seat: int) -> list[Position]:
    """The seat's cards, less any that a two-step power has looked at."""
    cards = state.cards_of(seat)
    return [at for at in cards if at not in state.looked] if state.looked else cards


def spare_cards(state: State, seat: int) -> int:
    """How many cards the seat can still snap: each costs one of its own, thrown or handed over."""
    spare = len(free_cards(state, seat)) if state.looked else state.count(seat)
    for giver, _ in state.debts:
        if giver == seat:
            spare -= 1
    return spare


def moves(state: State, seat: int) -> list[Offer]:
    """The offers of the seat that the round waits for, snaps aside."""
    found = [Offer(do) for do in BARE_MOVES[bare_moves(state)]]
    if state.phase == "place":
        cards = state.cards_of(seat)
        if cards:
            found.append(Offer("replace", (tuple(cards),), state.book.exchange_sets))
    elif state.phase == "give":
        found.append(Offer("give", (tuple(free_cards(state, seat)),)))
    elif state.phase == "power":
        step = due_step(state)
        scopes = [step.first] if step.second == NOTHING else [step.first, step.second]
        found.append(Offer(step.do, tuple([tuple(targets(state, scope)) for scope in scopes])))
    return found


def bare_moves(state: State) -> int:
    """The actor's legal moves that name no card, as an index into `BARE_MOVES`."""
    if state.phase == "turn":
        draw = 1 if state.can_draw() else 0
        return draw | (2 if state.can_take() else 0) | (4 if state.caller == NOBODY else 0)
    if state.phase == "place":
        return 0 if state.taken else 8
    return 16 if state.phase == "power" and not due_step(state).must else 0
