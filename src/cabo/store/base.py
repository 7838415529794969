"""The interface of a store. A mark is the id of a checkpoint, and other entries have none."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from math import inf
from time import monotonic, sleep
from typing import Final, NamedTuple, Protocol

Row = tuple[int, bytes]
"""An entry's `seq` and body."""

Append = tuple[str, int, bytes, str | None]
"""A table's code, and an entry's `seq`, body and mark."""

LedgerKeeper = Callable[[Mapping[int, bytes]], Awaitable[None]]

MAX_BATCH: Final = 500
# The entries in a commit from which it pays to read their messages together.
CROWD: Final = 8
NOT_UPGRADED: Final = (
    "another version of Cabo last served it. Use that version, or start this one’s server first"
)


class DatedRow(NamedTuple):
    seq: int
    body: bytes
    mark: str | None
    at: int
    """When it was stored, in Unix seconds."""


class StoreError(Exception):
    """The database can't be opened, read or written. The message is fit to show."""


class Conflict(Exception):
    """That `seq` isn't the table's next, or that mark is taken."""


@dataclass(slots=True)
class StoreCounts:
    """What a store has done since it was opened."""

    entries: int = 0
    conflicts: int = 0
    failures: int = 0
    commits: int = 0
    commit_seconds: float = 0.0
    failed_at: float = -inf


class Store(ABC):
    """Stores tables' logs. Appends that arrive during one commit all share the next."""

    gather_for = 0.0
    """When several tables are writing, the least time from one commit to the next."""

    def __init__(self) -> None:
        self.tally = StoreCounts()
        self.nodes: Nodes | None = None
        """None if the database serves one process only."""
        self._waiting: list[Append] = []
        self._reports: list[asyncio.Future[None]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._gathered_at = -inf

    def append(
        self, code: str, seq: int, body: bytes, mark: str | None = None
    ) -> asyncio.Future[None]:
        """Puts an entry in the next commit. A checkpoint has a mark, unique among all tables.

        The result is done once the entry is durable, or raises `Conflict` or `StoreError`.
        """
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((code, seq, body, mark))
        self._reports.append(done)
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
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
    async def history(self, code: str, first: int, most: int) -> list[DatedRow]:
        """Up to `most` entries, from `first` on."""

    @abstractmethod
    async def ledger_part(self, code: str, part: int) -> bytes | None:
        """One part of a table's ledger, which is worked out from its log and deleted with it."""

    @abstractmethod
    async def keep_ledger(self, code: str, parts: Mapping[int, bytes]) -> None:
        """Stores all of these parts or none, over any that are there."""

    async def ledger_keeper(self, code: str) -> LedgerKeeper:
        """A `keep_ledger` that stores nothing once the log is no longer as it is now.

        Otherwise a ledger that was under way would bring an erased name back.
        """
        return partial(self.keep_ledger, code)

    async def close(self) -> None:
        """Finishes the appends in flight."""
        if self._flushing:
            await self._flushing

    @abstractmethod
    async def _commit(self, batch: Sequence[Append]) -> Sequence[bool]:
        """Writes the batch, and says which entries were stored. Raises `StoreError` on failure."""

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
                settle(report, problem)
            if len(batch) >= CROWD and self.gather_for:
                await self._gather_at_once()
            elif crowded:
                await asyncio.sleep(max(0, started + self.gather_for - monotonic()))
        self._flushing = None

    async def _gather_at_once(self) -> None:
        """Stops the event loop until the next commit is due, and then lets it catch up.

        No move can be answered before that commit, and waking for each of a crowd's messages costs
        more than reading them together. A loop that has had no time to spare isn't stopped.
        """
        await _let_others_run()
        sleep(max(0, self._gathered_at + self.gather_for - monotonic()))  # noqa: ASYNC251
        self._gathered_at = monotonic()
        await _let_others_run()


async def _let_others_run() -> None:
    """Long enough for a message to be read, to wake its room, and to be appended."""
    for _ in range(4):
        await asyncio.sleep(0)


class Watcher(Protocol):
    """Hears what the other nodes do."""

    def appended(self, code: str) -> None:
        """The table's log has changed."""

    def presence_changed(self, code: str) -> None:
        """Someone has come to the table through another node, or gone."""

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
    def set_present(self, code: str, members: frozenset[int]) -> None:
        """Tells the others who is at the table through this node, for as long as it lives."""

    @abstractmethod
    async def present_elsewhere(self, code: str) -> frozenset[int]:
        """Who is at the table through other nodes."""

    @abstractmethod
    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        """Each table's last `seq`, or 0 if it is gone."""


def settle(awaited: asyncio.Future[None], problem: Exception | None) -> None:
    """Gives a future its result or exception, unless it is already done."""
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
