"""The imagined players whom the expert is trained against, and takes its rivals for."""

from functools import cache
from random import Random
from typing import Final

from cabo.bots.belief.habits import Habits
from cabo.bots.heuristic.style import Style
from cabo.bots.heuristic.styles import style_key, tuned_numbers
from cabo.bots.learned.network import MEMBERS
from cabo.engine.rules import Rules

Ranges = dict[str, tuple[float, float]]
"""The least and most of each trait of `Habits`. A flag is set if it comes out above 0."""

_PLAIN_SHARE: Final = 0.78
_PLAIN: Final[Ranges] = {
    "plain": (1, 1),
    "keeps_blind": (3, 10),
    "blind_first": (-2, 1),
    "takes": (1, 7),
    "power_worth": (-3, 4),
    "sees_twins": (-1, 1.5),
}
# Those who go by rules of thumb aim their swaps by points alone.
_PLAIN_AIM: Final[Ranges] = {
    "curiosity": (-1, 2),
    "swapping": (-1, 3),
    "swap_doubt": (-1, 3),
    "swap_pair": (0, 0),
    "blinding": (0, 0),
    "spite": (0, 0.5),
}
_CALLS_BY_TOTAL: Final[Ranges] = {
    "calls_on": (3, 9),
    "doubt": (0.7, 1.6),
    "patience": (5, 20),
    "wary": (-2, 1),
}
# Each of these is added by its own chance, which is halved for those who play by the heuristic.
_TENDENCIES: Final[list[tuple[float, Ranges]]] = [
    (0.15, {"calls_on": (9, 17), "doubt": (0.4, 1.1), "patience": (3, 10)}),
    (0.12, {"calls_on": (0, 4), "first_lap": (0, 12), "patience": (12, 25)}),
    (0.12, {"skips_looks": (0.5, 2), "skips_swaps": (0.5, 2), "power_worth": (0, 0)}),
    (0.15, {"scatters": (0.1, 1.5)}),
    (0.3, {"forgets": (0.02, 0.16), "misfires": (-0.03, 0.03)}),
    (0.5, {"overlooks": (0.03, 0.35)}),
    (0.04, {"overlooks": (0.5, 1.3), "sees_twins": (0, 0)}),
    (0.2, {"slips": (0.02, 0.2), "misfires": (0, 0.03)}),
]


def population_for(rules: Rules, players: int) -> list[Habits]:
    """The first is tuned to beat the rest, and the second is `steady`.

    The network knows the members by their places, so any change needs `scripts/tool train`.
    """
    return _population(style_key(rules, players))


def expert_habits(rules: Rules, players: int) -> Habits:
    """How the expert imagines itself playing on."""
    return population_for(rules, players)[0]


@cache
def _population(key: str) -> list[Habits]:
    rng, steady = Random(0), tuned_numbers()[key]

    def drawn(ranges: Ranges) -> dict[str, float]:
        return {name: rng.uniform(*limits) for name, limits in ranges.items()}

    members = [
        Habits(Style(**tuned_numbers().get(each, steady)), {}) for each in (f"{key}/expert", key)
    ]
    while len(members) < MEMBERS:
        plain = rng.random() < _PLAIN_SHARE
        traits = (_PLAIN if plain else {}) | (
            _CALLS_BY_TOTAL if plain or rng.random() < 0.3 else {}
        )
        for share, more in _TENDENCIES:
            traits |= more if rng.random() < (share if plain else share / 2) else {}
        style = Style(**steady | drawn(_PLAIN_AIM if plain else {}))
        members.append(Habits(style, {name: max(0, n) for name, n in drawn(traits).items()}))
    return members
