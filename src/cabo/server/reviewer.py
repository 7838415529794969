"""Works reviews out in short tasks behind live play, and keeps the latest."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from time import monotonic
from typing import Concatenate, Final, ParamSpec, TypeVar

from cabo.coach.decisions import DecisionPoint
from cabo.coach.evaluation import Evaluation, Samples
from cabo.coach.onlooker import held
from cabo.coach.review import Rated
from cabo.protocol.review import Analysis, Annotation, Review
from cabo.server.context import Rejection
from cabo.server.pool import Pool, TaskFailed
from cabo.server.review_jobs import (
    plan_review,
    review_chances,
    review_highlights,
    review_key_frames,
    review_step,
)
from cabo.server.shares import Job
from cabo.words import english, msg

K = TypeVar("K")
P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger(__name__)

MAX_KEPT: Final = 200
MAX_JOBS: Final = 48
MAX_JOBS_AN_ASKER: Final = 16
ABANDONED_AFTER: Final = 15.0
"""Seconds without anyone asking how a review is going."""
MAX_SECONDS: Final = 15 * 60
"""Of the workers' time, for one review."""


async def run_once(pool: Pool, asker: str, work: Callable[[], T]) -> T:
    """Runs a job of one task, out of the asker's share."""
    if pool.shares.open_jobs() >= MAX_JOBS or pool.shares.open_jobs(asker) >= MAX_JOBS_AN_ASKER:
        raise Rejection(503, "busy", msg("review-busy"))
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


class _Reviewing:
    """One round's review, under way or done."""

    def __init__(self, pool: Pool, round_json: bytes, points: list[DecisionPoint]) -> None:
        self.asked_at = monotonic()
        self.failure: Rejection | None = None
        self._pool = pool
        self._round_json = round_json
        self._points = points
        self._frames: list[int] = []
        self._rated: dict[DecisionPoint, tuple[Evaluation, Annotation]] = {}
        self._chances_at: dict[int, list[float]] = {}
        self._review: Review | None = None

    def analysis(self, have: int | None) -> Analysis:
        """What is ready is given up to the first gap, so that `have` means the same on any node."""
        counts = len(self._rated), len(self._points)
        if self._review or have is None:
            return Analysis(*counts, self._review)
        return Analysis(*counts, None, self._annotations()[have:], self._chances())

    async def work_out(self, job: Job) -> None:
        self._frames = await self._run(job, review_key_frames)
        # In the order of play, so that the chart and its verdicts grow together.
        work: list[int | DecisionPoint] = [*self._frames, *self._points]
        waiting = iter(sorted(work, key=_frame_of))

        async def lane() -> None:
            for each in waiting:
                if isinstance(each, int):
                    self._chances_at[each] = await self._run(job, review_chances, each)
                else:
                    self._rated[each] = await self._rate(job, each)

        # One review leaves a worker free, so that the next asker needn't wait at all.
        async with asyncio.TaskGroup() as lanes:
            for _ in range(max(1, self._pool.size - 1)):
                lanes.create_task(lane())
        rated = [Rated(point, self._rated[point][0]) for point in self._points]
        moments = await self._run(job, review_highlights, rated)
        assumptions = english(msg("coach-assumptions"))
        self._review = Review(self._annotations(), moments, assumptions, self._chances())

    def _annotations(self) -> list[Annotation]:
        return [annotation for _, annotation in _ready(self._points, self._rated)]

    def _chances(self) -> list[list[float]]:
        return held(self._frames, _ready(self._frames, self._chances_at))

    async def _rate(self, job: Job, point: DecisionPoint) -> tuple[Evaluation, Annotation]:
        step = await self._run(job, review_step, point, None)
        while isinstance(step, Samples):
            step = await self._run(job, review_step, point, step)
        return step

    async def _run(
        self, job: Job, task: Callable[Concatenate[bytes, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        if monotonic() - self.asked_at > ABANDONED_AFTER:
            raise _Abandoned
        if job.seconds > MAX_SECONDS:
            raise _OverBudget
        return await self._pool.run(partial(task, self._round_json, *args, **named), job)


def _frame_of(work: int | DecisionPoint) -> int:
    return work if isinstance(work, int) else work.action


def _ready(order: list[K], found: dict[K, T]) -> list[T]:
    return [found[key] for key in takewhile(found.__contains__, order)]


class Reviewer:
    """Reviews are known by a hash of the posted record, so a table's players all share one."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._reviews: OrderedDict[bytes, _Reviewing] = OrderedDict()
        self._running: set[asyncio.Task[None]] = set()

    def progress(self, key: bytes, have: int | None) -> Analysis | None:
        """A failure is told once, so that asking again is trying again."""
        reviewing = self._reviews.get(key)
        if reviewing is None:
            return None
        if reviewing.failure:
            del self._reviews[key]
            raise reviewing.failure
        reviewing.asked_at = monotonic()
        self._reviews.move_to_end(key)
        return reviewing.analysis(have)

    async def begin(self, key: bytes, body: bytes, asker: str, have: int | None) -> Analysis:
        round_json, points = await run_once(self._pool, asker, partial(plan_review, body))
        if begun_meanwhile := self.progress(key, have):
            return begun_meanwhile
        reviewing = self._reviews[key] = _Reviewing(self._pool, round_json, points)
        if len(self._reviews) > MAX_KEPT:
            self._reviews.popitem(last=False)
        task = asyncio.create_task(self._run(key, reviewing, asker))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return reviewing.analysis(have)

    def close(self) -> None:
        for task in self._running:
            task.cancel()

    async def _run(self, key: bytes, reviewing: _Reviewing, asker: str) -> None:
        try:
            with self._pool.shares.job(asker) as job:
                await reviewing.work_out(job)
        except* _Abandoned:
            self._reviews.pop(key, None)
        except* _OverBudget:
            reviewing.failure = Rejection(500, "failed", msg("review-too-slow"))
        except* Exception:
            log.exception("A review failed")
            reviewing.failure = _failed()


def _failed() -> Rejection:
    return Rejection(500, "failed", msg("review-failed"))
