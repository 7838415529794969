"""What each seat may do now. Depends on no face, so it is safe to show."""

from cabo.engine.actions import Offer, Position
from cabo.engine.powers import NOTHING, due_step, targets
from cabo.engine.state import NOBODY, State


def offers(state: State, seat: int) -> list[Offer]:
    found = moves(state, seat) if seat == state.actor else []
    if state.choosing >> seat & 1:
        found.append(Offer("choose", (tuple(state.cards_of(seat)),) * state.book.opening_looks))
    if seat == state.may_call():
        found.append(Offer("call"))
    cards = snappable(state, seat)
    if cards:
        found.append(Offer("snap", (tuple(cards),), state.book.everyone_snaps))
    return found


def may_snap(state: State, seat: int) -> bool:
    """Whether the seat is in the race for the top discard."""
    return (
        state.open
        and not state.missed >> seat & 1
        and (state.chain == NOBODY or state.chain == seat)
        and not state.locked(seat)
        and state.has_cards(seat)
    )


def snappable(state: State, seat: int) -> list[Position]:
    if not may_snap(state, seat) or spare_cards(state, seat) <= 0:
        return []
    cards = free_cards(state, seat)
    if state.book.snap_anyones:
        for other in range(len(state.hands)):
            if other != seat and not state.locked(other):
                cards.extend(free_cards(state, other))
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
    found = []
    if state.phase == "turn":
        if state.can_draw():
            found.append(Offer("draw"))
        if state.can_take():
            found.append(Offer("take"))
        if state.caller == NOBODY and not state.book.call_after:
            found.append(Offer("call"))
    elif state.phase == "place":
        if not state.taken:
            found.append(Offer("discard"))
        if cards := state.cards_of(seat):
            found.append(Offer("replace", (tuple(cards),), state.book.exchange_sets))
    elif state.phase == "give":
        found.append(Offer("give", (tuple(free_cards(state, seat)),)))
    elif state.phase == "power":
        step = due_step(state)
        if not step.must:
            found.append(Offer("skip"))
        scopes = [step.first] if step.second == NOTHING else [step.first, step.second]
        found.append(Offer(step.do, tuple(tuple(targets(state, scope)) for scope in scopes)))
    return found
