"""What the end of a round is worth to a seat that is playing for the match."""

import math
from typing import Final

from cabo.engine.match import most_rounds
from cabo.engine.scoring import round_points
from cabo.engine.state import State

# In average cards: what a round adds to the worst score, and how far it scatters the scores.
_PACE: Final = 1.5
_SCATTER: Final = 0.85


class MatchValue:
    def __init__(self, scores: list[int], rounds: int, average_card: float) -> None:
        """`scores` are those after the `rounds` that have been played."""
        self.scores = scores
        self.rounds = rounds
        self.card = max(1.0, average_card)

    def chance(self, state: State, seat: int) -> float:
        """The chance of winning the match if the round ends now. Exact if the match would end."""
        rules = state.book.rules
        scores = [self.scores[each] + more for each, more in enumerate(round_points(state))]
        limit = rules.points_limit
        left = float(most_rounds(rules) - self.rounds - 1)
        if isinstance(limit, int):
            if rules.exact_limit_reset:
                scores = [limit // 2 if score == limit else score for score in scores]
            room = limit - abs(max(scores))
            left = 0.0 if room < 0 else min(left, 1 + room / (_PACE * self.card))
        best = min(scores)
        if left <= 0:
            return 1.0 / scores.count(best) if scores[seat] == best else 0.0
        spread = _SCATTER * self.card * math.sqrt(left)
        odds = [math.exp((best - score) / spread) for score in scores]
        return odds[seat] / sum(odds)
