"""Decides whose task gets the next free worker. It has no clock, and starts nothing."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass


@dataclass(eq=False)
class _Usage:
    running: int = 0
    seconds: float = 0.0


@dataclass(eq=False)
class _Asker(_Usage):
    jobs: int = 0


class Job:
    """One thing that somebody asked for, such as a review. It is run as any number of tasks."""

    def __init__(self, asker: _Asker) -> None:
        self._asker = asker
        self._own = _Usage()

    @property
    def seconds(self) -> float:
        """How long its finished tasks took."""
        return self._own.seconds

    @property
    def rank(self) -> tuple[int, float, int, float]:
        """The job's priority, lowest first. It goes by asker, so more jobs earn no larger share."""
        return self._asker.running, self._asker.seconds, self._own.running, self._own.seconds

    def task_started(self) -> None:
        self._asker.running += 1
        self._own.running += 1

    def task_ended(self, seconds: float) -> None:
        for usage in (self._asker, self._own):
            usage.running -= 1
            usage.seconds += seconds


class FairShares:
    """Keeps account of the askers who have a job open."""

    def __init__(self) -> None:
        self._askers: dict[str, _Asker] = {}

    def open_jobs(self, asker: str | None = None) -> int:
        """How many jobs one asker has open, or everybody."""
        return sum(each.jobs for name, each in self._askers.items() if asker in (None, name))

    @contextmanager
    def job(self, asker: str) -> Iterator[Job]:
        # A newcomer starts level with the others. From nought, it could keep them all waiting.
        level = min((each.seconds for each in self._askers.values()), default=0.0)
        account = self._askers.setdefault(asker, _Asker(seconds=level))
        account.jobs += 1
        try:
            yield Job(account)
        finally:
            account.jobs -= 1
            if not account.jobs:
                del self._askers[asker]
