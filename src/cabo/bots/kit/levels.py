"""The built-in levels as `Bot` classes, to extend or to play rollouts with."""

from functools import cached_property
from typing import ClassVar

from cabo.bots.belief.profiles import Past
from cabo.bots.builtin.levels import LEVELS, decide
from cabo.bots.builtin.quirks import Quirks
from cabo.bots.kit.bot import Bot
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View

_NO_SNAPS = Quirks(never=("snap",))


class _Level(Bot):
    _level: ClassVar[str]

    def move(self, view: View, events: list[Event]) -> Action:
        action = self._decide(view, events)
        if action is None:
            raise ValueError(f"The round isn’t waiting for seat {view.seat} to move.")
        return action

    def snap(self, view: View, events: list[Event]) -> Action | None:
        return decide(self._level, view, events, seed=self._seed, snap_only=True)

    def opening_choice(self, view: View, events: list[Event]) -> Action:
        return _Level.move(self, view, events)

    def calls_after_move(self, view: View, events: list[Event]) -> bool:
        return self._decide(view, events) == Action("call", view.seat)

    @cached_property
    def _seed(self) -> int:
        return self.random.getrandbits(64)

    def _decide(self, view: View, events: list[Event]) -> Action | None:
        past = Past([], self.match_scores, self._cabo_supplies.rounds)
        return decide(self._level, view, events, seed=self._seed, past=past, quirks=_NO_SNAPS)


class Novice(_Level):
    """Forgets and mixes up cards, and overlooks a third of the discards."""

    _level = "novice"


class Casual(_Level):
    """Makes a novice's mistakes, but less often."""

    _level = "casual"


class Steady(_Level):
    """Forgets nothing, and scores moves by a heuristic."""

    _level = "steady"


class Expert(_Level):
    """Plays by a network that learnt from its own games."""

    _level = "expert"


def bot_class(bot: str | type[Bot]) -> type[Bot]:
    """The class of a level's name, or the class that was given."""
    for level in (Novice, Casual, Steady, Expert):
        if bot == level._level:
            return level
    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise ValueError(f"{bot!r} is no subclass of cabo.Bot, and no level ({', '.join(LEVELS)}).")
    return bot
