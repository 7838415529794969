"""Works out one round's review in short tasks, which the caller's `Runner` schedules."""

import asyncio
from collections.abc import Awaitable, Callable, MutableMapping
from functools import partial
from itertools import takewhile
from time import monotonic
from typing import Protocol, TypeVar

from cabo.coach.decisions import DecisionPoint
from cabo.coach.evaluation import Evaluation, Samples
from cabo.coach.jobs import Plan, review_chances, review_highlights, review_key_frames, review_step
from cabo.coach.onlooker import per_frame
from cabo.coach.review import Rated, lessons
from cabo.protocol.refusal import Refusal
from cabo.protocol.review import Analysis, Annotation, Review
from cabo.words import english, msg

T = TypeVar("T")


class Runner(Protocol):
    async def __call__(self, task: Callable[[], T], /) -> T: ...


class Judging:
    """The work on one decision, which every review that comes to that decision shares."""

    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self.so_far: Samples | None = None
        self.done: tuple[Evaluation, Annotation] | None = None


class Reviewing:
    def __init__(self, plan: Plan, shared: MutableMapping[bytes, Judging]) -> None:
        self.asked_at = monotonic()
        self.failure: Refusal | None = None
        self._plan = plan
        self._judgings = {at: shared.setdefault(key, Judging()) for at, key in plan.points.items()}
        self._frames: list[int] = []
        self._chances_at: dict[int, list[float]] = {}
        self._review: Review | None = None

    def analysis(self, have: int | None) -> Analysis:
        """The progress so far. Verdicts stop at the first gap, so `have` suits any node."""
        self.asked_at = monotonic()
        counts = sum(each.done is not None for each in self._judgings.values()), len(self._judgings)
        if self._review or have is None:
            return Analysis(*counts, self._review)
        return Analysis(*counts, None, [each for _, each in self._judged()[have:]], self._chances())

    async def judge(self, run: Runner, lanes: int, wanted: Callable[[], Awaitable[None]]) -> None:
        """`lanes` tasks may be under way at once. Each first waits until it is `wanted`."""

        async def rate(point: DecisionPoint) -> None:
            judging = self._judgings[point]
            while not judging.done:
                await wanted()
                async with judging.turn:
                    if not judging.done:
                        task = partial(review_step, self._plan.round_json, point, judging.so_far)
                        step = await run(task)
                        if isinstance(step, Samples):
                            judging.so_far = step
                        else:
                            judging.so_far, judging.done = None, step

        await _in_lanes(lanes, rate, list(self._judgings))

    async def work_out(
        self, run: Runner, lanes: int, wanted: Callable[[], Awaitable[None]]
    ) -> None:
        """The verdicts, and then the chart, which one seat's review goes without."""
        round_json = self._plan.round_json

        async def chart(frame: int) -> None:
            await wanted()
            self._chances_at[frame] = await run(partial(review_chances, round_json, frame))

        await self.judge(run, lanes, wanted)
        if self._plan.seat is None:
            self._frames = await run(partial(review_key_frames, round_json))
            await _in_lanes(lanes, chart, self._frames)
        judged = self._judged()
        rated = [Rated(at, found) for at, (found, _) in zip(self._judgings, judged, strict=True)]
        moments = await run(partial(review_highlights, round_json, rated))
        judgements = [each for _, each in judged]
        chosen = [lessons(judgements, seat) for seat in range(len(moments))]
        assumptions = english(msg("coach-assumptions"))
        self._review = Review(judgements, moments, assumptions, self._chances(), chosen)

    def _judged(self) -> list[tuple[Evaluation, Annotation]]:
        done = (each.done for each in self._judgings.values())
        return list(filter(None, takewhile(bool, done)))

    def _chances(self) -> list[list[float]]:
        ready = takewhile(self._chances_at.__contains__, self._frames)
        return per_frame(self._frames, [self._chances_at[frame] for frame in ready])


async def _in_lanes(lanes: int, do: Callable[[T], Awaitable[None]], items: list[T]) -> None:
    waiting = iter(items)

    async def lane() -> None:
        for each in waiting:
            await do(each)

    async with asyncio.TaskGroup() as group:
        for _ in range(lanes):
            group.create_task(lane())
