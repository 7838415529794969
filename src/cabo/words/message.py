"""`Message`: a sentence that has yet to be rendered in a language."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from msgspec import Struct


class Message(Struct, frozen=True, omit_defaults=True):
    """An id in the catalogue, and the arguments that its sentence needs."""

    id: str
    args: "dict[str, Argument]" = {}


Argument: TypeAlias = str | bool | int | float | Message | Sequence[str | int | float | Message]
# A player's name, or YOU for the reader. So a player may be called "you".
Who: TypeAlias = str | Message


def msg(id: str, /, **args: Argument) -> Message:
    return Message(id, args)


YOU: Final = msg("common-you")
