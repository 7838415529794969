"""What kind of player is in each seat, judging by this round and those before it."""

from collections import Counter
from math import exp
from typing import Final

from msgspec import Struct

from cabo.bots.habits import Hunch
from cabo.bots.imagine import tells_of
from cabo.bots.population import KINDS
from cabo.bots.signs import signs
from cabo.bots.styles import population_for, sign_odds_for
from cabo.engine.events import Event
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules

Impression = dict[str, float]
"""How often one player has given each sign. Older rounds count for less."""

# One player's signs are not independent, and no person is exactly of a kind.
_TRUST: Final = 0.7
_DOUBT: Final = 0.05
_FADE: Final = 0.75


class Past(Struct, frozen=True):
    """What the whole table knows from before this round."""

    impressions: list[Impression] = []
    """For each seat, if there is anything to go by."""
    scores: list[int] | None = None
    """None unless the round is part of a match."""
    rounds: int = 0
    """Those of the match that have been played."""


def impressed(before: list[Impression], rules: Rules, events: list[Event]) -> list[Impression]:
    """Each seat's impression, after one more round."""
    after = []
    for old, new in zip(before, _signs(rules, len(before), events), strict=True):
        after.append({sign: _FADE * old.get(sign, 0) + new[sign] for sign in [*old, *new]})
    return after


def hunches(rules: Rules, players: int, events: list[Event], past: Past) -> list[Hunch]:
    population, odds = population_for(rules, players), sign_odds_for(rules, players)
    shares = [kind.share for kind in KINDS.values()]
    found = []
    for seat, counts in enumerate(_signs(rules, players, events)):
        earlier = past.impressions[seat] if past.impressions else {}
        fits = [0.0] * len(shares)
        for sign, count in [*earlier.items(), *counts.items()]:
            for kind, tenths in enumerate(odds.get(sign, ())):
                fits[kind] += _TRUST * count * tenths / 10
        best = max(fits)
        weights = [share * exp(fit - best) for share, fit in zip(shares, fits, strict=True)]
        scale = (1 - _DOUBT) / sum(weights)
        chances = [scale * w + _DOUBT * share for w, share in zip(weights, shares, strict=True)]
        found.append(Hunch(population, chances))
    return found


def _signs(rules: Rules, players: int, events: list[Event]) -> list[Counter[str]]:
    return [Counter(each) for each in signs(rulebook(rules), tells_of(rules), players, events)]
