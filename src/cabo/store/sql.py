"""What the SQLite and PostgreSQL stores share: most queries, and deleting idle tables."""

from abc import abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from math import inf
from time import monotonic
from typing import Any, ClassVar, Final

from cabo.store.base import DatedRow, Row, Store
from cabo.store.clock import Elapsed

SURVEY_PAGE: Final = 200
# A page of tables, each with its last `seq`, and the `Elapsed` at which that was noted, if it was.
_LAST_ENTRIES: Final = """SELECT code, seq, measured, presumed FROM (
    SELECT code, (SELECT max(seq) FROM {cabo}entries WHERE code = e.code) AS seq FROM (
        SELECT DISTINCT code FROM {checkpoints}
        WHERE mark IS NOT NULL AND code > $1 ORDER BY code LIMIT $2) e) heads
    LEFT JOIN {cabo}idle USING (code, seq) ORDER BY code"""
_NOTE_IDLE: Final = """INSERT INTO {cabo}idle VALUES ($1, $2, $3, $4)
    ON CONFLICT (code) DO UPDATE SET seq = $2, measured = $3, presumed = $4"""


class SqlStore(Store):
    dialect: ClassVar[dict[str, str]]
    """What this database's SQL has for each `{name}` in the queries here."""

    def __init__(self) -> None:
        super().__init__()
        self._measuring_since: float | None = None
        """Where `Elapsed.measured` was zero, on this process's monotonic clock."""
        self._expiry_due = -inf
        self._entries_surveyed = 0

    async def load(self, code: str) -> list[Row]:
        return await self._select(
            """SELECT seq, body FROM {cabo}entries WHERE code = $1 AND seq >= (
                SELECT max(seq) FROM {checkpoints} WHERE code = $1 AND mark IS NOT NULL)
            ORDER BY seq""",
            code,
        )

    async def read(self, code: str, first: int, last: int | None = None) -> list[Row]:
        query = """SELECT seq, body FROM {cabo}entries
            WHERE code = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq"""
        return await self._select(query, code, first, 1 << 62 if last is None else last)

    async def find(self, mark: str) -> tuple[str, int, int] | None:
        found = await self._select(
            """SELECT code, seq, coalesce(
                (SELECT min(seq) - 1 FROM {cabo}entries
                 WHERE code = e.code AND seq > e.seq AND mark IS NOT NULL),
                (SELECT max(seq) FROM {cabo}entries WHERE code = e.code))
            FROM {cabo}entries e WHERE mark = $1""",
            mark,
        )
        return found[0] if found else None

    async def history(self, code: str, first: int, most: int) -> list[DatedRow]:
        query = """SELECT seq, body, mark, {stored_at} FROM {cabo}entries
            WHERE code = $1 AND seq >= $2 ORDER BY seq LIMIT $3"""
        return list(map(DatedRow._make, await self._select(query, code, first, most)))

    async def ledger_part(self, code: str, part: int) -> bytes | None:
        query = "SELECT body FROM {cabo}ledgers WHERE code = $1 AND part = $2"
        found = await self._select(query, code, part)
        return found[0][0] if found else None

    async def keep_ledger(self, code: str, parts: Mapping[int, bytes]) -> None:
        # In key order, so that two nodes can't deadlock.
        await self._write(
            """INSERT INTO {cabo}ledgers SELECT $1, $2, $3
            WHERE EXISTS (SELECT 1 FROM {cabo}entries WHERE code = $1)
            ON CONFLICT (code, part) DO UPDATE SET body = excluded.body""",
            [(code, *part) for part in sorted(parts.items())],
        )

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
        while page := await self._select(_LAST_ENTRIES, after, SURVEY_PAGE):
            if changed := [
                (code, seq, *now) for code, seq, measured, _ in page if measured is None
            ]:
                await self._write(_NOTE_IDLE, changed)
            for code, seq, measured, presumed in page:
                idle = 0 if measured is None else now.since(Elapsed(measured, presumed or 0))
                limit = await allowed(code) if allowed and idle >= idle_seconds else idle_seconds
                if idle < limit:
                    soonest = min(soonest, limit - idle)
                elif await self._delete_if_last(code, seq):
                    deleted.append(code)
            after = page[-1][0]
        self._entries_surveyed, self._expiry_due = entries, monotonic() + soonest
        return deleted

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await self._fetch(query.format_map(self.dialect), *values)

    async def _write(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        await self._execute_many(statement.format_map(self.dialect), rows)

    @abstractmethod
    async def _fetch(self, query: str, *values: object) -> list[Any]:
        """The rows of a query whose parameters are written `$1`, `$2` and so on."""

    @abstractmethod
    async def _execute_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        """Runs the statement for each row of parameters, in one transaction."""

    @abstractmethod
    async def _delete_if_last(self, code: str, seq: int) -> bool:
        """Deletes the table, unless it has had an entry after `seq`."""

    async def _advance_clock(self) -> Elapsed:
        # The database's date, since the nodes' may differ.
        query = "SELECT {now}, date, measured, presumed FROM {cabo}clock"
        ((date, last_date, measured, presumed),) = await self._select(query)
        ticks, since = monotonic(), self._measuring_since
        # Less whatever other nodes have added meanwhile.
        uncounted = 0 if since is None else ticks - since - measured
        now = Elapsed(measured, presumed).after(date - last_date, uncounted)
        update = "UPDATE {cabo}clock SET date = $1, measured = $2, presumed = $3"
        await self._write(update, [(date, *now)])
        self._measuring_since = ticks - now.measured
        return now
