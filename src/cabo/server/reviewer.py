"""Analyses rounds behind live play, and keeps the latest reviews."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import BrokenExecutor
from functools import partial
from time import monotonic
from typing import Final, TypeVar

from cabo.coach.decisions import Decision
from cabo.coach.odds import Odds, weigh
from cabo.coach.review import review
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Analysis
from cabo.server.context import Rejection
from cabo.server.workers import Pool

log = logging.getLogger(__name__)

MAX_KEPT: Final = 200
MAX_RUNNING: Final = 16
ABANDONED_AFTER: Final = 15.0
"""Seconds without anyone asking how an analysis is going."""
MAX_WAITING: Final = 32
JOB_TIMEOUT: Final = 60.0
"""Seconds. Under some house rules no round ever ends, and one decision would take minutes."""

T = TypeVar("T")


class _Job:
    def __init__(self, total: int) -> None:
        self.analysis = Analysis(0, total, None)
        self.asked_at = monotonic()
        self.failed = False


class Reviewer:
    """Analyses take turns a decision at a time, and leave one worker for replays and hints."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._jobs: OrderedDict[bytes, _Job] = OrderedDict()
        self._running: set[asyncio.Task[None]] = set()
        self._lanes = pool.size - 1
        self._turn = asyncio.Semaphore(self._lanes)

    def check_room(self) -> None:
        if len(self._running) >= MAX_RUNNING:
            raise _busy()

    async def run(self, job: Callable[[], T]) -> T:
        if self._pool.jobs >= MAX_WAITING:
            raise _busy()
        try:
            return await asyncio.wait_for(self._pool.run(job), JOB_TIMEOUT)
        except TimeoutError:
            self._pool.stop()
            raise _failed() from None
        except BrokenExecutor:
            raise _failed() from None

    def progress(self, key: bytes) -> Analysis | None:
        job = self._jobs.get(key)
        if job is None:
            return None
        if job.failed:
            del self._jobs[key]
            raise _failed()
        job.asked_at = monotonic()
        self._jobs.move_to_end(key)
        return job.analysis

    def begin(
        self, key: bytes, decisions: list[Decision], names: list[str], outcome: Outcome | None
    ) -> Analysis:
        if begun := self.progress(key):
            return begun
        self.check_room()
        job = self._jobs[key] = _Job(len(decisions))
        if len(self._jobs) > MAX_KEPT:
            self._jobs.popitem(last=False)
        task = asyncio.create_task(self._analyse(key, job, decisions, names, outcome))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return job.analysis

    def close(self) -> None:
        for task in self._running:
            task.cancel()

    async def _analyse(
        self,
        key: bytes,
        job: _Job,
        decisions: list[Decision],
        names: list[str],
        outcome: Outcome | None,
    ) -> None:
        odds: dict[int, Odds] = {}
        waiting = enumerate(decisions)

        async def lane() -> None:
            for index, decision in waiting:
                async with self._turn:
                    if monotonic() - job.asked_at > ABANDONED_AFTER:
                        return
                    odds[index] = await self.run(partial(weigh, decision))
                job.analysis.done += 1

        try:
            async with asyncio.TaskGroup() as lanes:
                for _ in range(self._lanes):
                    lanes.create_task(lane())
            if len(odds) < len(decisions):
                self._jobs.pop(key, None)
                return
            weighed = [(decision, odds[index]) for index, decision in enumerate(decisions)]
            job.analysis.review = await self.run(partial(review, weighed, names, outcome))
        except Exception:
            log.exception("An analysis failed")
            job.failed = True


def _busy() -> Rejection:
    return Rejection(503, "busy", "The coach is busy with other rounds. Try again in a minute.")


def _failed() -> Rejection:
    return Rejection(500, "failed", "The coach couldn’t finish that. Try again.")
