"""The kinds of player that the expert expects to meet, and that it is trained against.

The members of a kind share the traits that define it, and draw their other traits at random.
"""

from functools import cache
from random import Random
from typing import Final, NamedTuple

from cabo.bots.belief.habits import Habits
from cabo.bots.heuristic.style import Style
from cabo.bots.heuristic.styles import style_key, tuned_numbers
from cabo.engine.rules import Rules

Ranges = dict[str, tuple[float, float]]


class Kind(NamedTuple):
    share: float
    """How likely a stranger is to be of this kind, before they have moved."""
    traits: Ranges
    """The least and most of each trait of `Habits`. A flag is set if it comes out above 0."""


_CALLS_BY_TOTAL: Final[Ranges] = {
    "calls_on": (4, 9),
    "doubt": (0.8, 1.6),
    "patience": (6, 20),
    "wary": (-1, 1),
}
_PLAIN: Final[Ranges] = _CALLS_BY_TOTAL | {
    "plain": (1, 1),
    "keeps_blind": (3, 9),
    "blind_first": (-2, 1),
    "takes": (2, 6),
    "power_worth": (-2, 3),
    "sees_twins": (-1, 1),
}
_CASUAL: Final[Ranges] = {"forgets": (0.02, 0.06), "overlooks": (0.05, 0.2), "misfires": (0, 0.01)}
_FORGETFUL: Final[Ranges] = {
    "forgets": (0.06, 0.2),
    "overlooks": (0.1, 0.4),
    "misfires": (0, 0.03),
}

KINDS: Final = {
    "expert": Kind(0.05, {}),
    "steady": Kind(0.15, {}),
    "casual": Kind(0.06, _CASUAL | {"slips": (0, 0.05)}),
    "novice": Kind(0.04, _FORGETFUL),
    "fixed_call": Kind(0.08, _CALLS_BY_TOTAL | {"calls_on": (2, 9)}),
    "plain": Kind(0.14, _PLAIN),
    "early": Kind(0.09, _PLAIN | {"calls_on": (9, 17), "doubt": (0.4, 1.1), "patience": (3, 10)}),
    "late": Kind(0.09, _PLAIN | {"calls_on": (0, 4), "first_lap": (0, 12), "patience": (12, 25)}),
    "powerless": Kind(
        0.07, _PLAIN | {"skips_looks": (0.7, 2), "skips_swaps": (1, 1), "power_worth": (0, 0)}
    ),
    "swapper": Kind(0.07, _PLAIN | {"scatters": (0.7, 2), "power_worth": (0, 6)}),
    "forgetful": Kind(0.07, _PLAIN | _FORGETFUL),
    "slipping": Kind(0.06, _PLAIN | {"slips": (0.05, 0.25), "misfires": (0, 0.04)}),
    "sleepy": Kind(0.03, _PLAIN | {"overlooks": (0.5, 1.3), "sees_twins": (0, 0)}),
}
MEMBERS: Final = 16

# Those who go by rules of thumb aim their swaps by points alone.
_PLAIN_AIM: Final[Ranges] = {
    "curiosity": (-1, 2),
    "swapping": (0, 3),
    "swap_doubt": (0, 2),
    "swap_pair": (0, 0),
    "blinding": (0, 0),
    "spite": (0, 0.5),
}


def population(
    numbers: dict[str, float], expert: dict[str, float], seed: int = 0
) -> list[list[Habits]]:
    """The members of each kind, given `steady`'s numbers. The expert imagines those of seed 0.

    The first kind has the `expert` numbers, which are tuned to beat the rest.
    """
    rng = Random(seed)

    def drawn(ranges: Ranges) -> dict[str, float]:
        return {name: low + (high - low) * rng.random() for name, (low, high) in ranges.items()}

    def member(index: int, traits: Ranges) -> Habits:
        own = numbers if index else expert
        style = Style(**(own | drawn(_PLAIN_AIM) if "plain" in traits else own))
        chosen = drawn(traits)
        chosen["power_worth"] = max(0.0, chosen.get("power_worth", 0.0))
        return Habits(style, chosen, index)

    kinds = enumerate(KINDS.values())
    return [
        [member(index, kind.traits) for _ in range(MEMBERS if kind.traits else 1)]
        for index, kind in kinds
    ]


def population_for(rules: Rules, players: int) -> list[list[Habits]]:
    """The members of each of `population.KINDS`, as they play at this table."""
    return _population_for_key(style_key(rules, players))


@cache
def _population_for_key(key: str) -> list[list[Habits]]:
    numbers = tuned_numbers()
    return population(numbers[key], numbers.get(f"{key}/expert", numbers[key]))


def expert_habits(rules: Rules, players: int) -> Habits:
    """How the expert imagines itself playing on."""
    return population_for(rules, players)[0][0]
