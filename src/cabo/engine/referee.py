"""Sets a round up, and plays the actions that are legal in it."""

from operator import index
from typing import Any, Final

from cabo.engine.actions import Action, IllegalAction, Position
from cabo.engine.cards import Card, shuffle
from cabo.engine.deal import Deal
from cabo.engine.events import Event
from cabo.engine.flow import advance
from cabo.engine.moves import perform
from cabo.engine.piles import note_empty_deck
from cabo.engine.refusals import refusal
from cabo.engine.rulebook import Rulebook
from cabo.engine.state import NOBODY, State

_MALFORMED: Final = (
    "An action needs a word for `do`, a whole number for `seat`, and for `at` a tuple of "
    'positions, each a tuple too: Action("snap", 0, ((0, 2),)).'
)


def shuffled(book: Rulebook, seats: object, start: object, key: object) -> State:
    """A fresh round, which keeps no events."""
    players, first, seed = _whole(seats), _whole(start), _whole(key)
    book.check_table(players, first)
    deck = book.pack_cards * book.packs(players)
    shuffle(deck, seed)
    hands: list[list[Card | None]] = []
    for _ in range(players):
        hands.append([deck.pop(), deck.pop(), deck.pop(), deck.pop()])
    pile = [deck.pop()] if book.opening_discard else []
    state = _set_up(book, hands, deck, pile, first, False)
    state.seed = seed
    return state


def _whole(number: Any) -> int:
    return number if isinstance(number, int) else index(number)


def shuffled_cards(book: Rulebook, players: int, first: int, seed: int) -> Deal:
    """The cards that `shuffled` deals."""
    state = shuffled(book, players, first, seed)
    return Deal(
        first=first,
        hands=[[card.name for card in hand if card is not None] for hand in state.hands],
        pile=[card.name for card in state.pile],
        deck=[card.name for card in reversed(state.deck)],
    )


def laid_out(book: Rulebook, deal: Deal) -> State:
    card = book.card
    hands: list[list[Card | None]] = [[card[name] for name in hand] for hand in deal.hands]
    deck = [card[name] for name in reversed(deal.deck)]
    return _set_up(book, hands, deck, [card[name] for name in deal.pile], deal.first, True)


def _set_up(
    book: Rulebook,
    hands: list[list[Card | None]],
    deck: list[Card],
    pile: list[Card],
    first: int,
    logged: bool,
) -> State:
    """The round before its first action, with each seat's bottom two cards seen."""
    known = [[0, 0, 1 << seat, 1 << seat] for seat in range(len(hands))]
    state = State(book, hands, known, deck, pile)
    state.next_seat = first
    state.open = len(state.pile) > 0 and book.opening_discard and book.snapping
    if logged:
        state.log = log = []
        for seat in range(len(hands)):
            at = ((seat, 2), (seat, 3))
            log.append(Event("see", seat, at, state.faces(at)))
        if state.pile:
            log.append(Event("open", None, (), (state.pile[-1].name,)))
    note_empty_deck(state)
    advance(state)
    return state


def objection(state: State, action: Action) -> str | None:
    do, seat, at = _fields(action)
    return refusal(state, do, seat, at)


def play(state: State, action: Action) -> None:
    do, seat, at = _fields(action)
    why = refusal(state, do, seat, at)
    if why is not None:
        raise IllegalAction(why)
    perform(state, do, NOBODY if seat is None else seat, at)


def _fields(action: Any) -> tuple[str, int | None, tuple[Position, ...]]:
    """An `Action` checks no types, and compiled code would fail on them in its own words."""
    try:
        do, seat, at = action.do, action.seat, action.at
    except AttributeError:
        raise TypeError(f"Expected a cabo.Action, not {type(action).__name__}.") from None
    if not (isinstance(do, str) and isinstance(at, tuple)):
        raise TypeError(_MALFORMED)
    if not (seat is None or isinstance(seat, int)):
        raise TypeError(_MALFORMED)
    positions: tuple[object, ...] = at
    for position in positions:
        if not (isinstance(position, tuple) and len(position) == 2):
            raise TypeError(_MALFORMED)
        if not (isinstance(position[0], int) and isinstance(position[1], int)):
            raise TypeError(_MALFORMED)
    return do, seat, at
