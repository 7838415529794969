"""Keeps the bots' thinking, hints and reviews off the event loop, and out of each other's way."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Final

from cabo.cores import usable_cores
from cabo.engine.actions import Action
from cabo.server.pool import Pool, TaskFailed
from cabo.table.bot_turns import LEAST_EFFORT, SEARCHING_LEVEL, Question

log = logging.getLogger(__name__)

HINT_WORKERS: Final = 2
REVIEW_NICENESS: Final = 10
# A search makes do with what fits in this many seconds. Uncompiled, a laptop may not fit it all.
SEARCH_FOR: Final = 2.0
SEARCH_ATTEMPTS: Final = 2

# The seconds that one task may take.
SEARCH_TIMEOUT: Final = 10.0
HINT_TIMEOUT: Final = 30.0
REVIEW_TIMEOUT: Final = 60.0


class Workers:
    """Heuristics take microseconds and get a thread. Everything else gets processes.

    Each kind of work has its own, so a move or a hint never queues behind a review. Reviews also
    run at a low priority, so the system gives them only what the rest leave.
    """

    def __init__(self) -> None:
        self.size = max(1, min(8, usable_cores() - 1))
        self.searches = Pool(self.size, SEARCH_TIMEOUT)
        self.hints = Pool(HINT_WORKERS, HINT_TIMEOUT)
        self.reviews = Pool(self.size + 1, REVIEW_TIMEOUT, REVIEW_NICENESS)
        self._thread = ThreadPoolExecutor(1, "cabo-bot")
        self._spare = ThreadPoolExecutor(1, "cabo-search")

    @property
    def searching(self) -> int:
        return self.searches.tasks

    async def ask(self, question: Question) -> Action | None:
        loop = asyncio.get_running_loop()
        if question.level != SEARCHING_LEVEL or question.snap_only:
            return await loop.run_in_executor(self._thread, question.answer)
        # Rounds are rated by the bot's level, so under load it waits its turn and still searches.
        search = partial(question.answer, seconds=SEARCH_FOR)
        for _ in range(SEARCH_ATTEMPTS):
            effort = max(LEAST_EFFORT, min(1.0, self.size / (self.searching + 1)))
            try:
                return await self.searches.run(partial(search, effort=effort))
            except TaskFailed as error:
                log.warning("A search didn’t finish, and starts again: %s", error)
        # Where no worker will run, slowing the other tables is the lesser harm.
        return await loop.run_in_executor(self._spare, partial(search, effort=LEAST_EFFORT))

    def close(self) -> None:
        for thread in (self._thread, self._spare):
            thread.shutdown(cancel_futures=True)
        for pool in (self.searches, self.hints, self.reviews):
            pool.close()
