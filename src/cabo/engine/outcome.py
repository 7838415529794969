"""How a round ended."""

from typing import Literal

from msgspec import Struct

Reason = Literal[
    "lowest",  # nobody called
    "call_won",  # the caller was strictly lowest
    "call_won_tie",
    "call_shared",
    "call_lost_tie",
    "call_beaten",
    "call_over_limit",
    "kamikaze",
]


class Outcome(Struct, frozen=True):
    hands: list[list[str | None]]
    totals: list[int]
    winners: list[int]
    reason: Reason | Literal["forfeit"]
    """Only a table gives `forfeit`, when the winner has left the game to a stand-in."""
    caller: int | None
    called_on: int | None
    """What the caller's hand was worth at the call."""
    points: list[int]
    """What the round adds to each seat's score in the match."""
    emptied: bool = False
    """Whether the call was made by running out of cards, and not by choice."""
