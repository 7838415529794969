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
    """The network for a position. None if penalties have grown a hand past those it learnt."""
    state = world.state
    seats = range(len(state.hands))
    swollen = any(state.count(seat) > state.book.hand_size + 1 for seat in seats)
    return None if swollen else network_for(state.book.rules, len(seats))


def network_for(rules: Rules, players: int) -> ValueNetwork | None:
    """The network for a table. None if house rules make the play differ from what it learnt."""
    preset = PRESETS[rules.base]
    same = all(getattr(rules, key) == getattr(preset, key) for key in _PLAY)
    fits = same and players <= TABLE_SIZES[-1]
    return _network(preset_key(rules.base, players)) if fits else None


@cache
def _network(key: str) -> ValueNetwork | None:
    path = files(__package__).joinpath("networks").joinpath(key.replace("/", "-") + ".json")
    if not path.is_file():
        return None
    return ValueNetwork(msgspec.json.decode(path.read_bytes(), type=list[list[float]]))
