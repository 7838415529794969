"""The default store: SQLite, fully durable, with many tables' entries in each commit."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar, Final, TypeVar

from cabo.store.base import NOT_UPGRADED, Append, StoreError, pending
from cabo.store.sql import ADD_PLACE, WITH_THE_LOG, SqlStore, Step, places_in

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
        """CREATE TABLE places (
            key TEXT NOT NULL, code TEXT NOT NULL, forgotten INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (key, code))""",
        "CREATE INDEX places_by_code ON places (code)",
        "CREATE TABLE amendments (code TEXT PRIMARY KEY, seq INTEGER NOT NULL)",
        "CREATE TABLE bans (subject TEXT PRIMARY KEY, expires REAL NOT NULL)",
        """CREATE TABLE reports (
            code TEXT NOT NULL, reporter INTEGER NOT NULL, member INTEGER NOT NULL,
            reason TEXT NOT NULL, reporter_key TEXT, key TEXT, address TEXT,
            name TEXT NOT NULL, lines BLOB NOT NULL, reactions INTEGER NOT NULL,
            filed REAL NOT NULL, expires REAL NOT NULL,
            PRIMARY KEY (code, reporter, member, reason))""",
        """CREATE TABLE queue (
            key TEXT PRIMARY KEY, rules TEXT NOT NULL, who BLOB, rating INTEGER NOT NULL,
            since REAL NOT NULL, seen REAL NOT NULL, code TEXT)""",
        """CREATE TABLE ratings (
            key TEXT NOT NULL, mark TEXT NOT NULL, change INTEGER NOT NULL,
            PRIMARY KEY (key, mark))""",
        "CREATE INDEX ratings_by_mark ON ratings (mark)",
        "CREATE TABLE scrubs_due (id INTEGER PRIMARY KEY, since REAL NOT NULL)",
    ),
)
# Entries between copies of the write-ahead log into the database.
WAL_CHECKPOINT_EVERY: Final = 300
# Seconds between checks for what `cabo admin` has written.
LOOK_EVERY: Final = 0.5
# Seconds for which a write waits for another process's, unless that may be rewriting the file.
LOCK_WAIT: Final = 5.0
# Rewriting the file stops play, so a larger one waits for a time when nobody plays, up to a day.
SCRUB_AT_ONCE_BYTES: Final = 16 * 1024 * 1024
SCRUB_WITHIN: Final = 24 * 60 * 60


class SqliteStore(SqlStore):
    # A commit costs as much CPU as several moves, however little it holds.
    gather_for = 0.02
    dialect: ClassVar = {
        "cabo": "",
        "checkpoints": "entries INDEXED BY checkpoints",
        "stored_at": "at",
        "now": "(julianday('now') - julianday('1970-01-01')) * 86400",
        "stored": "at",
        "stored_now": "strftime('%s', 'now')",
        "for_update": "",
        "announce": "",
        "scrub_later": "INSERT INTO scrubs_due VALUES (NULL, strftime('%s', 'now'))",
    }

    def __init__(self, path: Path, *, migrate: bool = True) -> None:
        super().__init__()
        path = path.expanduser()
        with _opening(path):
            if migrate:
                path.parent.mkdir(parents=True, exist_ok=True)
                # The log holds every hidden card.
                path.touch(mode=0o600)
            self._writer = _connect(path)
            try:
                if migrate:
                    _migrate(self._writer)
                elif pending(MIGRATIONS, _schema_of(self._writer)):
                    raise StoreError(NOT_UPGRADED)
                self._outside_commits = self._count_outside_commits()
            except BaseException:
                self._writer.close()
                raise
            self._reader = _connect(path)
        self._entries_in_wal = 0
        self._writing = ThreadPoolExecutor(1, "cabo-write")
        self._reading = ThreadPoolExecutor(1, "cabo-read")

    async def close(self) -> None:
        await super().close()
        for pool, connection in ((self._reading, self._reader), (self._writing, self._writer)):
            await _on(pool, connection.close)
            pool.shutdown()

    async def news(self) -> None:
        while not self._news.is_set():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), LOOK_EVERY)
            before = self._outside_commits
            self._outside_commits = await _on(self._writing, self._count_outside_commits)
            if before != self._outside_commits:
                break
        self._news.clear()

    async def scrub(self, *, may_pause: bool) -> bool:
        def rewrite() -> bool:
            db = self._writer
            ((due, overdue),) = db.execute(
                "SELECT max(id), min(since) < ? FROM scrubs_due", (time.time() - SCRUB_WITHIN,)
            )
            if due is None:
                return True
            ((size,),) = db.execute(
                "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            )
            # Deleted text is zeroed, but a row that SQLite once moved may have left a copy.
            if whole := may_pause or overdue or size <= SCRUB_AT_ONCE_BYTES:
                db.execute("VACUUM")
            ((busy, _, _),) = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            if busy or not whole:
                return False
            db.execute("DELETE FROM scrubs_due WHERE id <= ?", (due,))
            return True

        return await _on(self._writing, rewrite)

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        query = query.replace("$", "?")
        return await _on(self._reading, lambda: self._reader.execute(query, values).fetchall())

    async def _transact(self, steps: Sequence[Step]) -> bool:
        def write() -> bool:
            with self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                for statement, values, required in steps:
                    changed = db.execute(statement.replace("$", "?"), values).rowcount
                    if required and not changed:
                        db.rollback()
                        return False
                return True

        return await self._write(write)

    async def _delete_if_last(self, code: str, seq: int) -> bool:
        def delete() -> bool:
            with self._writer as db:
                db.execute("BEGIN IMMEDIATE")
                last = db.execute("SELECT max(seq) FROM entries WHERE code = ?", (code,))
                if last.fetchone() != (seq,):
                    return False
                for table in ("entries", *WITH_THE_LOG):
                    db.execute(f"DELETE FROM {table} WHERE code = ?", (code,))
                return True

        return await self._write(delete)

    async def _commit(self, batch: Sequence[Append]) -> Sequence[bool]:
        landed = await self._write(partial(self._insert, batch))
        self._entries_in_wal += len(batch)
        if self._entries_in_wal >= WAL_CHECKPOINT_EVERY:
            # Left to itself, SQLite does this inside a commit, and that commit's players wait.
            # It still will if this fails.
            self._entries_in_wal = 0
            self._writing.submit(self._writer.executescript, "PRAGMA wal_checkpoint")
        return landed

    async def _write(self, transaction: Callable[[], T]) -> T:
        """Outwaits `cabo admin forget`, which may take minutes to rewrite a large file."""

        def patiently() -> T:
            while True:
                try:
                    return transaction()
                except sqlite3.OperationalError as error:
                    locked = error.sqlite_errorcode == sqlite3.SQLITE_BUSY
                    if not (locked and self._writer.execute("SELECT 1 FROM scrubs_due").fetchall()):
                        raise

        return await _on(self._writing, patiently)

    def _insert(self, batch: Sequence[Append]) -> list[bool]:
        db, now = self._writer, int(time.time())
        insert, row = "INSERT INTO entries VALUES ", "(?, ?, ?, ?, ?)"
        if not (places := places_in(batch)):
            with suppress(sqlite3.IntegrityError):
                # One statement, since each call into SQLite must win back the interpreter's lock.
                values = [value for append in batch for value in (*append, now)]
                db.execute(insert + ",".join([row] * len(batch)), values)
                return [True] * len(batch)
        with db:
            db.execute("BEGIN IMMEDIATE")
            db.executemany(ADD_PLACE.format(cabo="").replace("$", "?"), places)
            one = f"{insert}{row} ON CONFLICT DO NOTHING"
            return [db.execute(one, (*append, now)).rowcount == 1 for append in batch]

    def _count_outside_commits(self) -> int:
        """A number that changes whenever another process has written."""
        return int(self._writer.execute("PRAGMA data_version").fetchone()[0])


def back_up(path: Path, to: Path) -> None:
    """Copies the database, of any schema, as it is at one moment."""
    path = path.expanduser()
    with ExitStack() as stack:
        with _opening(path):
            db = stack.enter_context(closing(_connect(path)))
            _schema_of(db)
        try:
            # Elsewhere at first, so that half a copy is never taken for a backup.
            folder = stack.enter_context(TemporaryDirectory(dir=to.parent))
            copy = Path(folder, to.name)
            copy.touch(mode=0o600)
            db.execute("VACUUM INTO ?", (str(copy),))
            with copy.open("rb+") as written:
                os.fsync(written)
            copy.replace(to)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise StoreError(f"Can’t write the backup {to}: {cause}.") from None


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Can’t open the database {path}: {error.strerror}.") from None
    except (sqlite3.Error, StoreError) as error:
        raise StoreError(f"Can’t open the database {path}: {error}.") from None


async def _on(pool: ThreadPoolExecutor, call: Callable[..., T], *args: object) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(pool, call, *args)
    except sqlite3.Error as error:
        raise StoreError(f"The database failed: {error}.") from None


def _connect(path: Path) -> sqlite3.Connection:
    # Raises if there is no such file, which SQLite would create.
    path.stat()
    connection = sqlite3.connect(path, LOCK_WAIT, isolation_level=None, check_same_thread=False)
    # Zeroes what is deleted, such as an erased name or an expired table.
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # On macOS, a plain fsync leaves the data in the drive's cache. Other systems ignore this.
    connection.execute("PRAGMA fullfsync = ON")
    # Each entry rewrites its table's page of the index, so pages are small. The cache is too:
    # a large one cost more CPU than it saved.
    connection.execute("PRAGMA page_size = 1024")
    connection.execute("PRAGMA cache_size = -512")
    return connection


def _schema_of(db: sqlite3.Connection) -> int:
    ((owner, version),) = db.execute("SELECT * FROM pragma_application_id, pragma_user_version")
    if owner != APPLICATION_ID:
        raise StoreError("no Cabo server has used it")
    return int(version)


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
