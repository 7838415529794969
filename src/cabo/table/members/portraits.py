"""The animal and the colour that a newcomer starts with."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import Final, get_args
from zlib import crc32

from cabo.protocol.portraits import Animal, Colour
from cabo.table.log.entries import Member

ANIMALS: Final[tuple[str, ...]] = get_args(Animal)
COLOURS: Final[tuple[str, ...]] = get_args(Colour)


def free_animal(name: str, others: Collection[Member]) -> str:
    """A little-used animal. It depends on the name, so a person tends to keep theirs."""
    start = crc32(name.encode()) % len(ANIMALS)
    return least_used(ANIMALS[start:] + ANIMALS[:start], (member.animal for member in others))


def free_colour(wanted: str | None, others: Collection[Member]) -> str:
    """The colour wanted, unless somebody has it and there is one that fewer have."""
    choices = (wanted, *COLOURS) if wanted else COLOURS
    return least_used(choices, (member.colour for member in others if not member.left))


def least_used(choices: Sequence[str], used: Iterable[str | None]) -> str:
    return min(choices, key=Counter(used).__getitem__)
