"""What players do, and what they are offered."""

from itertools import combinations, product
from typing import Literal

from msgspec import Struct

Position = tuple[int, int]
"""A seat and a slot, both from 0."""

Verb = Literal[
    "draw", "take", "call", "discard", "replace", "look", "swap", "skip", "snap", "give", "reveal"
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
        """The family spelt out, less the actions that name several cards."""
        same = len(self.picks) == 2 and self.picks[0] == self.picks[1]
        ways = combinations(self.picks[0], 2) if same else product(*self.picks)
        return [Action(self.do, seat, at) for at in ways]


class IllegalAction(ValueError):
    """The rules don't allow the action. Nothing has changed; the message says why."""


class BadDeal(ValueError):
    """The cards given can't be those of a round under these rules."""
