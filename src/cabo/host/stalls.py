"""Notices that the whole process has stood still, as when it is stopped or its machine paused."""

import asyncio
from collections.abc import Callable
from time import monotonic
from typing import Final

CHECK_EVERY: Final = 1.0
STALL: Final = 4.0


class StallDetector:
    def __init__(self, after_stall: Callable[[], None]) -> None:
        self._after_stall = after_stall
        self._checked = monotonic()
        self._timer = asyncio.get_running_loop().call_later(CHECK_EVERY, self._tick)

    def check(self) -> None:
        """Call before acting on a deadline, since that may come before the next tick."""
        before, self._checked = self._checked, monotonic()
        if self._checked - before > STALL:
            self._after_stall()

    def close(self) -> None:
        self._timer.cancel()

    def _tick(self) -> None:
        self._timer = asyncio.get_running_loop().call_later(CHECK_EVERY, self._tick)
        self.check()
