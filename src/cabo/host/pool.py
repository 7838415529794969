"""Workers that are shared fairly, and that can stop one task without the others."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from time import monotonic
from typing import Any, Protocol, TypeVar

from cabo.host.scheduling import FairShares, Job

T = TypeVar("T")
Outcome = tuple[Any, Exception | None]
"""What some work returned, or else raised."""


class Worker(Protocol):
    """Runs one task at a time. Its waits raise `EOFError` or `OSError` if it has died."""

    async def begin(self, work: Callable[[], Any]) -> None: ...

    async def outcome(self, seconds: float) -> Outcome: ...

    def kill(self) -> None: ...


def attempt(work: Callable[[], Any]) -> Outcome:
    """What a worker does with each task."""
    try:
        return work(), None
    except Exception as error:
        return None, error


class TaskFailed(Exception):
    """The task ran out of time, or its worker died."""


@dataclass(eq=False)
class _Task:
    job: Job
    work: Callable[[], Any]
    timeout: float
    answer: asyncio.Future[Any]


class Pool:
    """The workers start when first needed.

    A task that is given up once it has begun runs on, since a new worker would cost more.
    """

    def __init__(self, new_worker: Callable[[], Worker], size: int, timeout: float) -> None:
        """`timeout` is the seconds that one task may run for."""
        self.size = size
        self.timeout = timeout
        self.shares = FairShares()
        self._new_worker = new_worker
        self._idle: list[Worker] = []
        self._renewals = 0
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
        self.renew()

    def renew(self) -> None:
        """Ends each worker once it is free, and with it whatever it has cached."""
        self._renewals += 1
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

    async def _on_a_worker(self, task: _Task) -> Outcome:
        while True:
            used, renewals = bool(self._idle), self._renewals
            worker, begun = self._idle.pop() if used else self._new_worker(), False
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
                if renewals == self._renewals:
                    self._idle.append(worker)
                else:
                    worker.kill()
                return outcome
