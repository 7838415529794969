"""The likelihood of a hidden card or total, given the way that an imagined player has played.

Nothing is taken as proof, because no person is exactly like any imagined player.
"""

from functools import lru_cache
from typing import Final

from cabo.bots.belief.habits import Habits, calling_total
from cabo.bots.knowledge.caps import Estimator
from cabo.bots.knowledge.memory import CallChoice, TrackedCard
from cabo.engine.cards import Card

# The odds of each point above a cap, for the heuristic and for rules of thumb, and the least odds.
_FADE: Final = 0.4
_PLAIN_FADE: Final = 0.3
_FLOOR: Final = 0.015
# The odds of the heuristic holding on to a high card, to swap with it when it is replaced.
_KEPT_FOR_SWAP: Final = 0.5
# The chance of knowing a match, and not snapping it.
_OVERLOOKED: Final = 0.05
# The chance of a call on a good hand, by two kinds of caller, and on a plainly bad one.
_CALLS_AT_ONCE: Final = 0.9
_CALLS_WARILY: Final = 0.7
_CALLS_RASHLY: Final = 0.01
# Where calls have no limit, the heuristic's total for a call, and the odds of each point more.
_USUAL_CALL: Final = 3
_CALL_FADE: Final = 0.78


class Likelihood:
    def __init__(self, estimator: Estimator) -> None:
        self.book = estimator.book
        self.estimator = estimator
        self._means: dict[Habits, list[float]] = {}

    def card_odds(self, habits: Habits, tracked: TrackedCard, card: Card) -> float:
        """The odds of this face, for a card that a player with these habits chose to keep.

        They average about 1 over the pack, so that they can be compared between players.
        """
        cap = tracked.cap
        if tracked.gambled and habits.plain:
            cap = min(cap, self.estimator.cap(int(habits.keeps_blind)))
        odds = self._kept(habits, cap, card) / self._mean(habits, cap)
        if tracked.unsnapped >> card.rank & 1:
            odds *= min(1.0, _OVERLOOKED + habits.overlooks + 2 * habits.forgets)
        return odds

    def _kept(self, habits: Habits, cap: int, card: Card) -> float:
        over = self.estimator.above(cap, card)
        if over == 0:
            return 1.0
        least = _FLOOR + habits.forgets + habits.slips / 2
        if card.swaps and self.book.replaced_has_power and not habits.plain:
            least = _KEPT_FOR_SWAP
        return max(least, (_PLAIN_FADE if habits.plain else _FADE) ** float(over))

    def _mean(self, habits: Habits, cap: int) -> float:
        means = self._means.get(habits)
        if means is None:
            means = self._means[habits] = [0.0] * (self.estimator.no_cap + 1)
        if means[cap] == 0.0:
            cards = self.book.pack_cards
            means[cap] = sum([self._kept(habits, cap, card) for card in cards]) / len(cards)
        return means[cap]

    def call_odds(self, habits: Habits, choice: CallChoice, points: int) -> float:
        """The chance that the player chose as they did, if the cards they knew came to `points`."""
        book = self.book
        if habits.calls_by_total:
            total = points + habits.doubt * self.estimator.mean * choice.blind
            over, fade = total - calling_total(book, habits, choice.lap), 0.3
        elif choice.blind and not choice.called:
            return 1.0
        elif book.limited:
            over, fade = float(points + choice.blind - book.call_limit), 0.1
        else:
            over, fade = float(points + 4 * choice.blind - _USUAL_CALL), _CALL_FADE
        chance = _CALLS_AT_ONCE if habits.calls_by_total and not habits.wary else _CALLS_WARILY
        chance *= 1 - min(0.6, 4 * habits.forgets)
        if choice.lap < habits.first_lap:
            chance *= _CALLS_RASHLY
        if over > 0 and not choice.called:
            return 1.0
        if over > 0:
            # The slope leads the sampler towards the few hands that are worth a call.
            chance *= max(_CALLS_RASHLY / (1 + over * over), fade**over)
        return chance if choice.called else 1 - chance


# Searches under the same rules share one, and so the means that it has worked out.
likelihood_of: Final = lru_cache(maxsize=32)(Likelihood)
