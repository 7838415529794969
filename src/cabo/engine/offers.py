"""What each seat may do now. Depends on no face, so it is safe to show."""

from cabo.engine.actions import Action, Offer, Position
from cabo.engine.powers import NOTHING, due_step, targets
from cabo.engine.state import NOBODY, State


def offers(state: State, seat: int) -> list[Offer]:
    found = _moves(state, seat) if seat == state.actor else []
    cards = snappable(state, seat)
    if cards:
        found.append(Offer("snap", (tuple(cards),), state.book.everyone_snaps))
    return found


def legal_actions(state: State, seat: int) -> list[Action]:
    """The seat's offers, spelt out. A snap or replace is listed for single cards only."""
    actions: list[Action] = []
    for offer in offers(state, seat):
        picks = offer.picks
        if not picks:
            actions.append(Action(offer.do, seat))
        elif len(picks) == 1:
            actions.extend([Action(offer.do, seat, (at,)) for at in picks[0]])
        else:
            same = picks[0] == picks[1]
            for index, first in enumerate(picks[0]):
                seconds = picks[1][index + 1 :] if same else picks[1]
                actions.extend([Action(offer.do, seat, (first, second)) for second in seconds])
    return actions


def may_snap(state: State, seat: int) -> bool:
    """Whether the seat is in the race for the top discard."""
    return (
        state.open
        and not state.missed >> seat & 1
        and not state.locked(seat)
        and state.count(seat) > 0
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


def _moves(state: State, seat: int) -> list[Offer]:
    moves: list[Offer] = []
    if state.phase == "turn":
        if state.can_draw():
            moves.append(Offer("draw"))
        if state.can_take():
            moves.append(Offer("take"))
        if state.caller == NOBODY:
            moves.append(Offer("call"))
    elif state.phase == "place":
        if not state.taken:
            moves.append(Offer("discard"))
        cards = state.cards_of(seat)
        if cards:
            moves.append(Offer("replace", (tuple(cards),), state.book.exchange_sets))
    elif state.phase == "give":
        moves.append(Offer("give", (tuple(free_cards(state, seat)),)))
    else:
        step = due_step(state)
        if not step.must:
            moves.append(Offer("skip"))
        scopes = [step.first] if step.second == NOTHING else [step.first, step.second]
        moves.append(Offer(step.do, tuple([tuple(targets(state, scope)) for scope in scopes])))
    return moves
