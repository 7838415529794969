"""Analyses rounds behind live play, and keeps the latest reviews."""

import asyncio
import logging
from collections import OrderedDict
from functools import partial
from time import monotonic
from typing import Final

from cabo.coach.decisions import Decision
from cabo.coach.odds import weigh
from cabo.coach.review import Weighed, review
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Analysis
from cabo.server.context import Rejection
from cabo.server.workers import Workers

log = logging.getLogger(__name__)

MAX_KEPT: Final = 200
MAX_RUNNING: Final = 16
ABANDONED_AFTER: Final = 15.0
"""Seconds without anyone asking how an analysis is going."""
_GIVE_WAY: Final = 0.02


class _Job:
    def __init__(self, total: int) -> None:
        self.analysis = Analysis(0, total, None)
        self.asked_at = monotonic()
        self.failed = False


class Reviewer:
    """Gives the pool one decision at a time, and only when no live search would have to share."""

    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._jobs: OrderedDict[bytes, _Job] = OrderedDict()
        self._running: set[asyncio.Task[None]] = set()
        # A lock is fair, so analyses take turns and a long one holds up no other.
        self._turn = asyncio.Lock()

    @property
    def full(self) -> bool:
        return len(self._running) >= MAX_RUNNING

    def progress(self, key: bytes) -> Analysis | None:
        job = self._jobs.get(key)
        if job is None:
            return None
        if job.failed:
            del self._jobs[key]
            raise Rejection(500, "failed", "The coach couldn’t finish this round. Try again.")
        job.asked_at = monotonic()
        self._jobs.move_to_end(key)
        return job.analysis

    def begin(
        self, key: bytes, decisions: list[Decision], names: list[str], outcome: Outcome | None
    ) -> Analysis:
        if begun := self.progress(key):
            return begun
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
        weighed: list[Weighed] = []
        try:
            for decision in decisions:
                async with self._turn:
                    # Polled, since live searches shouldn't have to know that anyone waits.
                    while self._workers.searching >= max(1, self._workers.size - 1):  # noqa: ASYNC110
                        await asyncio.sleep(_GIVE_WAY)
                    if monotonic() - job.asked_at > ABANDONED_AFTER:
                        self._jobs.pop(key, None)
                        return
                    weighed.append((decision, await self._workers.run(partial(weigh, decision))))
                job.analysis.done += 1
            job.analysis.review = await asyncio.to_thread(review, weighed, names, outcome)
        except Exception:
            log.exception("An analysis failed")
            job.failed = True
