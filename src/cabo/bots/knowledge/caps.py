"""Estimates an unseen card's points from the choices that its owner has made.

Each card on the table has a *cap*: the points that it is probably not above. Nobody throws away a 4
while keeping a known 9. Caps come from public moves alone, and are soft, as styles differ.
"""

from typing import Final

from cabo.engine.cards import Card
from cabo.engine.rulebook import Rulebook, rulebook
from cabo.engine.rules import Rules

# How much less likely each point above its cap makes a card, and the least that this comes to.
_FADE: Final = 0.4
_FLOOR: Final = 0.02
# Points that a player may give up to use a power, to draw rather than take, or to see a card.
_POWER_SLACK: Final = 2
_DRAW_SLACK: Final = 6
_CURIOSITY_SLACK: Final = 5


class Estimator:
    """Works out caps, and what to expect of a card under each, for one set of rules.

    A cap counts from the pack's lowest card, so that it can index these lists.
    """

    def __init__(self, book: Rulebook) -> None:
        self.book = book
        points = [card.points for card in book.pack_cards]
        self.lowest = min(points)
        self.no_cap = max(points) - self.lowest
        spread = range(self.lowest, self.lowest + self.no_cap + 1)
        # By the points above its cap: a card's odds.
        self.fade = [max(_FLOOR, _FADE**over) for over in range(self.no_cap + 1)]
        # By cap: the points to expect of a card.
        self.guess = [self._mean(points, cap) for cap in range(self.no_cap + 1)]
        self.mean = self.guess[self.no_cap]
        # By cap: the chance that the card brings a swap when it is replaced.
        swaps = [int(card.swaps and book.replaced_has_power) for card in book.pack_cards]
        self.swap_chance = [self._mean(swaps, cap) for cap in range(self.no_cap + 1)]
        # By a card's points above the lowest: what a draw would save on it, on average.
        self.draw_saving = [
            sum([max(0, held - p) for p in points]) / len(points) for held in spread
        ]
        self.call_cap = self.cap(book.call_limit if book.limited else int(self.mean))

    def _mean(self, values: list[int], cap: int) -> float:
        """The mean of one value for each card of the pack, by how likely the cap makes the card."""
        total, weights = 0.0, 0.0
        for card, value in zip(self.book.pack_cards, values, strict=True):
            weight = self.fade[self.above(cap, card)]
            total += value * weight
            weights += weight
        return total / weights

    def above(self, cap: int, card: Card) -> int:
        """The points by which the card exceeds the cap, if it does."""
        return max(0, card.points - self.lowest - cap)

    def cap(self, points: int) -> int:
        return max(0, min(self.no_cap, points - self.lowest))

    def after_draw(self, top: Card) -> int:
        """The cap on the known cards of a player who passed over this discard."""
        return self.cap(top.points + _DRAW_SLACK) if self.book.take_discard else self.no_cap

    def after_throw(self, card: Card, drawn: bool) -> int:
        """The cap on the known cards of a player who chose to be rid of this one."""
        powered = card.has_power and (drawn or self.book.replaced_has_power)
        return self.cap(card.points + (_POWER_SLACK if powered else 1 if drawn else 0))

    def after_blind_replace(self) -> int:
        """The cap on a drawn card that was put in place of an unknown one."""
        return self.cap(int(self.mean) + _CURIOSITY_SLACK)


def estimator_of(rules: Rules) -> Estimator:
    estimator: Estimator | None = rules.__dict__.get("_estimator")
    if estimator is None:
        estimator = rules.__dict__["_estimator"] = Estimator(rulebook(rules))
    return estimator
