"""Worker processes that are shared fairly, and that can stop one task without the others."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any, TypeVar

from cabo.server.shares import Job, Shares
from cabo.server.worker import Worker

T = TypeVar("T")


class TaskFailed(Exception):
    """The task ran out of time, or its process died."""


@dataclass(eq=False)
class _Task:
    job: Job
    work: Callable[[], Any]
    timeout: float
    answer: asyncio.Future[Any]


class Pool:
    """The processes start when first needed.

    A task that is given up once it has begun runs on, since a new worker would cost more.
    """

    def __init__(self, size: int, timeout: float, niceness: int = 0) -> None:
        """`timeout` is the seconds that one task may run for."""
        self.size = size
        self.timeout = timeout
        self.shares = Shares()
        self._niceness = niceness
        self._idle: list[Worker] = []
        self._waiting: list[_Task] = []
        self._running: dict[_Task, asyncio.Task[None]] = {}

    @property
    def tasks(self) -> int:
        """How many are waiting or running."""
        return len(self._running) + sum(not task.answer.done() for task in self._waiting)

    async def run(self, work: Callable[[], T], job: Job | None = None) -> T:
        """Runs picklable `work` as a task of `job`. With no job, tasks go in order of arrival."""
        if job is None:
            with self.shares.job("") as own:
                return await self.run(work, own)
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Task(job, work, self.timeout, answer))
        self._dispatch()
        return await answer

    def close(self) -> None:
        """Ends every task at once."""
        for task in (*self._waiting, *self._running):
            task.answer.cancel()
        for running in self._running.values():
            running.cancel()
        while self._idle:
            self._idle.pop().kill()

    def _dispatch(self) -> None:
        self._waiting = [task for task in self._waiting if not task.answer.done()]
        while self._waiting and len(self._running) < self.size:
            task = min(self._waiting, key=lambda each: each.job.rank)
            self._waiting.remove(task)
            task.job.task_started()
            self._running[task] = asyncio.create_task(self._carry_out(task))

    async def _carry_out(self, task: _Task) -> None:
        began = monotonic()
        try:
            result, error = await self._on_a_worker(task)
        except Exception as cause:
            result, error = None, TaskFailed(repr(cause))
        del self._running[task]
        task.job.task_ended(monotonic() - began)
        if not task.answer.done():
            if error:
                task.answer.set_exception(error)
            else:
                task.answer.set_result(result)
        # Not at once: whoever was answered gets to queue their next task, and keep their place.
        asyncio.get_running_loop().call_soon(self._dispatch)

    async def _on_a_worker(self, task: _Task) -> tuple[Any, Exception | None]:
        while True:
            used = bool(self._idle)
            worker, begun = self._idle.pop() if used else Worker(self._niceness), False
            try:
                await worker.begin(task.work)
                begun = True
                outcome = await worker.outcome(task.timeout)
            except BaseException as error:
                worker.kill()
                # One that died while idle is no fault of this task's.
                if begun or not used or not isinstance(error, EOFError | OSError):
                    raise
            else:
                self._idle.append(worker)
                return outcome
