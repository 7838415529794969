"""A node's connections to PostgreSQL, which come back by themselves."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import TYPE_CHECKING, Any, Final, TypeAlias

import asyncpg

from cabo.store.base import StoreError
from cabo.store.postgres_url import Address

if TYPE_CHECKING:
    Connection: TypeAlias = asyncpg.Connection[asyncpg.Record]
else:
    Connection = asyncpg.Connection

log = logging.getLogger(__name__)

READERS: Final = 4
TIMEOUT: Final = 10.0
CONNECT_WITHIN: Final = 5.0
RETRY_EVERY: Final = 0.25

FAILURES: Final = (
    OSError,
    asyncpg.PostgresError,
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
)
_OPTIONS: Final[dict[str, Any]] = {
    "command_timeout": TIMEOUT,
    # Of several hosts in the URL, the primary: a standby would be behind.
    "target_session_attrs": "read-write",
    "server_settings": {"application_name": "cabo"},
}
# Set after connecting, since a pooler in session mode would refuse or drop them at the start.
_SETTINGS: Final = f"""
    -- A node that freezes in mid-transaction must not keep its locks, nor one that has vanished.
    SET idle_in_transaction_session_timeout = '{TIMEOUT:.0f}s';
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    -- Give up on a lock before the node gives up on the connection, which would stay behind.
    SET lock_timeout = '{TIMEOUT / 2:.0f}s';
    -- Plans made while the tables were empty would go on scanning them as they grow.
    SET enable_seqscan = off; SET jit = off"""
_NOT_PRIMARY: Final = (asyncpg.TargetServerAttributeNotMatched, asyncpg.CannotConnectNowError)
# SQLSTATEs for a broken connection, a shutdown, and a primary that has been demoted.
_OUTAGES: Final = ("08", "57", "25006")


class ConnectionLost(StoreError):
    """The connection broke, so what was sent on it may or may not have been done."""


def cause(error: Exception) -> str:
    """An error's first line. PostgreSQL's further details can quote a row, cards and all."""
    return str(error).partition("\n")[0].rstrip(".") or "it didn’t answer in time"


async def connect(address: Address) -> tuple[Connection, Address]:
    """A connection to the primary, and the address of that host alone."""
    db, primary = await connect_bare(address)
    try:
        await _set_up(db)
    except BaseException:
        db.terminate()
        raise
    return db, primary


async def connect_bare(address: Address, **options: Any) -> tuple[Connection, Address]:
    """`connect`, without Cabo's settings.

    asyncpg can try several hosts, but would spend all of its time on a first one that is silent.
    """
    *others, last = address.each_host()
    for one in others:
        with suppress(OSError, *_NOT_PRIMARY):
            return await asyncpg.connect(**_arguments(one), **options), one
    return await asyncpg.connect(**_arguments(last), **options), last


async def _set_up(db: Connection) -> None:
    await db.execute(_SETTINGS)


def _arguments(address: Address) -> dict[str, Any]:
    timeout = address.connect_within or CONNECT_WITHIN
    return {"dsn": address.url, "ssl": address.tls, "timeout": timeout, **_OPTIONS}


class Link:
    """One connection that writes and listens, and a pool that reads.

    It reconnects only when it is used, so a database that has gone to sleep is left to sleep.
    """

    def __init__(self, address: Address, greet: Callable[[Connection], Awaitable[None]]) -> None:
        """`greet` sets up each new writing connection."""
        self.readable = True
        self._address = address
        self._greet = greet
        self._writer: Connection | None = None
        self._turn = asyncio.Lock()
        self._closing = False
        self._recovery: asyncio.Task[None] | None = None
        self._tried = asyncio.Event()
        """Set once the recovery has made its first attempt."""
        self._readers = _pool(address)

    @property
    def connected(self) -> bool:
        return self._writer is not None and not self._writer.is_closed()

    @property
    def away(self) -> bool:
        """An attempt to reconnect has failed, and none has worked since."""
        return self._recovery is not None and self._tried.is_set()

    @property
    def writing(self) -> bool:
        return self._turn.locked()

    async def open(self) -> None:
        await self._readers
        await self._connect()

    async def fetch(self, query: str, *values: object) -> list[Any]:
        if not self.connected:
            self._recover()
            await self._tried.wait()
            if not self.connected:
                raise StoreError("The database can’t be reached.")
        readers = self._readers
        try:
            rows = await readers.fetch(query, *values)
        except FAILURES as error:
            if readers is self._readers:
                if self.readable and self.connected:
                    log.warning("The database can’t be read: %s", cause(error))
                self.readable = False
            raise StoreError(f"The database failed: {cause(error)}.") from None
        self.readable = True
        return [tuple(row) for row in rows]

    @asynccontextmanager
    async def writer(self) -> AsyncIterator[Connection]:
        """Waits for as long as the database is away."""
        async with self._turn:
            if not self.connected:
                await asyncio.wait([self._recover()])
                if not self.connected:
                    raise ConnectionLost("The database has gone.")
            assert self._writer
            # asyncpg's own timeout would go on to cancel and roll back, and wait for those too.
            impatience = asyncio.get_running_loop().call_later(TIMEOUT, self._hang_up)
            try:
                yield self._writer
            except FAILURES as error:
                state = getattr(error, "sqlstate", None)
                if state and not state.startswith(_OUTAGES) and self.connected:
                    raise StoreError(f"The database failed: {cause(error)}.") from None
                self._writer.terminate()
                raise ConnectionLost(f"The database has gone: {cause(error)}.") from None
            finally:
                impatience.cancel()

    @property
    def given_up(self) -> bool:
        return self._closing

    def give_up(self) -> None:
        """From now on, nothing waits for the database to come back."""
        self._closing = True

    async def close(self) -> None:
        if self._recovery:
            self._recovery.cancel()
            await asyncio.wait([self._recovery])
        self._readers.terminate()
        if self._writer:
            with suppress(*FAILURES):
                await self._writer.close(timeout=1)

    def _hang_up(self) -> None:
        log.warning("The database hasn’t finished a write in %.0f s", TIMEOUT)
        if self._writer:
            self._writer.terminate()

    async def _connect(self) -> None:
        writer, primary = await connect(self._address)
        try:
            # What players are told must be on disk, whatever the database's default.
            if await writer.fetchval("SHOW synchronous_commit") == "off":
                await writer.execute("SET synchronous_commit = on")
            stale, self._readers = self._readers, await _pool(primary)
            stale.terminate()
            await self._greet(writer)
        except BaseException:
            writer.terminate()
            raise
        self._writer, self.readable = writer, True

    def _recover(self) -> asyncio.Task[None]:
        if self._recovery is None:
            self._tried.clear()
            self._recovery = asyncio.create_task(self._reconnect())
        return self._recovery

    async def _reconnect(self) -> None:
        reported = None
        try:
            while not self._closing:
                try:
                    await self._connect()
                except (*FAILURES, StoreError) as error:
                    self._tried.set()
                    if reported != cause(error):
                        reported = cause(error)
                        log.warning("Play is waiting for the database: %s", reported)
                    await asyncio.sleep(RETRY_EVERY)
                else:
                    log.info("The database is back")
                    return
        finally:
            self._recovery = None
            self._tried.set()


def _pool(address: Address) -> "asyncpg.Pool[asyncpg.Record]":
    return asyncpg.create_pool(
        min_size=0, max_size=READERS, init=_set_up, reset=_leave_as_is, **_arguments(address)
    )


async def _leave_as_is(connection: object) -> None:
    """Reads change no session state, so the pool's reset would be a wasted round trip."""
