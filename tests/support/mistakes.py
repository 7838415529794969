"""A mistake that is plain whatever the bots believe, for the tests of the puzzles."""

import msgspec

from tests.support.records import dealt

# Ann has seen all her cards, Bo has called, and she draws a 4.
_MOVES = "0 draw, 0 replace 0.0, 1 draw, 1 discard, 0 draw, 0 replace 0.1, 1 call, 0 draw"
PLACING = 8
"""The index of her last move."""


def last_turn(move):
    """Her hand is A♦, A♥, K♣ and A♣."""
    hands = "5S 6S KC AC | 3D 4D 2D 2H"
    record = dealt(hands, "AD 5C AH 4C", f"{_MOVES}, {move}", pile="", rules="piggyback")
    return msgspec.to_builtins(record, str_keys=True)
