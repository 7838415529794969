"""Runs the bots' thinking off the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import wait
from typing import Final, TypeVar

from cabo.bots import decide
from cabo.engine.actions import Action
from cabo.table.bot_turns import Question

T = TypeVar("T")
log = logging.getLogger(__name__)

SEARCHING_LEVEL: Final = "expert"
QUICK_LEVEL: Final = "steady"
SEARCH_TIMEOUT: Final = 3.0
MAX_SEARCHES_A_WORKER: Final = 8


class Workers:
    """Heuristics take microseconds and get a thread. Searches get processes."""

    def __init__(self) -> None:
        self.size = max(1, min(8, (os.cpu_count() or 1) - 1))
        self.searching = 0
        self._thread = ThreadPoolExecutor(1, "cabo-bot")
        self._pool: ProcessPoolExecutor | None = None

    async def ask(self, question: Question) -> Action | None:
        think = partial(
            decide,
            view=question.view,
            events=question.events,
            seed=question.seed,
            snap_only=question.snap_only,
        )
        level: str = question.level
        if level == SEARCHING_LEVEL and not question.snap_only:
            # Under load the search thinks less, and at the worst not at all.
            level = QUICK_LEVEL
            if self.searching < self.size * MAX_SEARCHES_A_WORKER:
                effort = min(1.0, self.size / (self.searching + 1))
                try:
                    search = self.run(partial(think, SEARCHING_LEVEL, effort=effort))
                    return await asyncio.wait_for(search, SEARCH_TIMEOUT)
                except (TimeoutError, BrokenExecutor):
                    log.warning("A search didn’t finish, so its bot plays the quick move")
        return await asyncio.get_running_loop().run_in_executor(self._thread, think, level)

    async def run(self, job: Callable[[], T]) -> T:
        """Runs a picklable job in the process pool, which starts when first needed."""
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.size, context, _start_worker)
        pool = self._pool
        self.searching += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenExecutor:
            if self._pool is pool:
                self._pool = None
            raise
        finally:
            self.searching -= 1

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    # Ctrl-C is the server's to handle, and a killed server must leave no worker behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(0)
