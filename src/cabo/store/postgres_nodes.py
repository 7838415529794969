"""How nodes hear of each other: NOTIFY for news, and rows of presence that die with their node."""

import asyncio
import logging
import secrets
from collections.abc import Collection, Iterable
from contextlib import suppress
from time import monotonic
from typing import Final, Literal

from cabo._version import VERSION
from cabo.store.base import Nodes, StoreError
from cabo.store.postgres_link import Connection, ConnectionLost, Link
from cabo.store.postgres_url import Address

log = logging.getLogger(__name__)

CHANNEL: Final = "cabo"
BEAT_EVERY: Final = 1.0
DEAD_AFTER: Final = 5.0
# "Node" in ASCII: the advisory lock that every connected node shares.
RUNNING_LOCK: Final = 0x4E6F6465
# A notification holds under 8,000 bytes.
CODES_A_NOTICE: Final = 500

Topic = Literal["log", "presence"]

_ALIVE: Final = "seen >= now() - make_interval(secs => $1)"
_BEAT: Final = f"UPDATE cabo.nodes SET seen = now() WHERE {_ALIVE} AND id = $2 RETURNING true"
_ENROL: Final = """
    INSERT INTO cabo.nodes VALUES ($1, now()) ON CONFLICT (id) DO UPDATE SET seen = now()"""
# A node holds its lock for as long as its connection lasts, so a killed one is noticed at once.
# Missed beats tell of one that has frozen, or whose machine has vanished.
_HOLD: Final = "SELECT pg_advisory_lock_shared(hashtextextended($1, 0))"
_BURY: Final = """
    WITH dead AS (
        DELETE FROM cabo.nodes WHERE id IN (
            SELECT id FROM cabo.nodes WHERE id <> $2 AND (
                seen < now() - make_interval(secs => $1)
                OR pg_try_advisory_xact_lock(hashtextextended(id, 0)))
            FOR UPDATE SKIP LOCKED)
        RETURNING id)
    SELECT DISTINCT code FROM cabo.presence WHERE node IN (SELECT id FROM dead)"""


async def any_running(db: Connection) -> bool:
    """Whether any node is connected. If not, none can join until the transaction ends."""
    # Cabo 0.1 and 0.2 hold only locks of their own.
    query = """SELECT NOT pg_try_advisory_xact_lock($1) OR EXISTS (
        SELECT FROM cabo.nodes WHERE NOT pg_try_advisory_xact_lock(hashtextextended(id, 0)))"""
    return bool(await db.fetchval(query, RUNNING_LOCK))


class PostgresNodes(Nodes):
    """A node with no players sends no heartbeats, so that a hosted database can sleep."""

    def __init__(self, address: Address) -> None:
        self.id = secrets.token_hex(6)
        self.link = Link(address, self._greet)
        self.news = asyncio.Event()
        """Set by the store's `announce`, and when one may have been missed."""
        self._here: dict[str, frozenset[int]] = {}
        self._untold: set[str] = set()
        self._stirred = asyncio.Event()
        self._returned_at = self._beaten_at = 0.0
        self._returned = False

    @property
    def connected(self) -> bool:
        if not self._here:
            return not self.link.away
        return self.link.connected and not self._returned

    @property
    def readable(self) -> bool:
        return self.link.readable

    @property
    def writable(self) -> bool:
        return monotonic() - self._beaten_at < DEAD_AFTER

    async def open(self) -> None:
        await self.link.open()
        await self._beat()
        self._beating = asyncio.create_task(self._keep_beating())

    def set_present(self, code: str, members: frozenset[int]) -> None:
        if members != self._here.get(code, frozenset()):
            self._here[code] = members
            if not members:
                del self._here[code]
            self._untold.add(code)
            self._stirred.set()

    async def present_elsewhere(self, code: str) -> frozenset[int]:
        # Until it beats, this node removes no others, and so must pass over the dead ones.
        query = f"""
            SELECT unnest(members) FROM cabo.presence JOIN cabo.nodes ON id = node
            WHERE code = $2 AND node <> $3 AND ($4 OR {_ALIVE})"""
        rows = await self.link.fetch(query, DEAD_AFTER, code, self.id, bool(self._here))
        return frozenset(member for (member,) in rows)

    async def heads(self, codes: Collection[str]) -> dict[str, int]:
        if not codes and self.readable:
            return {}
        query = """
            SELECT t.code, (SELECT coalesce(max(seq), 0) FROM cabo.entries WHERE code = t.code)
            FROM unnest($1::text[]) t (code)"""
        return dict(await self.link.fetch(query, list(codes)))

    def notice(self, topic: Topic, codes: Iterable[str] = ()) -> str:
        return " ".join((self.id, topic, *codes))

    async def announce(self, db: Connection, topic: Topic, codes: list[str]) -> None:
        for start in range(0, len(codes), CODES_A_NOTICE):
            notice = self.notice(topic, codes[start : start + CODES_A_NOTICE])
            await db.execute("SELECT pg_notify($1, $2)", CHANNEL, notice)

    async def close(self) -> None:
        """The others hear at once that this node's players have gone."""
        self._beating.cancel()
        await asyncio.wait([self._beating])
        with suppress(StoreError):
            async with self.link.writer() as db, db.transaction():
                mine = await db.fetch("SELECT code FROM cabo.presence WHERE node = $1", self.id)
                await db.execute("DELETE FROM cabo.nodes WHERE id = $1", self.id)
                await self.announce(db, "presence", [code for (code,) in mine])
        await self.link.close()

    async def _greet(self, db: Connection) -> None:
        await db.execute("SELECT pg_advisory_lock_shared($1)", RUNNING_LOCK)
        release = await db.fetchval("SELECT release FROM cabo.version")
        if release != VERSION:
            raise StoreError(f"Cabo {release} has taken it over, so stop this node of {VERSION}")
        await db.execute(_HOLD, self.id)
        # Listening starts before anything is read again, so that no news falls in between.
        await db.add_listener(CHANNEL, self._hear)
        db.add_termination_listener(lambda _: self._stirred.set())
        self._returned_at = monotonic()
        self._returned = True
        self.news.set()
        self._stirred.set()

    def _hear(self, db: object, pid: int, channel: str, notice: object) -> None:
        node, topic, *codes = str(notice).split()
        if topic == "news":
            self.news.set()
        if self.watcher and node != self.id:
            for code in codes:
                if topic == "log":
                    self.watcher.appended(code)
                elif topic == "presence":
                    self.watcher.presence_changed(code)

    async def _keep_beating(self) -> None:
        while not self.link.given_up:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT_EVERY):
                    await self._stirred.wait()
            self._stirred.clear()
            if not (self._here or self._untold or self._returned or self.link.writing):
                self._beaten_at = monotonic()
                continue
            try:
                await self._beat()
            except ConnectionLost:
                self._stirred.set()
            except StoreError as error:
                log.error("Presence can’t be shared. %s", error)

    async def _beat(self) -> None:
        async with self.link.writer() as db:
            if self._returned:
                self._returned = False
                if self.watcher:
                    self.watcher.reconnected()
            telling, self._untold = self._untold, set()
            try:
                async with db.transaction():
                    if not await db.fetchval(_BEAT, DEAD_AFTER, self.id):
                        # New, or taken for dead.
                        await db.execute(_ENROL, self.id)
                        telling |= self._here.keys()
                    await self._write_presence(db, telling)
                    # After an outage, the others need time to show that they are alive.
                    settled = monotonic() - self._returned_at > DEAD_AFTER
                    orphans = await db.fetch(_BURY, DEAD_AFTER, self.id) if settled else []
                    await self.announce(db, "presence", [*telling, *(row[0] for row in orphans)])
            except BaseException:
                self._untold |= telling
                raise
        self._beaten_at = monotonic()
        if self.watcher:
            for (code,) in orphans:
                self.watcher.presence_changed(code)

    async def _write_presence(self, db: Connection, codes: set[str]) -> None:
        if codes:
            delete = "DELETE FROM cabo.presence WHERE code = ANY($1) AND node = $2"
            await db.execute(delete, list(codes), self.id)
            rows = [(code, self.id, list(self._here[code])) for code in codes & self._here.keys()]
            await db.executemany("INSERT INTO cabo.presence VALUES ($1, $2, $3)", rows)
