"""What earlier rounds showed of each player, and what kind of player this round suggests."""

from functools import cache
from importlib.resources import files
from math import exp
from typing import Final

import msgspec
from msgspec import Struct

from cabo.bots.belief.habits import KindChances
from cabo.bots.belief.observations import observations
from cabo.bots.belief.population import KINDS, population_for
from cabo.bots.heuristic.styles import style_key
from cabo.bots.knowledge.memory import Memory
from cabo.engine.events import Event
from cabo.engine.rules import Rules
from cabo.engine.state import NOBODY

Profile = list[float]
"""One player's `Tells` in earlier rounds, of which the older count for less. Empty if none."""

# One player's observations are not independent, and no person is exactly of a kind.
_OBSERVATION_WEIGHT: Final = 0.7
_PRIOR_SHARE: Final = 0.05


class Past(Struct, frozen=True):
    """What the whole table knows from before this round."""

    profiles: list[Profile] = []
    """One for each seat, or none at all."""
    scores: list[int] | None = None
    """None unless the round is part of a match."""
    rounds: int = 0
    """How many rounds of the match have been played."""


def updated_profiles(before: list[Profile], rules: Rules, events: list[Event]) -> list[Profile]:
    """Each seat's profile, with one more round's events added."""
    memory = Memory(rules, len(before), NOBODY)
    memory.read(events)
    return [tells.added_to(old) for old, tells in zip(before, memory.tells, strict=True)]


def kind_chances(rules: Rules, players: int, events: list[Event]) -> list[KindChances]:
    """For each seat, the chance of each kind, by Bayes' rule on its observations."""
    population, odds = population_for(rules, players), _observation_odds(style_key(rules, players))
    shares = [kind.share for kind in KINDS.values()]
    found = []
    for counts in observations(rules, players, events):
        fits = [0.0] * len(shares)
        for observation, count in counts.items():
            for kind, tenths in enumerate(odds.get(observation, ())):
                fits[kind] += _OBSERVATION_WEIGHT * count * tenths / 10
        best = max(fits)
        weights = [share * exp(fit - best) for share, fit in zip(shares, fits, strict=True)]
        scale = (1 - _PRIOR_SHARE) / sum(weights)
        chances = [
            scale * w + _PRIOR_SHARE * share for w, share in zip(weights, shares, strict=True)
        ]
        found.append(KindChances(population, chances))
    return found


@cache
def _observation_odds(key: str) -> dict[str, list[int]]:
    """For each observation, the log of each kind's odds of producing it, in tenths."""
    path = files(__package__).joinpath("observation_odds").joinpath(key.replace("/", "-") + ".json")
    return msgspec.json.decode(path.read_bytes(), type=dict[str, list[int]])
