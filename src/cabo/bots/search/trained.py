"""Finds the trained value network, if any, that suits a table or a position."""

from functools import cache
from importlib.resources import files

import msgspec

from cabo.bots.heuristic.styles import TABLE_SIZES, preset_key
from cabo.bots.knowledge.world import World
from cabo.bots.search.network import ValueNetwork
from cabo.engine.rules import PRESETS, Rules

_MATCH = {"rounds", "points_limit", "scores_zero", "failed_call_points", "exact_limit_reset"}
_NO_BEARING = {"next_starter", "layout", "opening_choice"}
_PLAY = [key for key in Rules.__struct_fields__ if key not in _MATCH | _NO_BEARING]


def network_of(world: World) -> ValueNetwork | None:
    """A network has seen few hands that more than one penalty has swollen."""
    state = world.state
    seats = range(len(state.hands))
    swollen = any(state.count(seat) > state.book.hand_size + 1 for seat in seats)
    return None if swollen else network_for(state.book.rules, len(seats))


def network_for(rules: Rules, players: int) -> ValueNetwork | None:
    """A network knows only the game that it learnt, so house rules that change play have none."""
    preset = PRESETS[rules.base]
    same = all(getattr(rules, key) == getattr(preset, key) for key in _PLAY)
    return (
        _network(preset_key(rules.base, players)) if same and players <= TABLE_SIZES[-1] else None
    )


@cache
def _network(key: str) -> ValueNetwork | None:
    path = files(__package__).joinpath("networks").joinpath(key.replace("/", "-") + ".json")
    if not path.is_file():
        return None
    return ValueNetwork(msgspec.json.decode(path.read_bytes(), type=list[list[float]]))
