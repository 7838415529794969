"""What is counted for one player."""

from msgspec import Struct

from cabo.engine.outcome import Outcome

_SUMS = (
    *("rounds", "wins", "matches", "match_wins", "sum_of_totals"),
    *("calls", "calls_won", "snaps_right", "snaps_wrong"),
)


class Snaps(Struct):
    """One seat's snaps in a round."""

    snaps_right: int = 0
    snaps_wrong: int = 0
    quickest_snap_ms: int | None = None

    def snapped_in(self, ms: int | None) -> None:
        if ms is not None and (self.quickest_snap_ms is None or ms < self.quickest_snap_ms):
            self.quickest_snap_ms = ms


class Figures(Snaps, kw_only=True):
    first_rating: int
    lowest_total: int
    highest_total: int
    rounds: int = 0
    wins: int = 0
    matches: int = 0
    match_wins: int = 0
    sum_of_totals: int = 0
    calls: int = 0
    calls_won: int = 0
    streak: int = 0
    best_streak: int = 0

    def add(self, seat: int, outcome: Outcome, snaps: Snaps, champions: list[int]) -> None:
        """Counts one round. `champions` is the match's winners, if the round ended one."""
        won, called, total = seat in outcome.winners, seat == outcome.caller, outcome.totals[seat]
        self.rounds += 1
        self.wins += won
        self.matches += bool(champions)
        self.match_wins += seat in champions
        self.sum_of_totals += total
        self.lowest_total = min(self.lowest_total, total)
        self.highest_total = max(self.highest_total, total)
        self.calls += called
        self.calls_won += called and won
        self.snaps_right += snaps.snaps_right
        self.snaps_wrong += snaps.snaps_wrong
        self.snapped_in(snaps.quickest_snap_ms)
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)

    def merge(self, later: "Figures") -> None:
        """Adds the figures that the same person earned under another name."""
        for name in _SUMS:
            setattr(self, name, getattr(self, name) + getattr(later, name))
        self.lowest_total = min(self.lowest_total, later.lowest_total)
        self.highest_total = max(self.highest_total, later.highest_total)
        self.snapped_in(later.quickest_snap_ms)
        self.streak = later.streak + (self.streak if later.streak == later.rounds else 0)
        self.best_streak = max(self.best_streak, later.best_streak, self.streak)
