"""Cards leaving the deck: draws, penalties and reshuffles."""

from cabo.engine.actions import BadDeal
from cabo.engine.cards import Card, reshuffled
from cabo.engine.events import Event
from cabo.engine.state import NOBODY, State


def next_card(state: State) -> Card:
    """Takes the deck's top card, reshuffling if need be. Check `can_draw` first."""
    if not state.deck:
        _reshuffle(state)
    return state.deck.pop()


def start_pile(state: State) -> None:
    """Turns up the opening discard, once everyone has seen their cards."""
    for _ in range(state.unturned):
        state.pile.append(state.deck.pop())
    if state.pile:
        state.open = state.book.opening_discard and state.book.snapping
        if state.log is not None:
            state.log.append(Event("open", None, (), (state.pile[-1].name,)))
    handle_empty_deck(state)


def handle_empty_deck(state: State) -> None:
    """Stops new turns if the deck is empty, where the rules end the round there."""
    if state.deck or state.cut_short:
        return
    # Nobody need ever call against an empty hand, so the deck is what ends such a round.
    nobody_will_call = state.book.empty_hand_plays_on and state.out != 0 and state.caller == NOBODY
    if state.book.empty_deck_ends or nobody_will_call:
        state.cut_short = True
        if state.log is not None:
            state.log.append(Event("deck_out"))


def penalise(state: State, seat: int, cards: int) -> None:
    for _ in range(cards):
        if not state.can_draw():
            if state.log is not None:
                state.log.append(Event("waive", seat))
            return
        slot = _penalty_slot(state, seat)
        state.hands[seat][slot] = next_card(state)
        state.known[seat][slot] = 0
        if state.log is not None:
            state.log.append(Event("penalty", seat, ((seat, slot),)))
        handle_empty_deck(state)


def _penalty_slot(state: State, seat: int) -> int:
    """Finds the first hole that no owed card will fill, or else adds a slot to the hand."""
    hand = state.hands[seat]
    for slot, card in enumerate(hand):
        if card is None and not any(at == (seat, slot) for _, at in state.debts):
            return slot
    hand.append(None)
    state.known[seat].append(0)
    return len(hand) - 1


def _reshuffle(state: State) -> None:
    cards = [card.name for card in state.pile[:-1]]
    count = state.reshuffled
    if count < len(state.reshuffles):
        order = list(state.reshuffles[count])
        if sorted(order) != sorted(cards):
            raise BadDeal(f"Reshuffle {count} must hold exactly these cards: {' '.join(cards)}.")
    elif state.seed is None:
        raise BadDeal("The pile must be reshuffled here, but `reshuffles` has no list for it.")
    else:
        order = reshuffled(cards, state.seed, count)
        state.reshuffles = (*state.reshuffles, tuple(order))
    state.reshuffled += 1
    state.deck = [state.book.card[name] for name in reversed(order)]
    state.pile = [state.pile[-1]]
    if state.log is not None:
        state.log.append(Event("reshuffle"))
