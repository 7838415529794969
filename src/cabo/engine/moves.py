"""What each action does. Nothing here checks that it is legal: `refusals` does."""

from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.events import Event
from cabo.engine.flow import advance, call, end_power, handle_empty_hands
from cabo.engine.piles import handle_empty_deck, next_card, penalise, start_pile
from cabo.engine.powers import STEPS, allows
from cabo.engine.state import NOBODY, State


def perform(state: State, do: str, seat: int, at: tuple[Position, ...]) -> None:
    """Plays a legal action, and moves the round on to what it waits for next."""
    if do == "draw":
        _draw(state, seat)
    elif do == "replace":
        _replace(state, seat, at)
    elif do == "discard":
        _discard(state, seat, True)
    elif do == "snap":
        thrown = False
        for position in at:
            thrown = _snap(state, seat, position) or thrown
        if thrown:
            handle_empty_hands(state)
    elif do == "take":
        _take(state, seat)
    elif do == "call":
        if not state.book.call_after:
            _start_turn(state, seat)
        call(state, seat)
    elif do == "skip":
        if state.log is not None:
            state.log.append(Event("skip", seat, (), (), state.powers[0][1]))
        end_power(state)
    elif do == "give":
        _give(state, seat, at[0])
    elif do == "choose":
        _choose(state, seat, at)
    elif do == "reveal":
        _reveal(state)
        return
    elif not allows(state, do, at):
        _misuse(state, seat, at)
    elif do == "look":
        _look(state, seat, at)
    else:
        _exchange(state, at[0], at[1])
        if state.log is not None:
            state.log.append(Event("swap", seat, at))
        end_power(state)
    advance(state)


def show(state: State, seat: int, at: tuple[Position, ...]) -> None:
    """Lets the seat alone see these cards."""
    for position in at:
        state.known[position[0]][position[1]] |= 1 << seat
    if state.log is not None:
        state.log.append(Event("see", seat, at, state.faces(at)))


def _choose(state: State, seat: int, at: tuple[Position, ...]) -> None:
    if state.log is not None:
        state.log.append(Event("choose", seat, at))
    show(state, seat, at)
    state.choosing &= ~(1 << seat)
    if not state.choosing:
        start_pile(state)


def _start_turn(state: State, seat: int) -> None:
    state.mover = NOBODY
    state.next_seat = (seat + 1) % len(state.hands)
    state.last_turns &= ~(1 << seat)


def _draw(state: State, seat: int) -> None:
    card = next_card(state)
    _start_turn(state, seat)
    state.holder = seat
    state.held = card
    if state.log is not None:
        state.log.append(Event("draw", seat))
        state.log.append(Event("see", seat, (), (card.name,)))
    handle_empty_deck(state)


def _take(state: State, seat: int) -> None:
    card = state.pile.pop()
    _start_turn(state, seat)
    state.holder = seat
    state.held = card
    state.taken = True
    state.open = False
    if state.log is not None:
        state.log.append(Event("take", seat, (), (card.name,)))


def _release_held(state: State) -> Card:
    """Ends the turn and returns the held card. The turn's discard is then open to snaps."""
    card = state.held
    assert card is not None
    if state.book.call_after:
        state.mover = state.holder
    state.holder = NOBODY
    state.held = None
    state.taken = False
    state.open = state.book.snapping
    state.missed = 0
    state.chain = NOBODY
    return card


def _put_on_pile(state: State, seat: int, card: Card, with_power: bool) -> None:
    state.pile.append(card)
    if with_power and card.has_power:
        state.powers.append((seat, card.power))
        if state.log is not None:
            state.log.append(Event("power", seat, (), (card.name,), card.power))


def _discard(state: State, seat: int, with_power: bool) -> None:
    card = _release_held(state)
    if state.log is not None:
        state.log.append(Event("discard", seat, (), (card.name,)))
    _put_on_pile(state, seat, card, with_power)


def _replace(state: State, seat: int, at: tuple[Position, ...]) -> None:
    first = at[0]
    if len(at) > 1 and any(state.card(each).rank != state.card(first).rank for each in at):
        for _, slot in at:
            state.known[seat][slot] = state.everyone()
        if state.log is not None:
            state.log.append(Event("mismatch", seat, at, state.faces(at)))
        _discard(state, seat, False)
        return
    if state.log is not None:
        state.log.append(Event("replace", seat, at, state.faces(at)))
    hand = state.hands[seat]
    for position in at:
        _put_on_pile(state, seat, state.card(position), state.book.replaced_has_power)
        hand[position[1]] = None
    state.known[seat][first[1]] = state.everyone() if state.taken else 1 << seat
    hand[first[1]] = _release_held(state)


def _look(state: State, seat: int, at: tuple[Position, ...]) -> None:
    if state.log is not None:
        state.log.append(Event("look", seat, at))
    show(state, seat, at)
    if len(STEPS[state.powers[0][1]]) > 1:
        state.looked = at
    else:
        end_power(state)


def _exchange(state: State, one: Position, two: Position) -> None:
    a, i = one
    b, j = two
    state.hands[a][i], state.hands[b][j] = state.hands[b][j], state.hands[a][i]
    state.known[a][i], state.known[b][j] = state.known[b][j], state.known[a][i]


def _misuse(state: State, seat: int, at: tuple[Position, ...]) -> None:
    if state.log is not None:
        state.log.append(Event("misuse", seat, at, (), state.powers[0][1]))
    end_power(state)
    penalise(state, seat, 1)
    handle_empty_hands(state)


def _snap(state: State, seat: int, at: Position) -> bool:
    """Plays the snap of one card, and returns whether it was right."""
    card = state.card(at)
    if card.rank != state.pile[-1].rank:
        _miss(state, seat, at, card)
        return False
    state.hands[at[0]][at[1]] = None
    if state.book.chain_snaps:
        state.chain = seat
    else:
        state.open = state.book.everyone_snaps
    if state.log is not None:
        state.log.append(Event("snap", seat, (at,), (card.name,)))
    _put_on_pile(state, seat, card, state.book.every_discard_has_power)
    if at[0] != seat:
        state.debts.append((seat, at))
    return True


def _miss(state: State, seat: int, at: Position, card: Card) -> None:
    owner, slot = at
    state.missed |= 1 << seat
    if seat == state.chain:
        state.open = False
    state.known[owner][slot] = state.everyone()
    if state.log is not None:
        state.log.append(Event("miss", seat, (at,), (card.name,)))
    if state.book.miss_is_buried:
        state.pile.insert(len(state.pile) - 1, card)
        if state.log is not None:
            state.log.append(Event("bury", seat, (at,), (card.name,)))
        # The buried card is there to reshuffle, so the slot never stays empty.
        state.hands[owner][slot] = next_card(state)
        state.known[owner][slot] = 0
        if state.log is not None:
            state.log.append(Event("refill", seat, (at,)))
        handle_empty_deck(state)
    penalise(state, seat, state.book.penalty_cards)


def _give(state: State, seat: int, at: Position) -> None:
    hole = state.debts.pop(0)[1]
    _exchange(state, at, hole)
    if state.log is not None:
        state.log.append(Event("give", seat, (at, hole)))
    handle_empty_hands(state)


def _reveal(state: State) -> None:
    state.phase = "over"
    state.open = False
    if state.log is not None:
        at = tuple([each for seat in range(len(state.hands)) for each in state.cards_of(seat)])
        state.log.append(Event("reveal", None, at, state.faces(at)))
