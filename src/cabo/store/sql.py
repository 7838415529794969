"""What the SQLite and PostgreSQL stores share: most queries, and deleting idle tables."""

import asyncio
import re
from abc import abstractmethod
from collections.abc import Awaitable, Callable, Mapping, Sequence
from functools import partial
from hashlib import sha256
from math import inf
from time import monotonic
from typing import Any, ClassVar, Final, NamedTuple

from cabo.store.base import Append, DatedRow, LedgerKeeper, Row, Store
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

# The tables whose rows go when their table's log does.
WITH_THE_LOG: Final = ("ledgers", "idle", "places", "amendments")
# Those whose rows go at their `expires`.
_TIMED: Final = ("reports", "bans")
ADD_PLACE: Final = "INSERT INTO {cabo}places (key, code) VALUES ($1, $2) ON CONFLICT DO NOTHING"
_KEY_HASH: Final = re.compile(rb'"key_hash":"([0-9a-f]{64})"')
_DEAL: Final = re.compile(rb'"deal":\{[^}]*\}')


class Step(NamedTuple):
    """A statement in a transaction. If a `required` one changes no row, nothing is changed."""

    statement: str
    values: tuple[object, ...] = ()
    required: bool = False


def lock_log(code: str) -> Step:
    """Makes a transaction take turns with those that amend the table's log."""
    return Step("SELECT 1 FROM {cabo}entries WHERE code = $1 AND seq = 1 {for_update}", (code,))


def deal_key(checkpoint: bytes) -> str | None:
    """What `places` lists a table under if it plays on from a round with these cards."""
    deal = _DEAL.search(checkpoint)
    return f"the deal {sha256(deal[0]).hexdigest()}" if deal else None


def places_in(batch: Sequence[Append]) -> list[tuple[str, str]]:
    """Each key hash in these entries, with its table. Later checkpoints only repeat them."""
    found = {
        (key.decode(), code)
        for code, seq, body, mark in batch
        if (mark is None or seq == 1) and b'"key_hash"' in body
        for key in _KEY_HASH.findall(body)
    }
    for code, seq, body, _ in batch:
        if seq == 1 and b'"kind":"resumed"' in body and (deal := deal_key(body)):
            found.add((deal, code))
    return sorted(found)


class SqlStore(Store):
    dialect: ClassVar[dict[str, str]]
    """What this database's SQL has for each `{name}` in the queries here."""

    def __init__(self) -> None:
        super().__init__()
        self._measuring_since: float | None = None
        """Where `Elapsed.measured` was zero, on this process's monotonic clock."""
        self._expiry_due = -inf
        self._entries_surveyed = 0
        self._news = asyncio.Event()

    async def load(self, code: str) -> list[Row]:
        return await self.select(
            """SELECT seq, body FROM {cabo}entries WHERE code = $1 AND seq >= (
                SELECT max(seq) FROM {checkpoints} WHERE code = $1 AND mark IS NOT NULL)
            ORDER BY seq""",
            code,
        )

    async def read(self, code: str, first: int, last: int | None = None) -> list[Row]:
        query = """SELECT seq, body FROM {cabo}entries
            WHERE code = $1 AND seq BETWEEN $2 AND $3 ORDER BY seq"""
        return await self.select(query, code, first, 1 << 62 if last is None else last)

    async def find(self, mark: str) -> tuple[str, int, int] | None:
        found = await self.select(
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
        return list(map(DatedRow._make, await self.select(query, code, first, most)))

    async def ledger_part(self, code: str, part: int) -> bytes | None:
        query = "SELECT body FROM {cabo}ledgers WHERE code = $1 AND part = $2"
        found = await self.select(query, code, part)
        return found[0][0] if found else None

    async def keep_ledger(self, code: str, parts: Mapping[int, bytes], amended_at: int = 0) -> None:
        """`amended_at` is the last amendment that the parts take in."""
        keep = """INSERT INTO {cabo}ledgers SELECT $1, $2, $3
            WHERE EXISTS (SELECT 1 FROM {cabo}entries WHERE code = $1)
            AND NOT EXISTS (SELECT 1 FROM {cabo}amendments WHERE code = $1 AND seq > $4)
            ON CONFLICT (code, part) DO UPDATE SET body = excluded.body"""
        steps = [Step(keep, (code, *part, amended_at)) for part in parts.items()]
        await self.transact([lock_log(code), *steps])

    async def ledger_keeper(self, code: str) -> LedgerKeeper:
        found = await self.select("SELECT seq FROM {cabo}amendments WHERE code = $1", code)
        return partial(self.keep_ledger, code, amended_at=found[0][0] if found else 0)

    def opening(self, code: str, body: bytes, mark: str) -> list[Step]:
        """The steps that append a table's first entry, and need its code and mark to be free."""
        first = """INSERT INTO {cabo}entries (code, seq, body, mark, {stored})
            VALUES ($1, 1, $2, $3, {stored_now}) ON CONFLICT DO NOTHING"""
        places = [Step(ADD_PLACE, place) for place in places_in([(code, 1, body, mark)])]
        return [*places, Step(first, (code, body, mark), required=True)]

    async def news(self) -> None:
        """Waits until a transaction with `news` has ended, in any process, since the last call.

        It may also return when there has been none.
        """
        await self._news.wait()
        self._news.clear()

    async def scrub(self, *, may_pause: bool) -> bool:
        """Clears the files of what was erased with `{scrub_later}`. False if that must wait.

        PostgreSQL's files are its own affair.
        """
        return True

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
        while page := await self.select(_LAST_ENTRIES, after, SURVEY_PAGE):
            if changed := [
                (code, seq, *now) for code, seq, measured, _ in page if measured is None
            ]:
                await self.write(_NOTE_IDLE, changed)
            for code, seq, measured, presumed in page:
                idle = 0 if measured is None else now.since(Elapsed(measured, presumed or 0))
                limit = await allowed(code) if allowed and idle >= idle_seconds else idle_seconds
                if idle < limit:
                    soonest = min(soonest, limit - idle)
                elif await self._delete_if_last(code, seq):
                    deleted.append(code)
            after = page[-1][0]
        for name in _TIMED:
            await self.write(f"DELETE FROM {{cabo}}{name} WHERE expires <= {{now}}", [()])
            ((left,),) = await self.select(f"SELECT min(expires) - {{now}} FROM {{cabo}}{name}")
            soonest = min(soonest, inf if left is None else left)
        self._entries_surveyed, self._expiry_due = entries, monotonic() + soonest
        return deleted

    async def select(self, query: str, *values: object) -> list[Any]:
        """The rows of a query, which is written with `dialect`'s names and `$1`, `$2` and so on."""
        return await self._fetch(query.format_map(self.dialect), *values)

    async def write(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        """Runs the statement for each row of parameters, in one transaction."""
        await self.transact([Step(statement, tuple(row)) for row in rows])

    async def transact(self, steps: Sequence[Step], *, news: bool = False) -> bool:
        """Runs all of the steps, or else none and says so. `news` ends every server's `news()`."""
        if news:
            steps = [*steps, Step("{announce}")]
        done = await self._transact(
            [step._replace(statement=step.statement.format_map(self.dialect)) for step in steps]
        )
        if news and done:
            self._expiry_due = -inf
            self._news.set()
        return done

    @abstractmethod
    async def _fetch(self, query: str, *values: object) -> list[Any]:
        """The rows of a query in this database's SQL."""

    @abstractmethod
    async def _transact(self, steps: Sequence[Step]) -> bool:
        """`transact`, for steps in this database's SQL."""

    @abstractmethod
    async def _delete_if_last(self, code: str, seq: int) -> bool:
        """Deletes the table, unless it has had an entry after `seq`."""

    async def _advance_clock(self) -> Elapsed:
        # The database's date, since the nodes' may differ.
        query = "SELECT {now}, date, measured, presumed FROM {cabo}clock"
        ((date, last_date, measured, presumed),) = await self.select(query)
        ticks, since = monotonic(), self._measuring_since
        # Less whatever other nodes have added meanwhile.
        uncounted = 0 if since is None else ticks - since - measured
        now = Elapsed(measured, presumed).after(date - last_date, uncounted)
        update = "UPDATE {cabo}clock SET date = $1, measured = $2, presumed = $3"
        await self.write(update, [(date, *now)])
        self._measuring_since = ticks - now.measured
        return now
