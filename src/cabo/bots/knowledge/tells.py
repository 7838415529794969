"""Counts the public moves that give away how somebody plays."""

from typing import Final

_FADE: Final = 0.75


class Tells:
    """One player's counts. `counts` lists them, in the order that a `Profile` does."""

    def __init__(self) -> None:
        self.turns = 0
        self.calls = 0
        self.called_points = 0
        self.takes = 0
        self.high_takes = 0
        self.gambles = 0  # replaced a card that they hadn't seen
        self.kept_high = 0  # threw a known card that was above its cap
        self.overlooks = 0  # threw a known card that they could have snapped earlier
        self.misses = 0
        self.swaps = 0
        self.skipped_swaps = 0
        self.skipped_looks = 0

    def note(self, kind: str, power: str | None) -> None:
        if kind == "draw" or kind == "take":
            self.turns += 1
            self.takes += int(kind == "take")
        elif kind == "swap":
            self.swaps += 1
        elif kind == "miss" or kind == "mismatch" or kind == "misuse":
            self.misses += 1
        elif kind == "skip" and power != "look_own":
            self.skipped_looks += int(power == "look_other")
            self.skipped_swaps += int(power != "look_other")

    def added_to(self, profile: list[float]) -> list[float]:
        counts = self.counts()
        return [_FADE * old + counts[i] for i, old in enumerate(profile or [0.0] * len(counts))]

    def counts(self) -> list[int]:
        return [
            self.turns,
            self.calls,
            self.called_points,
            self.takes,
            self.high_takes,
            self.gambles,
            self.kept_high,
            self.overlooks,
            self.misses,
            self.swaps,
            self.skipped_swaps,
            self.skipped_looks,
        ]
