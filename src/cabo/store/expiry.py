"""Deletes the tables that have long been idle, as a server's store must."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Sequence
from math import inf
from time import monotonic
from typing import Final, NamedTuple

from cabo.store.base import Store
from cabo.store.clock import Elapsed

SURVEY_PAGE: Final = 200


class TableHead(NamedTuple):
    code: str
    seq: int
    """The table's last."""
    measured: float | None
    presumed: float | None
    """The `Elapsed` when that entry was first noted as the last, if it has been."""


class ExpiringStore(Store):
    def __init__(self) -> None:
        super().__init__()
        self._measuring_since: float | None = None
        """Where `Elapsed.measured` was zero, on this process's monotonic clock."""
        self._expiry_due = -inf
        self._entries_surveyed = 0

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

    @abstractmethod
    async def _read_clock(self) -> tuple[float, float, float, float]:
        """The date now and the one that was stored, in Unix seconds, and the stored `Elapsed`."""

    @abstractmethod
    async def _write_clock(self, date: float, elapsed: Elapsed) -> None: ...

    @abstractmethod
    async def _survey(self, after: str) -> list[TableHead]:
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
