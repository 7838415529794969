"""The tuned styles and the value networks, and which of them suit a table."""

from functools import cache
from importlib.resources import files

import msgspec

from cabo.bots.habits import Habits
from cabo.bots.network import ValueNetwork
from cabo.bots.population import population
from cabo.bots.style import Style
from cabo.engine.rules import PRESETS, Rules

TABLE_SIZES = (2, 4)
"""A preset's style is tuned at each of these; a table gets the next size up, or the last."""

# The settings that change good play most, weightiest first.
_DECISIVE = ("call_limit", "snapping", "powers_from", "snap_cards", "take_discard", "lock_caller")
# Tuned to win rounds, a style for `dutch` calls after two laps, and gains nothing in a match.
_BORROWED = {"dutch": "cambio", "kaboo": "cambio"}
# Values that play much like others.
_ALIKE = {"chain": "first", "turn_discards": "every_discard"}
_MATCH = {"rounds", "points_limit", "scores_zero", "failed_call_points", "exact_limit_reset"}
_NO_BEARING = {"next_starter", "layout", "opening_choice"}
_PLAY = [key for key in Rules.__struct_fields__ if key not in _MATCH | _NO_BEARING]


@cache
def tuned_numbers() -> dict[str, dict[str, float]]:
    data = files(__package__).joinpath("styles.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, float]])


def style_key(rules: Rules, players: int) -> str:
    """House rules get the style of the preset that they are most like."""

    def unlikeness(name: str) -> list[bool]:
        return [_kind(rules, key) != _kind(PRESETS[name], key) for key in _DECISIVE]

    # What suits a free call says little about one that costs a turn.
    fit = [name for name in PRESETS if PRESETS[name].call_when in ("instead", rules.call_when)]
    nearest = min(fit, key=unlikeness)
    return _key(_BORROWED.get(nearest, nearest), players)


def _key(preset: str, players: int) -> str:
    return f"{preset}/{next((size for size in TABLE_SIZES if size >= players), TABLE_SIZES[-1])}"


def style_for(rules: Rules, players: int) -> Style:
    styles: dict[int, Style] = rules.__dict__.setdefault("_styles", {})
    if players not in styles:
        styles[players] = Style(tuned_numbers()[style_key(rules, players)])
    return styles[players]


def population_for(rules: Rules, players: int) -> list[list[Habits]]:
    """The members of each of `population.KINDS`, as they play at this table."""
    return _population(style_key(rules, players))


@cache
def _population(key: str) -> list[list[Habits]]:
    numbers = tuned_numbers()
    return population(numbers[key], numbers.get(f"{key}/keen", numbers[key]))


def keen_for(rules: Rules, players: int) -> Habits:
    """How the expert imagines itself playing on."""
    return population_for(rules, players)[0][0]


def sign_odds_for(rules: Rules, players: int) -> dict[str, list[int]]:
    """For each sign, the log of each kind's odds of giving it, in tenths."""
    return _sign_odds(style_key(rules, players))


@cache
def _sign_odds(key: str) -> dict[str, list[int]]:
    path = files(__package__).joinpath("sign_odds").joinpath(key.replace("/", "-") + ".json")
    return msgspec.json.decode(path.read_bytes(), type=dict[str, list[int]])


def network_for(rules: Rules, players: int) -> ValueNetwork | None:
    """A network knows only the game that it learnt, so house rules that change play have none."""
    preset = PRESETS[rules.base]
    same = all(getattr(rules, key) == getattr(preset, key) for key in _PLAY)
    return _network(_key(rules.base, players)) if same and players <= TABLE_SIZES[-1] else None


@cache
def _network(key: str) -> ValueNetwork | None:
    path = files(__package__).joinpath("networks").joinpath(key.replace("/", "-") + ".json")
    if not path.is_file():
        return None
    return ValueNetwork(msgspec.json.decode(path.read_bytes(), type=list[list[float]]))


def _kind(rules: Rules, key: str) -> object:
    value = getattr(rules, key)
    return value == "none" if key == "call_limit" else _ALIKE.get(value, value)
