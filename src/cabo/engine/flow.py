"""What the round waits for next."""

from cabo.engine.events import Event
from cabo.engine.offers import free_cards
from cabo.engine.piles import handle_empty_deck
from cabo.engine.powers import has_use
from cabo.engine.state import NOBODY, State


def advance(state: State) -> None:
    """Sets `phase` and `actor`, dropping whatever can no longer be done."""
    if state.choosing:
        state.phase = "opening"
        state.actor = NOBODY
        return
    while state.debts:
        giver = state.debts[0][0]
        if free_cards(state, giver):
            state.phase = "give"
            state.actor = giver
            return
        state.debts.pop(0)
        if state.log is not None:
            state.log.append(Event("waive", giver))
        handle_empty_hands(state)
    if state.holder != NOBODY:
        state.phase = "place"
        state.actor = state.holder
        return
    while state.powers and not has_use(state):
        owner, power = state.powers[0]
        end_power(state)
        if state.log is not None:
            state.log.append(Event("drop", owner, (), (), power))
    if state.powers:
        state.phase = "power"
        state.actor = state.powers[0][0]
        return
    state.actor = _next_turn(state)
    state.phase = "reveal" if state.actor == NOBODY else "turn"


def end_power(state: State) -> None:
    state.powers.pop(0)
    state.looked = ()


def call(state: State, seat: int, emptied: bool = False) -> None:
    state.caller = seat
    state.emptied = emptied
    state.called_on = state.book.total(state.hands[seat])
    state.last_turns = state.everyone() ^ (1 << seat)
    if state.log is not None:
        state.log.append(Event("call", seat, emptied=emptied))


def handle_empty_hands(state: State) -> None:
    """Applies the `empty_hand` setting. Nobody is out while a card is owed: it may be theirs."""
    if state.debts:
        return
    for seat in range(len(state.hands)):
        if state.has_cards(seat):
            if state.out:
                state.out &= ~(1 << seat)
        elif not state.out >> seat & 1:
            state.out |= 1 << seat
            if state.log is not None:
                state.log.append(Event("out", seat))
            if state.book.empty_hand_ends:
                state.cut_short = True
            elif state.book.empty_hand_plays_on:
                handle_empty_deck(state)
            elif state.caller == NOBODY:
                call(state, seat, emptied=True)


def _next_turn(state: State) -> int:
    """The seat whose turn comes next, or NOBODY if only the reveal is left."""
    called = state.caller != NOBODY
    must_move = called or state.book.call_after
    if state.cut_short or (must_move and not state.can_draw() and not state.can_take()):
        return NOBODY
    players = len(state.hands)
    seat = state.next_seat
    for _ in range(players):
        if (not called or state.last_turns >> seat & 1) and state.has_cards(seat):
            return seat
        seat = seat + 1 if seat + 1 < players else 0
    return NOBODY
