"""Sets a round up, and plays the actions that are legal in it."""

from typing import Any, Final

from cabo.engine.actions import Action, IllegalAction
from cabo.engine.cards import Card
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


def set_up(book: Rulebook, deal: Deal, logged: bool) -> State:
    """The round before its first action, with each seat's bottom two cards seen."""
    card = book.card
    hands: list[list[Card | None]] = [[card[name] for name in hand] for hand in deal.hands]
    known = [[0, 0, 1 << seat, 1 << seat] for seat in range(len(hands))]
    deck = [card[name] for name in deal.deck]
    deck.reverse()
    state = State(book, hands, known, deck, [card[name] for name in deal.pile])
    state.next_seat = deal.first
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


def objection(state: State, action: Any) -> str | None:
    do, seat, at = action.do, action.seat, action.at
    return refusal(state, do, seat, at) if _well_formed(do, seat, at) else _MALFORMED


def play(state: State, action: Action) -> None:
    why = objection(state, action)
    if why is not None:
        raise IllegalAction(why)
    seat = action.seat
    perform(state, action.do, NOBODY if seat is None else seat, action.at)


def _well_formed(do: object, seat: object, at: object) -> bool:
    """An `Action` checks no types, and compiled code would fail on them in its own words."""
    if not (isinstance(do, str) and isinstance(at, tuple)):
        return False
    for position in at:
        if not (isinstance(position, tuple) and len(position) == 2):
            return False
        if type(position[0]) is not int or type(position[1]) is not int:
            return False
    return seat is None or type(seat) is int
