"""Brings unusual points into the range that the network was trained on."""

from statistics import fmean
from typing import Final

from msgspec.structs import replace

from cabo.bots.learned.picture import HIGHEST, LOWEST
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules

_USUAL_MEAN: Final = 6.5


def scaled(rules: Rules) -> tuple[Rules, float]:
    """The nearest rules that the network knows, and what their points were multiplied by."""
    if "_scaled" not in rules.__dict__:
        points = [card.points for card in rulebook(rules).pack_cards]
        usual = abs(fmean(map(_clamped, points)) - _USUAL_MEAN) <= 1.5
        factor = 1.0 if usual else _USUAL_MEAN / (fmean(map(abs, points)) or 1)
        limits = {
            name: round(factor * limit)
            for name in ("call_limit", "points_limit", "failed_call_points")
            if (limit := getattr(rules, name)) != "none"
        }
        values = {card: _clamped(factor * worth) for card, worth in rules.values.items()}
        nearest = replace(rules, values=values, **limits)
        rules.__dict__["_scaled"] = None if nearest == rules else (nearest, factor)
    found: tuple[Rules, float] = rules.__dict__["_scaled"] or (rules, 1.0)
    return found


def _clamped(points: float) -> int:
    return max(LOWEST, min(HIGHEST, round(points)))
