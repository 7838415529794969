"""Who plays with whom: like with like at first, and anybody once the wait grows."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from cabo.protocol import BOTS_OFFERED_AFTER_S, QUICK_SEATS
from cabo.store.quick import Seeker

# How far apart ratings may be: at once, and for each second of waiting.
NEAR: Final = 100
WIDENS_BY: Final = 30
# After this many seconds ratings don't matter, and two or three people are enough.
ANYBODY_AFTER: Final = 10
# Such a table starts only after a lull in arrivals, or it would leave out somebody a step behind.
LULL: Final = 3


class Match(NamedTuple):
    people: list[Seeker]
    bots: int


def match(asker: Seeker, others: Sequence[Seeker], *, wants_bots: bool) -> Match | None:
    """The table that the asker can have now, from the `others` who wait for the same rules."""

    def distance(other: Seeker) -> int:
        return abs(other.rating - asker.rating)

    patient = asker.waited < ANYBODY_AFTER
    suitable = [
        other
        for other in others
        if not patient or distance(other) <= NEAR + WIDENS_BY * min(asker.waited, other.waited)
    ]
    nearest = sorted(suitable, key=lambda other: (distance(other), -other.waited))
    people = [asker, *nearest[: QUICK_SEATS - 1]]
    empty = QUICK_SEATS - len(people)
    if not empty or (wants_bots and asker.waited >= BOTS_OFFERED_AFTER_S):
        return Match(people, empty)
    if nearest and not patient and all(each.waited >= LULL for each in people):
        return Match(people, 0)
    return None
