"""Works out one round's review in short tasks, which the caller's `Runner` schedules."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from time import monotonic
from typing import Protocol, TypeVar

from cabo.coach.decisions import DecisionPoint
from cabo.coach.evaluation import Evaluation, Samples
from cabo.coach.jobs import review_chances, review_highlights, review_key_frames, review_step
from cabo.coach.onlooker import per_frame
from cabo.coach.review import Rated
from cabo.protocol.refusal import Refusal
from cabo.protocol.review import Analysis, Annotation, Review
from cabo.words import english, msg

K = TypeVar("K")
T = TypeVar("T")


class Runner(Protocol):
    async def __call__(self, task: Callable[[], T], /) -> T: ...


class Reviewing:
    def __init__(self, round_json: bytes, points: list[DecisionPoint]) -> None:
        """Takes what `plan_review` returns."""
        self.asked_at = monotonic()
        self.failure: Refusal | None = None
        self._round_json = round_json
        self._points = points
        self._frames: list[int] = []
        self._rated: dict[DecisionPoint, tuple[Evaluation, Annotation]] = {}
        self._chances_at: dict[int, list[float]] = {}
        self._review: Review | None = None

    def analysis(self, have: int | None) -> Analysis:
        """The progress so far. Verdicts stop at the first gap, so `have` suits any node."""
        self.asked_at = monotonic()
        counts = len(self._rated), len(self._points)
        if self._review or have is None:
            return Analysis(*counts, self._review)
        return Analysis(*counts, None, self._annotations()[have:], self._chances())

    async def work_out(self, run: Runner, lanes: int = 1) -> None:
        """`lanes` is how many tasks may be under way at once."""
        round_json = self._round_json

        async def rate(point: DecisionPoint) -> tuple[Evaluation, Annotation]:
            step = await run(partial(review_step, round_json, point, None))
            while isinstance(step, Samples):
                step = await run(partial(review_step, round_json, point, step))
            return step

        self._frames = await run(partial(review_key_frames, round_json))
        # In the order of play, so that the chart and its verdicts grow together.
        work: list[int | DecisionPoint] = [*self._frames, *self._points]
        waiting = iter(sorted(work, key=_frame_of))

        async def lane() -> None:
            for each in waiting:
                if isinstance(each, int):
                    self._chances_at[each] = await run(partial(review_chances, round_json, each))
                else:
                    self._rated[each] = await rate(each)

        async with asyncio.TaskGroup() as group:
            for _ in range(lanes):
                group.create_task(lane())
        rated = [Rated(point, self._rated[point][0]) for point in self._points]
        moments = await run(partial(review_highlights, round_json, rated))
        assumptions = english(msg("coach-assumptions"))
        self._review = Review(self._annotations(), moments, assumptions, self._chances())

    def _annotations(self) -> list[Annotation]:
        return [annotation for _, annotation in _ready(self._points, self._rated)]

    def _chances(self) -> list[list[float]]:
        return per_frame(self._frames, _ready(self._frames, self._chances_at))


def _frame_of(work: int | DecisionPoint) -> int:
    return work if isinstance(work, int) else work.action


def _ready(order: list[K], found: dict[K, T]) -> list[T]:
    return [found[key] for key in takewhile(found.__contains__, order)]
