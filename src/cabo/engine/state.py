"""A round's full state. It never leaves the engine, except as a position that a search made up."""

from typing import Final

from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.events import Event
from cabo.engine.rulebook import Rulebook
from cabo.engine.rules import Power
from cabo.engine.view import Phase

NOBODY: Final = -1


class State:
    """Every card of a round, and how play stands. Names shared with `Board` mean the same.

    Sets of seats are bit masks. The top of `deck` and of `pile` is the last card.
    """

    def __init__(
        self,
        book: Rulebook,
        hands: list[list[Card | None]],
        known: list[list[int]],
        deck: list[Card],
        pile: list[Card],
    ) -> None:
        self.book = book
        self.hands = hands
        # For each slot, the seats that would know its card if they forgot nothing.
        self.known = known
        self.deck = deck
        self.pile = pile
        self.phase: Phase = "turn"
        self.actor = NOBODY
        # The seats yet to choose their opening cards, and how many cards then start the pile.
        self.choosing = 0
        self.unturned = int(book.opening_discard)
        self.next_seat = 0
        self.holder = NOBODY
        self.held: Card | None = None
        self.taken = False
        self.open = False
        self.missed = 0
        # The seat whose right snap has made the open discard its own, where snaps chain.
        self.chain = NOBODY
        self.powers: list[tuple[int, Power]] = []
        self.looked: tuple[Position, ...] = ()
        self.debts: list[tuple[int, Position]] = []
        # Where a call follows a move: the seat that moved last, until the next turn starts.
        self.mover = NOBODY
        self.caller = NOBODY
        self.called_on = 0
        self.emptied = False
        self.last_turns = 0
        # The seats that have no cards left.
        self.out = 0
        self.cut_short = False
        # Reshuffles follow this list while it lasts, and then `seed`, if there is one.
        self.reshuffles: tuple[tuple[str, ...], ...] = ()
        self.reshuffled = 0
        self.seed: int | None = None
        # None in a rollout, which needs no events.
        self.log: list[Event] | None = None

    def copy(self) -> "State":
        copy = State(
            self.book,
            [hand.copy() for hand in self.hands],
            [masks.copy() for masks in self.known],
            self.deck.copy(),
            self.pile.copy(),
        )
        copy.phase = self.phase
        copy.actor = self.actor
        copy.choosing = self.choosing
        copy.unturned = self.unturned
        copy.next_seat = self.next_seat
        copy.holder = self.holder
        copy.held = self.held
        copy.taken = self.taken
        copy.open = self.open
        copy.missed = self.missed
        copy.chain = self.chain
        copy.powers = self.powers.copy()
        copy.looked = self.looked
        copy.debts = self.debts.copy()
        copy.mover = self.mover
        copy.caller = self.caller
        copy.called_on = self.called_on
        copy.emptied = self.emptied
        copy.last_turns = self.last_turns
        copy.out = self.out
        copy.cut_short = self.cut_short
        copy.reshuffles = self.reshuffles
        copy.reshuffled = self.reshuffled
        copy.seed = self.seed
        copy.log = None if self.log is None else self.log.copy()
        return copy

    def everyone(self) -> int:
        return (1 << len(self.hands)) - 1

    def card(self, at: Position) -> Card:
        card = self.hands[at[0]][at[1]]
        assert card is not None
        return card

    def faces(self, at: tuple[Position, ...]) -> tuple[str, ...]:
        return tuple([self.card(position).name for position in at])

    def count(self, seat: int) -> int:
        count = 0
        for card in self.hands[seat]:
            if card is not None:
                count += 1
        return count

    def has_cards(self, seat: int) -> bool:
        for card in self.hands[seat]:  # noqa: SIM110 (a generator is slow uncompiled)
            if card is not None:
                return True
        return False

    def cards_of(self, seat: int) -> list[Position]:
        return [(seat, slot) for slot, card in enumerate(self.hands[seat]) if card is not None]

    def locked(self, seat: int) -> bool:
        return seat == self.caller and self.book.lock_caller

    def may_call(self) -> int:
        """The seat that may call now, after its move. Powers and cards owed come first."""
        return self.mover if self.phase == "turn" and self.caller == NOBODY else NOBODY

    def can_draw(self) -> bool:
        return len(self.deck) > 0 or len(self.pile) > 1

    def can_take(self) -> bool:
        return self.book.take_discard and len(self.pile) > 0
