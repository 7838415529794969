"""Runs reviews as short tasks at low priority, and caches the latest."""

import asyncio
import logging
from collections import OrderedDict, deque
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Final, TypeVar
from weakref import WeakValueDictionary

from cabo.coach.jobs import plan_review
from cabo.coach.reviewing import Judging, Reviewing
from cabo.host.pool import Pool, TaskFailed
from cabo.protocol.refusal import Refusal
from cabo.protocol.review import Analysis
from cabo.words import msg

T = TypeVar("T")
log = logging.getLogger(__name__)

MAX_KEPT: Final = 200
MAX_JOBS: Final = 48
MAX_JOBS_AN_ASKER: Final = 16
ABANDONED_AFTER: Final = 15.0
"""Seconds without anyone asking how a review is going."""
MAX_SECONDS: Final = 15 * 60
"""The seconds of the workers' time that one review may use."""
# With no deadlines, a review that nobody asks about is paused instead, and so keeps its job.
PAUSED_AFTER: Final = 2.0
MAX_PAUSED: Final = MAX_JOBS_AN_ASKER // 2


async def run_once(pool: Pool, asker: str, work: Callable[[], T]) -> T:
    """Runs a job of one task, out of the asker's share."""
    if pool.shares.open_jobs() >= MAX_JOBS or pool.shares.open_jobs(asker) >= MAX_JOBS_AN_ASKER:
        raise Refusal("busy", msg("review-busy"), 503)
    try:
        with pool.shares.job(asker) as job:
            return await pool.run(work, job)
    except TaskFailed as error:
        log.warning("The coach couldn’t answer: %s", error)
        raise _failed() from None


class _Abandoned(Exception):
    """Nobody waits for the review any more."""


class _OverBudget(Exception):
    """The review has had all the time that one may have."""


class Reviewer:
    """Reviews are known by a hash of the posted record, so a table's players all share one."""

    def __init__(self, pool: Pool, deadlines: bool) -> None:
        self._pool = pool
        self._deadlines = deadlines
        self._asked = asyncio.Event()
        self._reviews: OrderedDict[bytes, Reviewing] = OrderedDict()
        self._running: dict[asyncio.Task[None], Reviewing] = {}
        self._ahead: deque[Reviewing] = deque(maxlen=MAX_JOBS_AN_ASKER)
        # A verdict is kept as long as any review that has it.
        self._judgings: WeakValueDictionary[bytes, Judging] = WeakValueDictionary()

    def progress(self, key: bytes, have: int | None) -> Analysis | None:
        """How far the review has got, if it is known. A failure is raised once, then forgotten."""
        reviewing = self._reviews.get(key)
        if reviewing is None:
            return None
        if reviewing.failure:
            del self._reviews[key]
            raise reviewing.failure
        self._reviews.move_to_end(key)
        self._asked.set()
        return reviewing.analysis(have)

    async def begin(
        self, key: bytes, body: bytes, asker: str, have: int | None, seat: int | None = None
    ) -> Analysis:
        plan = await run_once(self._pool, asker, partial(plan_review, body, seat))
        if begun_meanwhile := self.progress(key, have):
            return begun_meanwhile
        reviewing = self._reviews[key] = Reviewing(plan, self._judgings)
        if len(self._reviews) > (MAX_KEPT if self._deadlines else MAX_PAUSED):
            _, oldest = self._reviews.popitem(last=False)
            for task in [task for task, each in self._running.items() if each is oldest]:
                task.cancel()
        task = asyncio.create_task(self._run(key, reviewing, asker))
        self._running[task] = reviewing
        task.add_done_callback(self._running.pop)
        so_far = reviewing.analysis(have)
        if seat is not None and so_far.done == so_far.total:
            await asyncio.wait([task])
        return self.progress(key, have) or so_far

    async def judge_ahead(self, body: bytes, seat: int, asker: str) -> None:
        """Judges the seat's decisions in a round that is still going on, for its review to find."""
        plan = await run_once(self._pool, asker, partial(plan_review, body, seat))
        self._ahead.append(reviewing := Reviewing(plan, self._judgings))
        with self._pool.shares.job(asker) as job:
            await reviewing.judge(partial(self._pool.run, job=job), 1, partial(asyncio.sleep, 0))

    def clear(self) -> None:
        """Drops the cached reviews, which hold names. One under way is first left to be read."""
        self._ahead.clear()
        loop = asyncio.get_running_loop()

        def drop_later(key: bytes, _: object) -> None:
            loop.call_later(ABANDONED_AFTER, lambda: self._reviews.pop(key, None))

        tasks = {id(reviewing): task for task, reviewing in self._running.items()}
        for key, reviewing in list(self._reviews.items()):
            if task := tasks.get(id(reviewing)):
                task.add_done_callback(partial(drop_later, key))
            else:
                del self._reviews[key]

    def close(self) -> None:
        for task in self._running:
            task.cancel()

    async def _run(self, key: bytes, reviewing: Reviewing, asker: str) -> None:
        try:
            with self._pool.shares.job(asker) as job:

                async def wanted() -> None:
                    if not self._deadlines:
                        await self._until_wanted(reviewing)
                    elif monotonic() - reviewing.asked_at > ABANDONED_AFTER:
                        raise _Abandoned
                    elif job.seconds > MAX_SECONDS:
                        raise _OverBudget

                # One review leaves a worker free, so that the next asker needn't wait at all.
                lanes = max(1, self._pool.size - 1)
                await reviewing.work_out(partial(self._pool.run, job=job), lanes, wanted)
        except* _Abandoned:
            self._reviews.pop(key, None)
        except* _OverBudget:
            reviewing.failure = Refusal("failed", msg("review-too-slow"), 500)
        except* Exception:
            log.exception("A review failed")
            reviewing.failure = _failed()

    async def _until_wanted(self, reviewing: Reviewing) -> None:
        while monotonic() - reviewing.asked_at > PAUSED_AFTER:
            self._asked.clear()
            await self._asked.wait()


def _failed() -> Refusal:
    return Refusal("failed", msg("review-failed"), 500)
