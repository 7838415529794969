"""What a player knew at a decision, and what they could have estimated."""

from functools import cached_property
from statistics import fmean
from typing import Final

from cabo.coach.decisions import Decision
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.protocol.review import Reason
from cabo.words import Argument, short_card

_DEALS: Final = 300


class Why:
    """A reason, and the message `coach-why-SAYS` that words it.

    `place` and `hand` are kept apart from the other arguments, as their words depend on the reader.
    A `lapse` is a reason that nobody who remembered their cards would need to be told.
    """

    def __init__(
        self,
        reason: Reason,
        says: str,
        *,
        place: Position | None = None,
        hand: int | None = None,
        lapse: bool = False,
        **facts: Card | float | str,
    ) -> None:
        self.reason = reason
        self.says = says
        self.place = place
        self.hand = hand
        self.lapse = lapse
        self.arguments = {name: _argument(fact) for name, fact in facts.items()}


def _argument(fact: Card | float | str) -> Argument:
    if isinstance(fact, Card):
        return short_card(fact.name)
    return round(fact) if isinstance(fact, float) else fact


class Facts:
    def __init__(self, decision: Decision) -> None:
        self.view, self.seat, self.board = decision.view, decision.seat, decision.view.board
        self._belief = belief = decision.belief
        self.book, self.world = belief.memory.book, belief.world
        self.ending = self.world.ending()
        """Whether the player would get no further turn."""
        self.pairs_help = not self.ending and (self.book.snapping or self.book.exchange_sets)
        self.cards_of = self.world.state.cards_of
        self.seen = belief.memory.seen_cards()
        self.own_seen = {at: card for at, card in self.seen.items() if at[0] == self.seat}
        self.own_unseen = [at for at in self.cards_of(self.seat) if at not in self.seen]
        self.rivals = [seat for seat in range(len(self.board.hands)) if seat != self.seat]

    @property
    def top(self) -> Card:
        assert self.board.top
        return self.book.card[self.board.top]

    @property
    def held(self) -> Card:
        assert self.view.held
        return self.book.card[self.view.held]

    def worst_seen(self) -> Card | None:
        return max(self.own_seen.values(), key=lambda card: card.points, default=None)

    def owner_knows(self, at: Position) -> bool:
        return self.world.knows(at[0], *at)

    def rivals_know(self, at: Position) -> bool:
        return any(self.world.knows(rival, *at) for rival in self.rivals)

    def matches_left(self, card: Card) -> int:
        """How many other cards of its rank were not yet on the pile."""
        pack = self.book.pack_cards * self.book.packs(len(self.board.hands))
        gone = sum(other.rank == card.rank for other in self._belief.memory.pile)
        return sum(other.rank == card.rank for other in pack) - gone - 1

    def likely(self, at: Position) -> float:
        """The card's points: exact if it was seen, and otherwise their mean over imagined deals."""
        return fmean(card.points for card in self._imagined[at])

    def likely_total(self, seat: int) -> float:
        return sum(map(self.likely, self.cards_of(seat)), 0.0)

    def chance_of_match(self, at: Position) -> float:
        return fmean(card.rank == self.top.rank for card in self._imagined[at])

    def leader(self) -> int:
        """The rival whose hand was likely to be the lowest."""
        return min(self.rivals, key=self.likely_total)

    @cached_property
    def _imagined(self) -> dict[Position, list[Card]]:
        sampler = self._belief.sampler(0)
        faces: dict[Position, list[Card]] = {}
        for _ in range(_DEALS):
            for seat, hand in enumerate(sampler.sample().state.hands):
                for slot, card in enumerate(hand):
                    if card is not None:
                        faces.setdefault((seat, slot), []).append(card)
        return faces
