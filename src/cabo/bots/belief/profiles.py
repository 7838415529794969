"""What the whole table knows from earlier rounds."""

from msgspec import Struct

from cabo.bots.knowledge.memory import Memory
from cabo.bots.knowledge.tells import Profile as Profile
from cabo.engine.events import Event
from cabo.engine.rules import Rules
from cabo.engine.state import NOBODY


class Past(Struct, frozen=True):
    profiles: list[Profile] = []
    """One for each seat, or none at all."""
    scores: list[int] | None = None
    """None unless the round is part of a match."""
    rounds: int = 0
    """How many rounds of the match have been played."""


def updated_profiles(before: list[Profile], rules: Rules, events: list[Event]) -> list[Profile]:
    """Each seat's profile, with one more round's events added."""
    memory = Memory(rules, len(before), NOBODY)
    memory.read(events)
    return [tells.added_to(old) for old, tells in zip(before, memory.tells, strict=True)]
