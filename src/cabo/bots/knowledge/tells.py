"""Counts the public moves that give away how somebody plays."""

from itertools import accumulate
from typing import Final

Profile = list[float]
"""One player's tells in earlier rounds, of which the older count for less. Empty if none."""

# The counters of each tell. A `band` of points has four, and so has a card that is named: its
# player's own or another's, and seen by them or not.
_SIZES: Final = {
    "turn": 1,
    "call": 1,
    "called_points": 1,
    "take": 4,
    "draw": 4,  # by the discard that they passed over
    "blind": 11,  # by `placing`, with a card in hand that they hadn't seen
    "sighted": 11,  # and with none
    "gambled_on": 4,  # a card that they had put in place of an unseen one
    "kept_high": 1,  # threw a known card that was above its cap
    "overlook": 1,  # threw a known card that they could have snapped earlier
    "snap": 1,
    "miss": 1,
    "look": 4,
    "swap": 4,
    "skip": 3,  # a look at their own card, at another's, and a swap
}
_STARTS: Final = dict(zip(_SIZES, accumulate(_SIZES.values(), initial=0), strict=False))
TELLS: Final = sum(_SIZES.values())
_FADE: Final = 0.75


def band(points: int) -> int:
    return int(points > 3) + int(points > 6) + int(points > 10)


def placing(points: int, replaced: bool, gambled: bool, snaps: bool) -> int:
    """The counter for a turn that ends by throwing a card of these points."""
    return 10 if gambled else 5 * int(replaced) + (4 if snaps else band(points))


class Tells:
    def __init__(self) -> None:
        self.counts = [0] * TELLS

    def note(self, tell: str, counter: int = 0, times: int = 1) -> None:
        self.counts[_STARTS[tell] + counter] += times

    def added_to(self, profile: Profile) -> Profile:
        return [_FADE * old + self.counts[i] for i, old in enumerate(profile or [0.0] * TELLS)]
