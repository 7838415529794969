"""Loads the tuned styles from styles.json, and picks the one that suits a table."""

from functools import cache
from importlib.resources import files

import msgspec

from cabo.bots.heuristic.style import Style
from cabo.engine.rules import PRESETS, Rules

# The settings that change good play most, weightiest first.
_DECISIVE = ("call_limit", "snapping", "powers_from", "snap_cards", "take_discard", "lock_caller")
# Tuned to win rounds, a style for `dutch` calls after two laps, and gains nothing in a match.
_BORROWED = {"dutch": "cambio", "kaboo": "cambio"}
# Values that play much like others.
_ALIKE = {"chain": "first", "turn_discards": "every_discard"}


@cache
def tuned_numbers() -> dict[str, dict[str, float]]:
    data = files(__package__).joinpath("styles.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, float]])


def style_key(rules: Rules, players: int) -> str:
    """The key in styles.json. House rules get that of the preset that they are most like."""

    def differences(name: str) -> list[bool]:
        return [_comparable(rules, key) != _comparable(PRESETS[name], key) for key in _DECISIVE]

    # What suits a free call says little about one that costs a turn.
    fit = [name for name in PRESETS if PRESETS[name].call_when in ("instead", rules.call_when)]
    nearest = min(fit, key=differences)
    return f"{_BORROWED.get(nearest, nearest)}/{2 if players == 2 else 4}"


def style_for(rules: Rules, players: int) -> Style:
    styles: dict[int, Style] = rules.__dict__.setdefault("_styles", {})
    if players not in styles:
        styles[players] = Style(**tuned_numbers()[style_key(rules, players)])
    return styles[players]


def _comparable(rules: Rules, key: str) -> object:
    value = getattr(rules, key)
    return value == "none" if key == "call_limit" else _ALIKE.get(value, value)
