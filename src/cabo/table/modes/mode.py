"""What every mode states, and the two ways in which one can set up its table."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from msgspec import Struct

from cabo.engine.actions import Action
from cabo.engine.round import Round
from cabo.protocol.messages import ModeView, TableView
from cabo.protocol.options import Level, Options


class Mode(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """The kind of game that a round belongs to. It is stored in the round's checkpoint."""

    allows: ClassVar[ModeView] = ModeView()

    def script(self) -> list[Action] | None:
        """The actions that must be played, in order. None if play is free."""
        return None

    def goes_on(self, most_wins: int) -> bool:
        """Whether the same players' next game is in this mode too, and not an ordinary one."""
        return False

    def describe(self, view: TableView) -> None:
        """Fills in the fields of `view` that belong to this mode."""


class Ordinary(Mode, frozen=True):
    """A game dealt from the lobby."""


class AgainstCharacters(NamedTuple):
    """A `classic` round against named bots. A `seed` fixes all its chance."""

    names: Sequence[str]
    seed: int | None = None


class FromPosition(NamedTuple):
    """A round that goes on from `position`, with bots of `level` in every seat but `seat`."""

    position: Round
    names: Sequence[str]
    seat: int
    level: Level
    options: Options | None = None
    """In place of those that the player asked for."""


Setup = AgainstCharacters | FromPosition
