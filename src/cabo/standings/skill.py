"""Ratings, by OpenSkill's Plackett-Luce model."""

from typing import Final, NamedTuple

from openskill.models import PlackettLuce

from cabo.engine.outcome import Outcome

# The cards decide much of a round, so one says half as much as the library's usual game.
_MODEL: Final = PlackettLuce(beta=25 / 3)
FIRST_RATING: Final = 1000
_POINTS_A_MU: Final = 20


class Skill(NamedTuple):
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """The best guess. The usual cautious one would rise by merely turning up."""
        return round(FIRST_RATING + _POINTS_A_MU * (self.mu - _MODEL.mu))


def rated(skills: list[Skill], outcome: Outcome) -> list[Skill]:
    """The winners come first, and the rest in the order of their points."""
    places = [
        (False, 0) if seat in outcome.winners else (True, points)
        for seat, points in enumerate(outcome.points)
    ]
    ranks: list[float] = [sorted(places).index(place) for place in places]
    teams = _MODEL.rate([[_MODEL.rating(*skill)] for skill in skills], ranks=ranks)
    return [Skill(player.mu, player.sigma) for (player,) in teams]
