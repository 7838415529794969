"""What sets a named bot apart from the others of its level."""

from typing import NamedTuple

from cabo.bots.builtin.forgetting import Forgetfulness
from cabo.bots.heuristic.policy import start_turn
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import NOWHERE, Move, World
from cabo.engine.actions import Verb


class Quirks(NamedTuple):
    traits: dict[str, float] = {}  # noqa: RUF012
    """The traits of `Habits`. An expert has none."""
    forgetfulness: Forgetfulness | None = None
    """Overrides its level's."""
    never: tuple[Verb, ...] = ()
    """Any of `snap`, `take`, `look` and `swap`."""
    first_call: int = 0
    """The turns that it plays before it will call."""


NO_QUIRKS = Quirks()


def may_call_yet(quirks: Quirks, world: World) -> bool:
    return world.laps() >= quirks.first_call or not world.state.can_draw()


def in_character(move: Move, quirks: Quirks, world: World, style: Style, seat: int) -> Move:
    """The move, or the plainest one in its place if this bot would never make it."""
    verb = move[0]
    if verb == "call" and not may_call_yet(quirks, world):
        move = start_turn(world, style, seat, False), NOWHERE
        verb = move[0]
    if verb not in quirks.never:
        return move
    if verb == "take":
        return ("draw", NOWHERE) if world.state.can_draw() else move
    return "skip", NOWHERE
