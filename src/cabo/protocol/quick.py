"""The bodies of quick play's routes, which only a public server answers."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from cabo.protocol.http import Ticket
from cabo.protocol.options import PlayerKey
from cabo.protocol.portraits import Animal, Colour

QuickRules = Literal["classic", "piggyback"]


class Seek(Struct):
    """`POST /api/quick`, answered by a `Search`. Send it every second until that has a ticket."""

    key: PlayerKey
    name: str
    rules: QuickRules = "classic"
    animal: Animal | None = None
    colour: Colour | None = None
    bots: bool = False
    """Takes up the offer of bots. It has no effect before the offer is made."""


class Search(Struct):
    ticket: Ticket | None = None
    """The asker's table, which stays the answer until they finish its game or leave it."""
    waited_s: int = 0
    others: int = 0
    """How many other people are looking for a game of these rules."""
    elsewhere: int = 0
    """How many are looking for a game of the other rules."""
    bots_offered: bool = False


class StopSeeking(Struct):
    """`POST /api/quick/stop`, answered by a `Search`, which has a ticket if it came too late."""

    key: PlayerKey


class RatingQuery(Struct):
    """`POST /api/quick/rating`, answered by a `QuickRating`."""

    key: PlayerKey
    round: Annotated[str, Meta(pattern=r"^[0-9a-f]+\Z")] | None = None
    """A finished round's `review`."""


class QuickRating(Struct):
    rating: int
    games: int
    change: int | None
    """What the round that was asked about did to it. None if that wasn't rated."""


class GoPrivate(Struct):
    """`POST /api/tables/CODE/private`, answered by a `Ticket` for the players' private table."""

    key: PlayerKey
