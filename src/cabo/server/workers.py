"""Runs the bots' thinking off the event loop."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing.connection import wait
from typing import Any, Final, TypeVar

from cabo.bots import decide
from cabo.engine.actions import Action
from cabo.table.bot_turns import Question

T = TypeVar("T")
log = logging.getLogger(__name__)

SEARCHING_LEVEL: Final = "expert"
QUICK_LEVEL: Final = "steady"
SEARCH_TIMEOUT: Final = 3.0
MAX_SEARCHES_A_WORKER: Final = 8
COACH_NICENESS: Final = 10


class Pool:
    """Processes for picklable jobs. They start when first needed."""

    def __init__(self, size: int, niceness: int = 0) -> None:
        self.size = size
        self._niceness = niceness
        self._executor: ProcessPoolExecutor | None = None
        self._jobs: set[Future[Any]] = set()

    @property
    def jobs(self) -> int:
        """Those waiting or running, even if nobody waits for the result any more."""
        return len(self._jobs)

    async def run(self, job: Callable[[], T]) -> T:
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(
                self.size, context, partial(_start_worker, self._niceness)
            )
        executor = self._executor
        try:
            future = executor.submit(job)
            self._jobs.add(future)
            future.add_done_callback(self._jobs.discard)
            return await asyncio.wrap_future(future)
        except BrokenExecutor:
            if self._executor is executor:
                self._executor = None
            raise

    def stop(self) -> None:
        """Ends every job at once. The next one starts new processes."""
        executor, self._executor = self._executor, None
        if executor:
            # Python has no public way to do this before 3.14.
            for process in list(executor._processes.values()):
                process.terminate()
            executor.shutdown()


class Workers:
    """Heuristics take microseconds and get a thread. Searches and the coach get processes."""

    def __init__(self) -> None:
        self.size = max(1, min(8, (os.cpu_count() or 1) - 1))
        self.searches = Pool(self.size)
        self.coach = Pool(self.size + 1, COACH_NICENESS)
        self._thread = ThreadPoolExecutor(1, "cabo-bot")

    @property
    def searching(self) -> int:
        return self.searches.jobs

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
                    search = self.searches.run(partial(think, SEARCHING_LEVEL, effort=effort))
                    return await asyncio.wait_for(search, SEARCH_TIMEOUT)
                except (TimeoutError, BrokenExecutor):
                    log.warning("A search didn’t finish, so its bot plays the quick move")
        return await asyncio.get_running_loop().run_in_executor(self._thread, think, level)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        self.searches.stop()
        self.coach.stop()


def _start_worker(niceness: int) -> None:
    if hasattr(os, "nice"):
        os.nice(niceness)
    # Ctrl-C is the server's to handle, and a killed server must leave no worker behind.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent
    wait([parent.sentinel])
    os._exit(0)
