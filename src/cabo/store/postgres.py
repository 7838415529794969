"""The store for many nodes. No node owns a table: the primary key settles every race."""

import asyncio
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from itertools import groupby
from operator import attrgetter
from typing import Any, ClassVar, Final

import asyncpg

from cabo._version import VERSION
from cabo.store.base import NOT_UPGRADED, Append, StoreError, pending
from cabo.store.postgres_link import FAILURES, RETRY_EVERY, Connection, ConnectionLost, connect
from cabo.store.postgres_nodes import CHANNEL, PostgresNodes, any_running
from cabo.store.postgres_start import check_notifications, explained
from cabo.store.postgres_url import read_url
from cabo.store.sql import ADD_PLACE, WITH_THE_LOG, SqlStore, Step, places_in

# "Cabo" in ASCII: the advisory lock that lets nodes start together.
MIGRATION_LOCK: Final = 0x4361626F
# Each step takes the schema one version on. What a released step makes never changes.
# Restoring an older dump with pg_restore --clean leaves the later steps' tables behind.
MIGRATIONS: Final = (
    (
        "CREATE TABLE cabo.version (version integer NOT NULL)",
        "INSERT INTO cabo.version VALUES (0)",
        """CREATE TABLE cabo.entries (
            code text COLLATE "C" NOT NULL, seq bigint NOT NULL, body bytea NOT NULL,
            mark text COLLATE "C", at timestamptz NOT NULL DEFAULT now(),
            PRIMARY KEY (code, seq))""",
        "CREATE UNIQUE INDEX marks ON cabo.entries (mark) WHERE mark IS NOT NULL",
        "CREATE INDEX checkpoints ON cabo.entries (code, seq) WHERE mark IS NOT NULL",
        "CREATE TABLE cabo.nodes (id text PRIMARY KEY, seen timestamptz NOT NULL)",
        """CREATE TABLE cabo.presence (
            code text NOT NULL, node text NOT NULL REFERENCES cabo.nodes ON DELETE CASCADE,
            members integer[] NOT NULL, PRIMARY KEY (code, node))""",
        "CREATE INDEX presence_by_node ON cabo.presence (node)",
    ),
    (
        """CREATE TABLE IF NOT EXISTS cabo.ledgers (
            code text COLLATE "C" NOT NULL, part integer NOT NULL, body bytea NOT NULL,
            PRIMARY KEY (code, part))""",
    ),
    (
        "ALTER TABLE cabo.version ADD release text",
        # Cabo 0.1 and 0.2 check the schema only as they start. These two stop such a node from
        # deleting and appending, should it have been cut off during the upgrade.
        "ALTER TABLE cabo.entries RENAME at TO stored",
        "ALTER TABLE cabo.entries ALTER stored DROP DEFAULT",
        """DROP TABLE IF EXISTS cabo.clock, cabo.idle, cabo.places, cabo.amendments, cabo.bans,
            cabo.reports, cabo.queue, cabo.ratings""",
        """CREATE TABLE cabo.clock (
            date float8 NOT NULL, measured float8 NOT NULL, presumed float8 NOT NULL)""",
        "INSERT INTO cabo.clock VALUES (0, 0, 0)",
        """CREATE TABLE cabo.idle (
            code text COLLATE "C" PRIMARY KEY, seq bigint NOT NULL,
            measured float8 NOT NULL, presumed float8 NOT NULL)""",
        """CREATE TABLE cabo.places (
            key text COLLATE "C" NOT NULL, code text COLLATE "C" NOT NULL,
            forgotten boolean NOT NULL DEFAULT false, PRIMARY KEY (key, code))""",
        "CREATE INDEX places_by_code ON cabo.places (code)",
        'CREATE TABLE cabo.amendments (code text COLLATE "C" PRIMARY KEY, seq bigint NOT NULL)',
        'CREATE TABLE cabo.bans (subject text COLLATE "C" PRIMARY KEY, expires float8 NOT NULL)',
        """CREATE TABLE cabo.reports (
            code text COLLATE "C" NOT NULL, reporter integer NOT NULL, member integer NOT NULL,
            reason text NOT NULL, reporter_key text COLLATE "C", key text COLLATE "C", address text,
            name text NOT NULL, lines bytea NOT NULL, reactions integer NOT NULL,
            filed float8 NOT NULL, expires float8 NOT NULL,
            PRIMARY KEY (code, reporter, member, reason))""",
        """CREATE TABLE cabo.queue (
            key text COLLATE "C" PRIMARY KEY, rules text NOT NULL, who bytea,
            rating integer NOT NULL, since float8 NOT NULL, seen float8 NOT NULL,
            code text COLLATE "C")""",
        """CREATE TABLE cabo.ratings (
            key text COLLATE "C" NOT NULL, mark text COLLATE "C" NOT NULL, change integer NOT NULL,
            PRIMARY KEY (key, mark))""",
        "CREATE INDEX ratings_by_mark ON cabo.ratings (mark)",
    ),
)

_OFFERED: Final = """unnest($1::text[], $2::bigint[], $3::bytea[], $4::text[])
    WITH ORDINALITY AS offered (code, seq, body, mark, place)"""
# Every node inserts in key order, so batches can't deadlock. An entry must follow another, so a
# table that has been deleted, or restored to an earlier point, gets no gap.
_INSERT: Final = f"""
    WITH landed AS (
        INSERT INTO cabo.entries (code, seq, body, mark, stored)
        SELECT code, seq, body, mark, now() FROM {_OFFERED}
        WHERE seq = 1 OR EXISTS (
            SELECT FROM cabo.entries e WHERE e.code = offered.code AND e.seq = offered.seq - 1
            OFFSET 0)
        ORDER BY code, seq, place
        ON CONFLICT DO NOTHING RETURNING code, seq, body)
    SELECT
        ARRAY(SELECT min(place) FROM {_OFFERED} JOIN landed USING (code, seq, body)
              GROUP BY code, seq),
        (SELECT pg_notify('{CHANNEL}', $5 || ' ' || string_agg(code, ' '))
         FROM landed HAVING count(*) > 0)"""
_STORED: Final = f"""
    SELECT ARRAY(SELECT place FROM {_OFFERED} JOIN cabo.entries USING (code, seq, body))"""


class _Unchanged(Exception):
    """Rolls a transaction back."""


class PostgresStore(SqlStore):
    dialect: ClassVar = {
        "cabo": "cabo.",
        "checkpoints": "cabo.entries",
        "stored_at": "floor(extract(epoch FROM stored))::bigint",
        "now": "extract(epoch FROM now())::float8",
        "stored": "stored",
        "stored_now": "now()",
        "for_update": "FOR UPDATE",
        "announce": f"NOTIFY {CHANNEL}, '- news'",
        "scrub_later": "SELECT",
    }

    def __init__(self, nodes: PostgresNodes) -> None:
        super().__init__()
        self.nodes = self._nodes = nodes
        self._link = nodes.link
        self._news = nodes.news

    @staticmethod
    async def open(url: str, *, migrate: bool = True) -> "PostgresStore":
        try:
            address = read_url(url)
            await check_notifications(address)
            db, _ = await connect(address)
            try:
                await (_migrate(db) if migrate else _check_current(db))
            finally:
                await db.close()
            nodes = PostgresNodes(address)
            await nodes.open()
        except (*FAILURES, StoreError, ValueError, LookupError, OverflowError) as error:
            raise StoreError(explained(error)) from None
        return PostgresStore(nodes)

    async def close(self) -> None:
        self._link.give_up()
        await super().close()
        await self._nodes.close()

    async def _fetch(self, query: str, *values: object) -> list[Any]:
        return await self._link.fetch(query, *values)

    async def _transact(self, steps: Sequence[Step]) -> bool:
        alike = attrgetter("statement", "required")
        with suppress(_Unchanged):
            async with self._link.writer() as db, db.transaction():
                for (statement, required), run in groupby(steps, alike):
                    rows = [step.values for step in run]
                    if not required:
                        await db.executemany(statement, rows)
                        continue
                    for values in rows:
                        if (await db.execute(statement, *values)).endswith(" 0"):
                            raise _Unchanged
            return True
        return False

    async def _delete_if_last(self, code: str, seq: int) -> bool:
        others = ", ".join(
            f"{name} AS (DELETE FROM cabo.{name} WHERE code = $1 AND EXISTS (SELECT FROM log))"
            for name in WITH_THE_LOG
        )
        delete = f"""
            WITH log AS (
                DELETE FROM cabo.entries
                WHERE code = $1 AND $2 = (SELECT max(seq) FROM cabo.entries WHERE code = $1)
                RETURNING 1),
            {others}
            SELECT EXISTS (SELECT FROM log)"""
        async with self._link.writer() as db:
            if not await db.fetchval(delete, code, seq):
                return False
            await self._nodes.announce(db, "log", [code])
        return True

    async def _commit(self, batch: Sequence[Append]) -> Sequence[bool]:
        columns = list(zip(*batch, strict=True))
        keys, in_doubt = places_in(batch), False
        while True:
            try:
                async with self._link.writer() as db, db.transaction() if keys else nullcontext():
                    if keys:
                        await db.executemany(ADD_PLACE.format(cabo="cabo."), keys)
                    landed = await db.fetchval(_INSERT, *columns, self._nodes.notice("log"))
                    if in_doubt:
                        # The insert has waited for the lost one to end, one way or the other.
                        landed = await db.fetchval(_STORED, *columns)
            except StoreError as error:
                # Nobody may be told "not saved" of an entry that might have been.
                in_doubt = in_doubt or isinstance(error, ConnectionLost)
                if not in_doubt or self._link.given_up:
                    raise
                await asyncio.sleep(RETRY_EVERY)
            else:
                places = set(landed)
                return [place in places for place in range(1, len(batch) + 1)]


async def _stored_version(db: Connection) -> dict[str, Any]:
    """Empty if Cabo has never used this database."""
    exists = "SELECT true FROM pg_tables WHERE schemaname = 'cabo' AND tablename = 'version'"
    if not await db.fetchval(exists):
        return {}
    return dict(await db.fetchrow("SELECT * FROM cabo.version") or {})


async def _check_current(db: Connection) -> None:
    if not (found := await _stored_version(db)):
        raise StoreError("no Cabo server has used it")
    if pending(MIGRATIONS, found["version"]) or found["release"] != VERSION:
        raise StoreError(NOT_UPGRADED)


async def _migrate(db: Connection) -> None:
    async with db.transaction():
        await db.execute("SELECT pg_advisory_xact_lock($1)", MIGRATION_LOCK)
        await _make_schema(db)
        found = await _stored_version(db)
        statements = pending(MIGRATIONS, found.get("version", 0))
        if not statements and found["release"] == VERSION:
            return
        if found and await any_running(db):
            raise StoreError(
                "another version of Cabo is using it. Stop all of its nodes, and then start these"
            )
        for statement in statements:
            await db.execute(statement)
        update = "UPDATE cabo.version SET version = $1, release = $2"
        await db.execute(update, len(MIGRATIONS), VERSION)


async def _make_schema(db: Connection) -> None:
    # IF NOT EXISTS would need the right to create schemas even where this one is ready-made.
    if await db.fetchval("SELECT true FROM pg_namespace WHERE nspname = 'cabo'"):
        return
    role = await db.fetchval("SELECT quote_ident(current_user)")
    try:
        await db.execute("CREATE SCHEMA cabo")
    except asyncpg.InsufficientPrivilegeError:
        raise StoreError(
            "this role may not create a schema. "
            f"Have the database’s owner run CREATE SCHEMA cabo AUTHORIZATION {role}"
        ) from None
