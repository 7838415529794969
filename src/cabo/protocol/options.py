"""How a table is run, apart from the rules of the game."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

Level = Literal["novice", "casual", "steady", "expert"]

Role = Literal["person", "program", "screen"]
"""A program is someone's own bot, on a socket. A screen only ever watches."""

Reaction = Literal["clap", "laugh", "wow", "think", "oops", "fire"]

Speed = Literal["slow", "normal", "quick"]

USUAL_HOLD_S: Final = 2.0


class Options(Struct, frozen=True):
    hold_s: Annotated[float, Meta(ge=1, le=10)] = USUAL_HOLD_S
    """The time to snap. Left at 2, it follows `speed`, and is shorter for one person with bots."""
    relaxed: bool = False
    """No race: play waits for every pass, and snaps rank in seat order after the discarder."""
    clock_s: Annotated[int, Meta(ge=10, le=600)] | Literal["auto", "off"] = "auto"
    """The clock on every wait. "auto" is 60 s when two or more people play, else off."""
    strict: bool = False
    """Targets aren't lit, and where the rules penalise misuse, it happens."""
    memory_aid: bool = False
    """Whether players may keep the cards that they know face up."""
    locked: bool = False
    speed: Speed = "normal"
    """How fast the bots play, and how long the usual hold lasts."""
