"""The tuned styles, and which of them suits a table."""

from functools import cache
from importlib.resources import files

import msgspec

from cabo.bots.style import Style
from cabo.engine.rules import PRESETS, Rules

TABLE_SIZES = (2, 4, 6)
"""A style is tuned for each preset at each of these; a table gets the next size up, or the last."""

# The settings that change good play most, weightiest first.
_TELLING = ("call_limit", "snapping", "powers_from", "snap_cards", "take_discard", "lock_caller")


@cache
def tuned_numbers() -> dict[str, dict[str, float]]:
    data = files(__package__).joinpath("styles.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, float]])


def style_key(rules: Rules, players: int) -> str:
    """House rules get the style of the preset that they are most like."""

    def unlikeness(name: str) -> list[bool]:
        return [_kind(rules, key) != _kind(PRESETS[name], key) for key in _TELLING]

    size = next((size for size in TABLE_SIZES if size >= players), TABLE_SIZES[-1])
    return f"{min(PRESETS, key=unlikeness)}/{size}"


def style_for(rules: Rules, players: int) -> Style:
    styles: dict[int, Style] = rules.__dict__.setdefault("_styles", {})
    if players not in styles:
        styles[players] = Style(tuned_numbers()[style_key(rules, players)])
    return styles[players]


def _kind(rules: Rules, key: str) -> object:
    value = getattr(rules, key)
    return value == "none" if key == "call_limit" else value
