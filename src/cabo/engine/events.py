"""What happens in a round.

Only `see` holds a hidden face, and only its own seat gets it. Every other event is public as it
stands, so nothing is ever stripped from one.
"""

from typing import Literal

from msgspec import Struct

from cabo.engine.actions import Position
from cabo.engine.rules import Power

Kind = Literal[
    "see",  # `seat` alone sees `cards`: those `at`, or with no `at` the card just drawn
    "choose",  # `seat` names its opening cards, `at`; a `see` follows
    "open",  # the opening discard, `cards`, is turned up
    "draw",
    "take",  # `seat` takes `cards` from the pile
    "discard",  # `seat` throws the held card, `cards`
    "replace",  # `cards` go from `at` to the pile, and the held card goes to the first of `at`
    "mismatch",  # an exchange failed: `cards` are shown and stay `at`; a discard follows
    "power",  # `cards` put `power` in the queue for `seat`
    "look",
    "swap",
    "skip",
    "misuse",  # `power` was aimed wrongly, `at`; a penalty follows
    "drop",  # `power` had no legal use
    "snap",  # a right snap: `cards` go from `at` to the pile
    "miss",  # a wrong snap: `cards` are shown `at`
    "bury",  # the missed card goes from `at` under the pile's top card
    "refill",  # an unseen card from the deck takes its place, `at`
    "penalty",  # an unseen card goes from the deck to `at`
    "waive",  # a card that `seat` was to get or give isn't there
    "give",  # a card goes from the first of `at` to the second
    "call",  # with `emptied`, it was made for `seat` by running out of cards
    "out",  # `seat` is out of cards
    "deck_out",  # the deck is empty, so no new turn starts
    "reshuffle",  # the pile, less its top card, becomes the deck
    "reveal",  # every card: `cards`, `at`
]


class Event(Struct, frozen=True, gc=False, omit_defaults=True):
    """One thing that happened. `cards` and `at` pair up in order where both are given."""

    kind: Kind
    seat: int | None = None
    at: tuple[Position, ...] = ()
    cards: tuple[str, ...] = ()
    power: Power | None = None
    emptied: bool = False
