"""Random mixtures of house rules: a preset, with about a quarter of its settings changed."""

from random import Random
from typing import Any, get_args

from cabo import make_rules
from cabo.engine.deal import cannot_seat
from cabo.engine.errors import TranslatableError
from cabo.engine.rules import PRESETS, Power, Rules

_EITHER = (False, True)
_SETTINGS: dict[str, tuple[Any, ...]] = {
    "jokers": (0, 2, 4),
    "packs": ("auto", "auto", 2),
    "hand_size": (3, 4, 4, 5, 6),
    "opening_looks": (0, 1, 2, 2, 3),
    "opening_discard": _EITHER,
    "take_discard": _EITHER,
    "exchange_sets": _EITHER,
    "powers_from": ("drawn", "every_discard", "turn_discards"),
    "snapping": ("off", "first", "everyone", "chain"),
    "snap_cards": ("own", "anyone"),
    "wrong_snap": ("returns", "replaced"),
    "penalty_cards": (0, 1, 2),
    "call_when": ("instead", "after"),
    "call_limit": ("none", "none", 3, 5, 7, 10),
    "caller_tie": ("loses", "shares", "wins"),
    "lock_caller": _EITHER,
    "empty_deck": ("reshuffle", "end"),
    "empty_hand": ("call", "end", "play_on"),
    "scores_zero": ("nobody", "winning_caller", "winner"),
    "failed_call_points": (0, 5, 10, 20),
    "kamikaze": _EITHER,
}
_VALUES = {
    "jack": (10, 11),
    "queen": (10, 12),
    "black_king": (0, 10, 13, 15),
    "red_king": (-2, -1, 0, 13),
}
_POWER_CARDS = ("7", "8", "9", "10", "jack", "queen", "black_king", "11", "12", "13")
_CHANGED = 0.25


def mixture(rng: Random, players: int) -> Rules:
    """Rules that seat this many."""
    while True:
        base = PRESETS[rng.choice(list(PRESETS))]
        changes = _some(_SETTINGS, rng)
        changes["values"] = _some({k: v for k, v in _VALUES.items() if k in base.values}, rng)
        cards = [card for card in _POWER_CARDS if card in base.powers]
        changes["powers"] = _some(dict.fromkeys(cards, get_args(Power)), rng)
        try:
            rules = make_rules(base, **changes)
        except TranslatableError:
            continue  # One of the changes has no effect under the others.
        if not cannot_seat(rules, players):
            return rules


def _some(choices: dict[str, tuple[Any, ...]], rng: Random) -> dict[str, Any]:
    return {key: rng.choice(each) for key, each in choices.items() if rng.random() < _CHANGED}
