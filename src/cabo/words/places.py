"""The names of the places in a hand. web/src/base/words/message.ts picks the same ones."""

from collections.abc import Sequence
from typing import Final, Protocol, TypeVar

from cabo.words.message import Message, Who, msg

_T = TypeVar("_T")

_SIDES: Final = {2: ("left", "right"), 3: ("left", "middle", "right"), 4: ("left", "", "", "right")}


class Dealt(Protocol):
    """The settings that say how a hand lies."""

    @property
    def hand_size(self) -> int: ...

    @property
    def layout(self) -> str: ...


def in_a_row(rules: Dealt) -> bool:
    """Whether hands lie in a row. A hand of two always does."""
    return rules.layout == "row" or rules.hand_size == 2


def hand_rows(hand: Sequence[_T], row: bool) -> list[Sequence[_T]]:
    """Splits a hand into rows. A grid's far row is slots 0 1 4 6, and its near row 2 3 5 7."""
    return [hand] if row else [[*hand[:2], *hand[4::2]], [*hand[2:4], *hand[5::2]]]


def place(who: Who, slot: int, own: bool = False, rules: Dealt | None = None) -> Message:
    """Names a place: "Bo’s top left", or with `own` "their top left" once Bo has been named.

    Names go by the hand as it was dealt, so a penalty card changes none. With no `rules`, that is
    a square of four.
    """
    named = own and isinstance(who, str)
    if rules and in_a_row(rules):
        nth = msg("place-nth", n=slot + 1)
        return msg("place-row-own", nth=nth) if named else msg("place-row-whose", who=who, nth=nth)
    spot = _in_a_grid(slot, rules.hand_size if rules else 4)
    return msg("place-own", spot=spot) if named else msg("place-whose", who=who, spot=spot)


def _in_a_grid(slot: int, dealt: int) -> Message:
    lower, column = divmod(slot, 2) if slot < 4 else (slot % 2, slot // 2)
    row, sides = "bottom" if lower else "top", _SIDES[(dealt + 1) // 2]
    side = sides[column] if column < len(sides) else ""
    if side == "middle":
        return msg("place-middle", row=row)
    if side:
        return msg(f"place-corner-{row}-{side}")
    return msg("place-extra", row=row, column=column + 1)
