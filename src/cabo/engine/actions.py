"""What players do, and what they are offered."""

from itertools import combinations, product
from typing import Literal

from msgspec import Struct

from cabo.engine.errors import TranslatableError

Position = tuple[int, int]
"""A seat and a slot, both from 0."""

Verb = Literal[
    "draw",
    "take",
    "call",
    "discard",
    "replace",
    "look",
    "swap",
    "skip",
    "snap",
    "give",
    "reveal",
    "choose",
]


class Action(Struct, frozen=True, gc=False, omit_defaults=True, forbid_unknown_fields=True):
    """One action, as a record holds it. Only `reveal` has no seat."""

    do: Verb
    seat: int | None = None
    at: tuple[Position, ...] = ()


class Offer(Struct, frozen=True, gc=False, omit_defaults=True):
    """A family of legal actions: `do`, naming one position from each list in `picks`.

    The positions must differ. With `several`, any number from the one list may be named.
    """

    do: Verb
    picks: tuple[tuple[Position, ...], ...] = ()
    several: bool = False

    def actions(self, seat: int) -> list[Action]:
        """Lists the offer's actions. With `several`, only those that name one card are listed."""
        same = len(self.picks) > 1 and self.picks[0] == self.picks[1]
        ways = combinations(self.picks[0], len(self.picks)) if same else product(*self.picks)
        return [Action(self.do, seat, at) for at in ways]


def check_shape(action: object) -> None:
    """Raises a clear `TypeError` for a misshapen action, before compiled code fails on it."""
    if not isinstance(action, Action):
        raise TypeError(f"Expected a cabo.Action, not {type(action).__name__}.")
    if not (
        isinstance(action.do, str)
        and isinstance(action.seat, int | None)
        and isinstance(action.at, tuple)
        and all(map(_is_position, action.at))
    ):
        raise TypeError(
            "An action needs a word for `do`, a whole number for `seat`, and for `at` a tuple of "
            'positions, each a tuple too: Action("snap", 0, ((0, 2),)).'
        )


def _is_position(at: object) -> bool:
    return isinstance(at, tuple) and len(at) == 2 and all(isinstance(each, int) for each in at)


class IllegalAction(TranslatableError):
    """The rules don't allow the action. Nothing has changed; the message says why."""


class BadDeal(ValueError):
    """The cards given can't be those of a round under these rules."""
