"""The default store: SQLite, fully durable, with many tables' entries in each commit."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, TypeVar

from cabo.store.base import Conflict, Row, Store, StoreError

T = TypeVar("T")
_Values = tuple[str, int, bytes, str | None, int]

# "Cabo" in ASCII: tells our databases from other programs'.
APPLICATION_ID: Final = 0x4361626F
# Each step takes the schema one version on. Released steps never change.
MIGRATIONS: Final = (
    (
        """CREATE TABLE entries (
            code TEXT NOT NULL, seq INTEGER NOT NULL, body BLOB NOT NULL,
            mark TEXT, at INTEGER NOT NULL, PRIMARY KEY (code, seq))""",
        "CREATE UNIQUE INDEX marks ON entries (mark) WHERE mark IS NOT NULL",
        "CREATE INDEX checkpoints ON entries (code, seq) WHERE mark IS NOT NULL",
    ),
)


class SqliteStore(Store):
    def __init__(self, path: Path) -> None:
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The log holds every hidden card.
            path.touch(mode=0o600)
            self._writer = _connect(path)
            _migrate(self._writer)
            self._reader = _connect(path)
        except OSError as error:
            raise StoreError(f"Can’t open the database {path}: {error.strerror}.") from None
        except sqlite3.Error as error:
            raise StoreError(f"Can’t open the database {path}: {error}.") from None
        self._writing = ThreadPoolExecutor(1, "cabo-write")
        self._reading = ThreadPoolExecutor(1, "cabo-read")
        self._waiting: list[tuple[_Values, asyncio.Future[None]]] = []
        self._flushing: asyncio.Task[None] | None = None

    def append(
        self, code: str, seq: int, body: bytes, mark: str | None = None
    ) -> asyncio.Future[None]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(((code, seq, body, mark, int(time.time())), done))
        if self._flushing is None:
            self._flushing = asyncio.create_task(self._flush())
        return done

    async def load(self, code: str) -> list[Row]:
        return await self._select(
            """SELECT seq, body FROM entries WHERE code = ?1 AND seq >= (
                SELECT max(seq) FROM entries INDEXED BY checkpoints
                WHERE code = ?1 AND mark IS NOT NULL) ORDER BY seq""",
            code,
        )

    async def read(self, code: str, first: int, last: int | None = None) -> list[Row]:
        return await self._select(
            """SELECT seq, body FROM entries
            WHERE code = ? AND seq BETWEEN ? AND coalesce(?, 1 << 62) ORDER BY seq""",
            code,
            first,
            last,
        )

    async def find(self, mark: str) -> tuple[str, int, int] | None:
        found = await self._select(
            """SELECT code, seq, coalesce(
                (SELECT min(seq) - 1 FROM entries
                 WHERE code = e.code AND seq > e.seq AND mark IS NOT NULL),
                (SELECT max(seq) FROM entries WHERE code = e.code))
            FROM entries e WHERE mark = ?""",
            mark,
        )
        return found[0] if found else None

    async def expire(self, idle_seconds: float) -> list[str]:
        last_at = "(SELECT at FROM entries WHERE code = {} ORDER BY seq DESC LIMIT 1)"
        cutoff = time.time() - idle_seconds
        idle = await self._select(
            f"""SELECT code FROM (SELECT DISTINCT code FROM entries WHERE mark IS NOT NULL) e
            WHERE {last_at.format("e.code")} < ?""",
            cutoff,
        )
        delete = f"DELETE FROM entries WHERE code = ?1 AND {last_at.format('?1')} < ?2"
        # One table at a time, so that live tables' commits slip in between.
        return [
            code
            for (code,) in idle
            if (await _on(self._writing, self._writer.execute, delete, (code, cutoff))).rowcount
        ]

    async def close(self) -> None:
        if self._flushing:
            await self._flushing
        for pool, connection in ((self._reading, self._reader), (self._writing, self._writer)):
            await _on(pool, connection.close)
            pool.shutdown()

    async def _select(self, query: str, *values: object) -> list[Any]:
        return await _on(self._reading, lambda: self._reader.execute(query, values).fetchall())

    async def _flush(self) -> None:
        """Whatever arrives during one commit goes into the next."""
        while self._waiting:
            batch, self._waiting = self._waiting, []
            errors: list[Exception | None]
            try:
                landed = await _on(self._writing, self._commit, [row for row, _ in batch])
                errors = [None if each else Conflict() for each in landed]
            except StoreError as error:
                errors = [StoreError(*error.args) for _ in batch]
            for (_, done), problem in zip(batch, errors, strict=True):
                if done.cancelled():
                    continue
                if problem:
                    done.set_exception(problem)
                else:
                    done.set_result(None)
        self._flushing = None

    def _commit(self, rows: list[_Values]) -> list[bool]:
        insert = "INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING"
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            return [self._writer.execute(insert, row).rowcount == 1 for row in rows]


async def _on(pool: ThreadPoolExecutor, call: Callable[..., T], *args: object) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, call, *args)
    except sqlite3.Error as error:
        raise StoreError(f"The database failed: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    return connection


def _migrate(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        (owner,) = db.execute("PRAGMA application_id").fetchone()
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise sqlite3.DatabaseError("it belongs to another program")
        if version > len(MIGRATIONS):
            raise sqlite3.DatabaseError(
                f"a newer Cabo wrote it (schema {version}, and this one knows {len(MIGRATIONS)})"
            )
        for step in MIGRATIONS[version:]:
            for statement in step:
                db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("PRAGMA journal_mode = WAL")
