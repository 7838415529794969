"""Elo ratings. A round counts as a game against each of the other players."""

from typing import Final, NamedTuple

from cabo.engine.outcome import Outcome

FIRST_RATING: Final = 1000
# The most that a round can move a rating. It is small, since the cards decide much of a round,
# and the same for everyone, or a newcomer could gain more than the regular who beat them.
_K: Final = 16


class Place(NamedTuple):
    """How a player finished. The lowest is the best."""

    lost: bool
    points: float


def places_in(outcome: Outcome) -> list[Place]:
    """A round's winners rank first, and the rest by their points."""
    return [
        Place(False, 0) if seat in outcome.winners else Place(True, points)
        for seat, points in enumerate(outcome.points)
    ]


def rated(ratings: list[int], outcome: Outcome) -> list[int]:
    """The ratings after a round."""
    return rated_by_place(ratings, places_in(outcome))


def rated_by_place(ratings: list[int], places: list[Place]) -> list[int]:
    after = []
    for rating, place in zip(ratings, places, strict=True):
        # A player's draw with themselves adds a half to both sums.
        scored = sum((place < other) + (place == other) / 2 for other in places)
        expected = sum(1 / (1 + 10 ** ((other - rating) / 400)) for other in ratings)
        after.append(rating + round(_K * (scored - expected) / (len(ratings) - 1)))
    return after
