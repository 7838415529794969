"""What kind of player is in each seat, judging by this round and those before it."""

from collections import Counter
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
from cabo.bots.knowledge.imagine import estimator_of
from cabo.engine.events import Event
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules

Profile = dict[str, float]
"""How often one player has given each observation. Older rounds count for less."""

# One player's observations are not independent, and no person is exactly of a kind.
_TRUST: Final = 0.7
_DOUBT: Final = 0.05
_FADE: Final = 0.75


class Past(Struct, frozen=True):
    """What the whole table knows from before this round."""

    profiles: list[Profile] = []
    """For each seat, if there is anything to go by."""
    scores: list[int] | None = None
    """None unless the round is part of a match."""
    rounds: int = 0
    """Those of the match that have been played."""


def updated_profiles(before: list[Profile], rules: Rules, events: list[Event]) -> list[Profile]:
    """Each seat's impression, after one more round."""
    after = []
    for old, new in zip(before, _observation_counts(rules, len(before), events), strict=True):
        after.append(
            {
                observation: _FADE * old.get(observation, 0) + new[observation]
                for observation in [*old, *new]
            }
        )
    return after


def kind_chances(rules: Rules, players: int, events: list[Event], past: Past) -> list[KindChances]:
    population, odds = population_for(rules, players), _observation_odds_for(rules, players)
    shares = [kind.share for kind in KINDS.values()]
    found = []
    for seat, counts in enumerate(_observation_counts(rules, players, events)):
        earlier = past.profiles[seat] if past.profiles else {}
        fits = [0.0] * len(shares)
        for observation, count in [*earlier.items(), *counts.items()]:
            for kind, tenths in enumerate(odds.get(observation, ())):
                fits[kind] += _TRUST * count * tenths / 10
        best = max(fits)
        weights = [share * exp(fit - best) for share, fit in zip(shares, fits, strict=True)]
        scale = (1 - _DOUBT) / sum(weights)
        chances = [scale * w + _DOUBT * share for w, share in zip(weights, shares, strict=True)]
        found.append(KindChances(population, chances))
    return found


def _observation_counts(rules: Rules, players: int, events: list[Event]) -> list[Counter[str]]:
    return [
        Counter(each)
        for each in observations(rulebook(rules), estimator_of(rules), players, events)
    ]


def _observation_odds_for(rules: Rules, players: int) -> dict[str, list[int]]:
    """For each observation, the log of each kind's odds of giving it, in tenths."""
    return _observation_odds(style_key(rules, players))


@cache
def _observation_odds(key: str) -> dict[str, list[int]]:
    path = files(__package__).joinpath("observation_odds").joinpath(key.replace("/", "-") + ".json")
    return msgspec.json.decode(path.read_bytes(), type=dict[str, list[int]])
