"""Quick play: strangers whom the queue has seated, at a table that has no host."""

from cabo.protocol.messages import ModeView
from cabo.table.modes.mode import Mode


class Quick(Mode, frozen=True):
    # It moves the server's ratings, so the table's standings keep no second set.
    allows = ModeView("quick", aids=False, joinable=False, counts=False, strangers=True)

    def goes_on(self, most_wins: int) -> bool:
        return True
