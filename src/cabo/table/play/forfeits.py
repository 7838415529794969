"""Among strangers, whoever leaves the game to a stand-in loses it, however well that plays."""

from collections.abc import Sequence

from msgspec.structs import replace

from cabo.engine.outcome import Outcome
from cabo.table.log.entries import Member


def forfeiting(seats: Sequence[Member]) -> list[int]:
    """The seats that have a stand-in. If all do, those who have left, since somebody must win."""
    replaced = [seat for seat, member in enumerate(seats) if member.stand_in]
    left = [seat for seat in replaced if seats[seat].left]
    return next((gone for gone in (replaced, left) if len(gone) < len(seats)), [])


def after_forfeits(outcome: Outcome, forfeited: Sequence[int]) -> Outcome:
    """The outcome without these seats among its winners. The best of the rest may have to be."""
    points = {seat: each for seat, each in enumerate(outcome.points) if seat not in forfeited}
    if winners := [seat for seat in outcome.winners if seat in points]:
        return replace(outcome, winners=winners)
    lowest = [seat for seat in points if points[seat] == min(points.values())]
    return replace(outcome, winners=lowest, reason="forfeit")
