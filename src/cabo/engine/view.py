"""What can be seen of a round right now. Faces once seen are in the events, not here."""

from typing import Literal

from msgspec import Struct

from cabo.engine.actions import Action, Offer, Position
from cabo.engine.drawing import FACE_DOWN, draw_table
from cabo.engine.rules import Power, Rules

Phase = Literal["turn", "place", "power", "give", "reveal", "over", "opening"]
"""What the round waits for: a turn to start, the held card to be placed, a power, a card owed.

In `opening`, it waits for seats to choose which of their cards to see.
"""


class Board(Struct, frozen=True, gc=False, omit_defaults=True):
    """What everyone can see."""

    phase: Phase
    actor: int | None
    """The seat that the round waits for."""
    hands: list[list[bool]]
    """For each seat and slot, whether a card is there."""
    deck: int
    pile: int
    top: str | None
    open: bool
    """Whether the top discard can be snapped."""
    missed: list[int]
    """The seats that snapped this discard wrongly."""
    holder: int | None
    taken: str | None
    """The held card, if it came from the pile."""
    powers: list[tuple[int, Power]]
    """The queue: each waiting power and its owner."""
    looked: tuple[Position, ...]
    """The cards that a two-step power has looked at."""
    debts: list[tuple[int, Position]]
    """Who owes a card, and the hole that it will fill."""
    next_seat: int
    """Where the search for the next turn starts."""
    caller: int | None
    last_turns: list[int]
    """After a call, the seats that have yet to start their last turn."""
    cut_short: bool
    """Whether an empty deck or hand has stopped new turns."""
    choosing: list[int] = []
    """The seats that have yet to choose their opening cards."""
    may_call: int | None = None
    """The seat that has just moved and may call, until the next turn starts."""
    chain: int | None = None
    """The only seat that may still snap the top discard, having snapped it first."""


class View(Struct, frozen=True):
    """What one seat can see, and what it may do."""

    seat: int
    rules: Rules
    board: Board
    held: str | None
    offers: list[Offer]

    def legal_actions(self) -> list[Action]:
        """The same as `Round.legal_actions` gives for this seat."""
        return [action for offer in self.offers for action in offer.actions(self.seat)]

    def __str__(self) -> str:
        """The table as the seat sees it now, with every hand face down."""
        hands = [[FACE_DOWN if there else None for there in hand] for hand in self.board.hands]
        notes = ["you" if seat == self.seat else "" for seat in range(len(hands))]
        return draw_table(self.rules, self.board, hands, self.held, notes)
