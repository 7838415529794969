"""Keeps the bots' thinking, hints and reviews off the event loop, and out of each other's way."""

import asyncio
import logging
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Final

from cabo.engine.actions import Action
from cabo.server.pool import Pool, TaskFailed
from cabo.table.bot_turns import SEARCHING_LEVEL, Question

log = logging.getLogger(__name__)

QUICK_LEVEL: Final = "steady"
MAX_SEARCHES_A_WORKER: Final = 8
HINT_WORKERS: Final = 2
REVIEW_NICENESS: Final = 10
# A worker is a new Python, and on a busy Windows machine takes longer to start than to search.
START_TIMEOUT: Final = 20.0

# The seconds that one task may take.
SEARCH_TIMEOUT: Final = 3.0
HINT_TIMEOUT: Final = 30.0
REVIEW_TIMEOUT: Final = 60.0


class Effort:
    """How much of a full search this machine has time for. Uncompiled, a laptop may not for all."""

    LEAST: Final = 0.1

    def __init__(self, aim: float) -> None:
        """`aim` is the seconds that the longest searches should take."""
        self.share = 1.0
        self._aim = aim

    def took(self, seconds: float) -> None:
        # It comes back slowly, since most searches end early and show nothing.
        change = self._aim / seconds if seconds > self._aim else 1.02
        self.share = max(self.LEAST, min(1.0, self.share * change))


class Workers:
    """Heuristics take microseconds and get a thread. Everything else gets processes.

    Each kind of work has its own, so a move or a hint never queues behind a review. Reviews also
    run at a low priority, so the system gives them only what the rest leave.
    """

    def __init__(self) -> None:
        self.size = max(1, min(8, (os.cpu_count() or 1) - 1))
        self.searches = Pool(self.size, SEARCH_TIMEOUT)
        self.hints = Pool(HINT_WORKERS, HINT_TIMEOUT)
        self.reviews = Pool(self.size + 1, REVIEW_TIMEOUT, REVIEW_NICENESS)
        self._thread = ThreadPoolExecutor(1, "cabo-bot")
        self._effort = Effort(SEARCH_TIMEOUT * 2 / 3)
        self._starting: asyncio.Task[None] | None = None

    @property
    def searching(self) -> int:
        return self.searches.tasks

    async def ask(self, question: Question) -> Action | None:
        think = question.answer
        level: str = question.level
        if level == SEARCHING_LEVEL and self._starting is None:
            self._starting = asyncio.create_task(self._start_searchers())
        if level == SEARCHING_LEVEL and self._starting and not question.snap_only:
            if not self._starting.done():
                await asyncio.shield(self._starting)
            # Under load the search thinks less, and at the worst not at all.
            level = QUICK_LEVEL
            if self.searching < self.size * MAX_SEARCHES_A_WORKER:
                effort = self._effort.share * min(1.0, self.size / (self.searching + 1))
                search, began = partial(think, SEARCHING_LEVEL, effort=effort), monotonic()
                try:
                    async with asyncio.timeout(SEARCH_TIMEOUT):
                        return await self.searches.run(search)
                except (TimeoutError, TaskFailed):
                    log.warning("A search didn’t finish, so its bot plays the quick move")
                    # With no queue to blame, its worker is being replaced by one that must start.
                    if self.searching <= self.size and self._starting.done():
                        self._starting = asyncio.create_task(self._start_searchers())
                finally:
                    self._effort.took(monotonic() - began)
        return await asyncio.get_running_loop().run_in_executor(self._thread, think, level)

    async def _start_searchers(self) -> None:
        with suppress(TimeoutError, TaskFailed):
            async with asyncio.timeout(START_TIMEOUT):
                await self.searches.run(int)

    def close(self) -> None:
        if self._starting:
            self._starting.cancel()
        self._thread.shutdown(cancel_futures=True)
        for pool in (self.searches, self.hints, self.reviews):
            pool.close()
