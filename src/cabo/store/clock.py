"""Measures how long tables have been idle, so that a wrong date deletes nothing.

A date can't be trusted: a flat battery sets it to 1972, and a slip sets it a year ahead. So the
database adds up the time between one search for idle tables and the next. Time that a running
server has measured for itself counts in full. For the rest, as when a laptop was off, there is
only the date's word.
"""

from typing import Final, NamedTuple

LONGEST_GAP: Final = 7 * 24 * 60 * 60
"""The most that one change of date counts for, in either direction."""


class Elapsed(NamedTuple):
    """Seconds since the database began counting."""

    measured: float
    presumed: float

    def after(self, step: float, measured: float) -> "Elapsed":
        """Once the date has moved by `step`, while a server has `measured` so many seconds."""
        measured = max(0, min(step, measured))
        gap = max(-LONGEST_GAP, min(step - measured, LONGEST_GAP))
        return Elapsed(self.measured + measured, self.presumed + gap)

    def since(self, then: "Elapsed") -> float:
        """One gap is left out, since any one of them may be a wrong date."""
        presumed = max(0, self.presumed - then.presumed - LONGEST_GAP)
        return self.measured - then.measured + presumed
