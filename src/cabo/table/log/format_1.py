"""Reads the mode from a checkpoint of log format 1, which had a field for each kind of game."""

import msgspec
from msgspec import Struct

from cabo.engine.actions import Action
from cabo.table.modes import AnyMode
from cabo.table.modes.daily import DailyDeal
from cabo.table.modes.ladder import Ladder
from cabo.table.modes.mode import Ordinary
from cabo.table.modes.resumed import Resumed
from cabo.table.modes.tutorial import Tutorial


class _Game(Struct):
    tutorial: str | None = None
    script: list[Action] = []
    resumed: bool = False
    daily: DailyDeal | None = None
    rung: int | None = None


class _Checkpoint(Struct):
    game: _Game


def mode_of(checkpoint: bytes) -> AnyMode:
    game = msgspec.json.decode(checkpoint, type=_Checkpoint).game
    if game.tutorial is not None:
        return Tutorial(game.tutorial, game.script)
    if game.rung is not None:
        return Ladder(game.rung)
    return game.daily or (Resumed() if game.resumed else Ordinary())
