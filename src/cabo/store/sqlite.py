"""The default store: SQLite, fully durable, with many tables' entries in each commit."""

import asyncio
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, ClassVar, Final, TypeVar

from cabo.store.base import Append, StoreError, pending
from cabo.store.sql import SqlStore

T = TypeVar("T")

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
    (
        """CREATE TABLE ledgers (
            code TEXT NOT NULL, part INTEGER NOT NULL, body BLOB NOT NULL,
            PRIMARY KEY (code, part))""",
    ),
    (
        "CREATE TABLE clock (date REAL NOT NULL, measured REAL NOT NULL, presumed REAL NOT NULL)",
        "INSERT INTO clock VALUES (0, 0, 0)",
        """CREATE TABLE idle (
            code TEXT PRIMARY KEY, seq INTEGER NOT NULL,
            measured REAL NOT NULL, presumed REAL NOT NULL)""",
    ),
)
# Entries between copies of the write-ahead log into the database.
WAL_CHECKPOINT_EVERY: Final = 300


class SqliteStore(SqlStore):
    # A commit costs as much CPU as several moves, however little it holds.
    gather_for = 0.012
    dialect: ClassVar = {
        "cabo": "",
        "checkpoints": "entries INDEXED BY checkpoints",
        "stored_at": "at",
        "now": "(julianday('now') - julianday('1970-01-01')) * 86400",
    }

    def __init__(self, path: Path) -> None:
        super().__init__()
        path = path.expanduser()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # The log holds every hidden card.
            path.touch(mode=0o600)
            self._writer = _connect(path)
            try:
                _migrate(self._writer)
            except BaseException:
                self._writer.close()
                raise
            self._reader = _connect(path)
        except OSError as error:
            raise StoreError(f"Can’t open the database {path}: {error.strerror}.") from None
        except (sqlite3.Error, StoreError) as error:
            raise StoreError(f"Can’t open the database {path}: {error}.") from None
        self._entries_in_wal = 0
        self._writing = ThreadPoolExecutor(1, "cabo-write")
        self._reading = ThreadPoolExecutor(1, "cabo-read")

    async def close(self) -> None:
        await super().close()
        for pool, connection in ((self._reading, self._reader), (self._writing, self._writer)):
            await _on(pool, connection.close)
            pool.shutdown()

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        query = query.replace("$", "?")
        return await _on(self._reading, lambda: self._reader.execute(query, values).fetchall())

    async def _execute_many(self, statement: str, rows: Sequence[Sequence[object]]) -> None:
        def write() -> None:
            with self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                db.executemany(statement.replace("$", "?"), rows)

        await _on(self._writing, write)

    async def _delete_if_last(self, code: str, seq: int) -> bool:
        def delete() -> bool:
            with self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                last = db.execute("SELECT max(seq) FROM entries WHERE code = ?", (code,))
                if last.fetchone() != (seq,):
                    return False
                for table in ("entries", "ledgers", "idle"):
                    db.execute(f"DELETE FROM {table} WHERE code = ?", (code,))
                return True

        return await _on(self._writing, delete)

    async def _commit(self, batch: Sequence[Append]) -> Sequence[bool]:
        landed = await _on(self._writing, self._insert, batch)
        self._entries_in_wal += len(batch)
        if self._entries_in_wal >= WAL_CHECKPOINT_EVERY:
            # Left to itself, SQLite does this inside a commit, and that commit's players wait.
            # It still will if this fails.
            self._entries_in_wal = 0
            self._writing.submit(self._writer.executescript, "PRAGMA wal_checkpoint")
        return landed

    def _insert(self, batch: Sequence[Append]) -> list[bool]:
        db, now = self._writer, int(time.time())
        insert, row = "INSERT INTO entries VALUES ", "(?, ?, ?, ?, ?)"
        try:
            # One statement, since each call into SQLite must then win back the interpreter's lock.
            values = [value for append in batch for value in (*append, now)]
            db.execute(insert + ",".join([row] * len(batch)), values)
        except sqlite3.IntegrityError:
            with db:
                db.execute("BEGIN IMMEDIATE")
                one = f"{insert}{row} ON CONFLICT DO NOTHING"
                return [db.execute(one, (*append, now)).rowcount == 1 for append in batch]
        return [True] * len(batch)


async def _on(pool: ThreadPoolExecutor, call: Callable[..., T], *args: object) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, call, *args)
    except sqlite3.Error as error:
        raise StoreError(f"The database failed: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    # Each entry rewrites its table's page of the index, so pages are small. The cache is too:
    # a large one cost more CPU than it saved.
    connection.execute("PRAGMA page_size = 1024")
    connection.execute("PRAGMA cache_size = -512")
    return connection


def _refuse_if_shared(db: sqlite3.Connection) -> None:
    """Cabo 0.1 takes no lock, but SQLite leaves WAL mode only if nobody else has the file open."""
    try:
        db.execute("PRAGMA journal_mode = DELETE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            "another version of Cabo, or another program, is using it. Stop that first"
        ) from None


def _migrate(db: sqlite3.Connection) -> None:
    ((owner, version),) = db.execute("SELECT * FROM pragma_application_id, pragma_user_version")
    if owner == APPLICATION_ID and version < len(MIGRATIONS):
        _refuse_if_shared(db)
    with db:
        db.execute("BEGIN IMMEDIATE")
        if owner != APPLICATION_ID and db.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise StoreError("it belongs to another program")
        for statement in pending(MIGRATIONS, version):
            db.execute(statement)
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    db.execute("PRAGMA journal_mode = WAL")
