"""What every store does."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic
from typing import Final, NamedTuple, Protocol

from cabo.store.clock import Elapsed

log = logging.getLogger(__name__)

Row = tuple[int, bytes]
"""An entry's `seq` and body."""

Append = tuple[str, int, bytes, str | None]
"""A table's code, and an entry's `seq`, body and mark."""

Report = Callable[[Exception | None], None]
"""Told None once an entry is durable, or else its `Conflict` or `StoreError`."""

MAX_BATCH: Final = 500
SURVEY_PAGE: Final = 200


class Dated(NamedTuple):
    seq: int
    body: bytes
    mark: str | None
    at: int
    """When it was stored, in Unix seconds."""


class Surveyed(NamedTuple):
    code: str
    seq: int
    """The table's last."""
    measured: float | None
    presumed: float | None
    """The `Elapsed` when that entry was first noted as the last, if it has been."""


class StoreError(Exception):
    """The database can't be opened, read or written. The message is fit to show."""


class Conflict(Exception):
    """That `seq` isn't the table's next, or that mark is taken."""


@dataclass(slots=True)
class Tally:
    """What a store has done since it was opened."""

    entries: int = 0
    conflicts: int = 0
    failures: int = 0
    commits: int = 0
    commit_seconds: float = 0.0
    failed_at: float = -inf


class Store(ABC):
    """Appends from all tables share commits: whatever arrives during one goes into the next."""

    gather_for = 0.0
    """When several tables are writing, the least time from one commit to the next."""

    def __init__(self) -> None:
        self.tally = Tally()
        self.nodes: Nodes | None = None
        """None if the database serves one process only."""
        self._waiting: list[Append] = []
        self._reports: list[Report] = []
        self._flushing: asyncio.Task[None] | None = None
        self._measuring_since: float | None = None
        """Where `Elapsed.measured` was zero, on this process's monotonic clock."""
        self._expiry_due = -inf
        self._entries_surveyed = 0

    def submit(self, append: Append, report: Report) -> None:
        """Puts an entry in the next commit. A checkpoint has a mark, unique among all tables."""
        self._waiting.append(append)
        self._reports.append(report)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())

    def append(
        self, code: str, seq: int, body: bytes, mark: str | None = None
    ) -> asyncio.Future[None]:
        """`submit`, to be awaited."""
        done = asyncio.get_running_loop().create_future()
        self.submit((code, seq, body, mark), partial(settle, done))
        return done

    @abstractmethod
    async def load(self, code: str) -> list[Row]:
        """The table's last checkpoint and all after it. Empty if there is no such table."""

    @abstractmethod
    async def read(self, code: str, first: int, last: int | None = None) -> list[Row]:
        """Entries from `first` to `last`, or to the end."""

    @abstractmethod
    async def find(self, mark: str) -> tuple[str, int, int] | None:
        """A checkpoint's table, its `seq`, and the last `seq` before the next checkpoint."""

    @abstractmethod
    async def history(self, code: str, first: int, most: int) -> list[Dated]:
        """Up to `most` entries, from `first` on."""

    @abstractmethod
    async def ledger_part(self, code: str, part: int) -> bytes | None:
        """A ledger is whatever has been worked out from a table's log, and is deleted with it."""

    @abstractmethod
    async def keep_ledger(self, code: str, parts: Mapping[int, bytes]) -> None:
        """Stores all of these parts or none, over any that are there."""

    async def expire(
        self, idle_seconds: float, allowed: Callable[[str], Awaitable[float]] | None = None
    ) -> list[str]:
        """Deletes the tables that have had no entry for this long, and returns their codes.

        `allowed` is asked about each of them first, and may give it more seconds.
        """
        entries = self.tally.entries
        if self.nodes and entries == self._entries_surveyed and monotonic() < self._expiry_due:
            # A hosted database sleeps when it is left alone, and charges for being woken.
            return []
        now = await self._advance_clock()
        deleted, after, soonest = [], "", inf
        # A page read and a table deleted at a time, so that live tables get their turns.
        while page := await self._survey(after):
            if changed := [(each.code, each.seq) for each in page if each.measured is None]:
                await self._note_idle(changed, now)
            for code, seq, measured, presumed in page:
                idle = 0 if measured is None else now.since(Elapsed(measured, presumed or 0))
                limit = await allowed(code) if allowed and idle >= idle_seconds else idle_seconds
                if idle < limit:
                    soonest = min(soonest, limit - idle)
                elif await self._delete_if_last(code, seq):
                    deleted.append(code)
            after = page[-1].code
        self._entries_surveyed, self._expiry_due = entries, monotonic() + soonest
        return deleted

    async def close(self) -> None:
        """Finishes the appends in flight."""
        if self._flushing:
            await self._flushing

    @abstractmethod
    async def _commit(self, batch: Sequence[Append]) -> Sequence[bool]:
        """Which of them landed. Raises `StoreError` if none did."""

    @abstractmethod
    async def _read_clock(self) -> tuple[float, float, float, float]:
        """The date now and the one that was stored, in Unix seconds, and the stored `Elapsed`."""

    @abstractmethod
    async def _write_clock(self, date: float, elapsed: Elapsed) -> None: ...

    @abstractmethod
    async def _survey(self, after: str) -> list[Surveyed]:
        """The next `SURVEY_PAGE` tables, in order of code."""

    @abstractmethod
    async def _note_idle(self, heads: Sequence[tuple[str, int]], since: Elapsed) -> None:
        """Records that each of these tables had reached that `seq` by this time."""

    @abstractmethod
    async def _delete_if_last(self, code: str, seq: int) -> bool:
        """Deletes the table, unless it has had an entry after `seq`."""

    async def _advance_clock(self) -> Elapsed:
        date, last_date, measured, presumed = await self._read_clock()
        ticks, since = monotonic(), self._measuring_since
        # Less whatever other nodes have added meanwhile.
        uncounted = 0 if since is None else ticks - since - measured
        now = Elapsed(measured, presumed).after(date - last_date, uncounted)
        await self._write_clock(date, now)
        self._measuring_since = ticks - now.measured
        return now

    async def _flush(self) -> None:
        tally = self.tally
        while self._waiting:
            batch, self._waiting = self._waiting[:MAX_BATCH], self._waiting[MAX_BATCH:]
            reports, self._reports = self._reports[:MAX_BATCH], self._reports[MAX_BATCH:]
            started = monotonic()
            errors: list[Exception | None]
            try:
                landed = await self._commit(batch)
            except StoreError as error:
                errors = [StoreError(*error.args) for _ in batch]
                tally.failures += len(batch)
                tally.failed_at = started
            else:
                errors = [None if each else Conflict() for each in landed]
                tally.entries += sum(landed)
                tally.conflicts += len(batch) - sum(landed)
            tally.commits += 1
            tally.commit_seconds += monotonic() - started
            crowded = len(batch) > 1 or bool(self._waiting)
            for report, problem in zip(reports, errors, strict=True):
                try:
                    report(problem)
                except Exception:
                    # One table's fault mustn't stop the others' commits.
                    log.exception("A commit couldn’t be reported")
            if crowded:
                await asyncio.sleep(started + self.gather_for - monotonic())
        self._flushing = None


class Watcher(Protocol):
    """Hears what the other nodes do."""

    def appended(self, code: str) -> None:
        """The table's log has changed."""

    def attended(self, code: str) -> None:
        """Someone has come to the table, or gone."""

    def reconnected(self) -> None:
        """The database is back, and anything may have happened meanwhile."""


class Nodes(ABC):
    """This node's dealings with the others that share its database."""

    watcher: Watcher | None = None

    @property
    @abstractmethod
    def connected(self) -> bool:
        """False from losing the database until the watcher is told that it is back.

        A node with no players doesn't miss the database until it next has a use for it.
        """

    @property
    @abstractmethod
    def readable(self) -> bool:
        """False while reads fail, as when the database has no connection to spare."""

    @property
    @abstractmethod
    def writable(self) -> bool:
        """False while writes hang, as when a synchronous standby has gone."""

    @abstractmethod
    def attend(self, code: str, members: frozenset[int]) -> None:
        """Tells the others who is at the table through this node, for as long as it lives."""

    @abstractmethod
    async def attendance(self, code: str) -> frozenset[int]:
        """Who is at the table through other nodes."""

    @abstractmethod
    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """Each table's last `seq`, or 0 if it is gone."""


def settle(awaited: asyncio.Future[None], problem: Exception | None) -> None:
    """Passes a report on to whoever awaits it, unless they have had one or given up."""
    if awaited.done():
        return
    if problem:
        awaited.set_exception(problem)
    else:
        awaited.set_result(None)


def pending(steps: Sequence[Sequence[str]], version: int) -> list[str]:
    """The statements that take a schema from `version` to the last of the migration `steps`."""
    if version > len(steps):
        raise StoreError(
            f"a newer Cabo wrote it (schema {version}, and this one knows {len(steps)})"
        )
    return [statement for step in steps[version:] for statement in step]
