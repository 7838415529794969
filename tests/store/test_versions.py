"""Two versions of Cabo never share a database, and each release's database opens whole."""

import asyncio
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import asyncpg
import pytest

from cabo.store import open_store, postgres_nodes
from cabo.store import postgres as postgres_store
from cabo.store import sqlite as sqlite_store
from cabo.store.base import StoreError, pending
from cabo.table.table import Table
from tests.support.postgres import cable_to, sql
from tests.support.sockets import eventually
from tests.support.stores import DAY, opened, write

FIXTURES = Path(__file__).parents[1] / "fixtures"
SCHEMAS = range(1, len(sqlite_store.MIGRATIONS) + 1)


def restore_sqlite(path, schema):
    with closing(sqlite3.connect(path)) as db:
        db.executescript((FIXTURES / f"sqlite-{schema}.sql").read_text())
        db.execute("PRAGMA journal_mode = WAL")
        return db.execute("SELECT seq, body, mark, at FROM entries ORDER BY seq").fetchall()


async def restore_postgres(url, schema):
    await sql(url, (FIXTURES / f"postgres-{schema}.sql").read_text())


def become(monkeypatch, version):
    for module in (postgres_store, postgres_nodes):
        monkeypatch.setattr(module, "VERSION", version)


async def check_whole(db, rows):
    async with opened(db) as store:
        assert await store.expire(30 * DAY) == []
        assert await store.history("BCDFGH", 1, 1000) == rows
        table = Table.load("BCDFGH", await store.load("BCDFGH"), 0.0)
        await store.append("BCDFGH", table.seq + 1, b"more")


@pytest.mark.parametrize("schema", SCHEMAS)
async def test_each_sqlite_schema_opens_whole(tmp_path, schema):
    await check_whole(tmp_path / "db", restore_sqlite(tmp_path / "db", schema))


@pytest.mark.parametrize("schema", SCHEMAS)
async def test_each_postgres_schema_opens_whole(postgres, schema):
    await restore_postgres(postgres, schema)
    db = await asyncpg.connect(postgres)
    rows = await db.fetch("SELECT * FROM cabo.entries ORDER BY seq")
    await db.close()
    await check_whole(postgres, [(*row[1:4], int(row[4].timestamp())) for row in rows])


@pytest.mark.parametrize("schema", SCHEMAS)
async def test_each_postgres_backup_can_be_restored_over_an_upgrade(
    cluster, postgres, tmp_path, schema
):
    def run(program, *arguments):
        subprocess.run(
            [cluster.programs / program, f"--dbname={postgres}", *arguments], check=False
        )

    await restore_postgres(postgres, schema)
    run("pg_dump", "--format=custom", "--schema=cabo", f"--file={tmp_path / 'dump'}")
    async with opened(postgres) as store:
        backed_up = await store.history("BCDFGH", 1, 1000)
        await store.append("BCDFGH", len(backed_up) + 1, b"later")
    run("pg_restore", "--clean", "--if-exists", "--no-owner", tmp_path / "dump")
    await check_whole(postgres, backed_up)


@pytest.mark.parametrize("module", [sqlite_store, postgres_store])
def test_the_releases_that_know_two_schemas_refuse_this_one(module):
    with pytest.raises(StoreError, match="a newer Cabo wrote it"):
        pending(module.MIGRATIONS[:2], len(module.MIGRATIONS))


async def test_a_sqlite_file_is_not_migrated_under_a_server_that_takes_no_lock(tmp_path):
    rows = restore_sqlite(tmp_path / "db", 1)
    with closing(sqlite3.connect(tmp_path / "db")) as old:
        old.execute("SELECT * FROM entries").fetchall()
        with pytest.raises(StoreError, match="another version of Cabo"):
            await open_store(str(tmp_path / "db"))
        assert old.execute("PRAGMA user_version").fetchone() == (1,)
    await check_whole(tmp_path / "db", rows)


async def open_once_free(url):
    """PostgreSQL frees a connection's locks just after it closes."""
    async with asyncio.timeout(20):
        while True:
            try:
                return await (await open_store(url)).close()
            except StoreError as error:
                assert "another version" in str(error)


async def test_an_old_postgres_node_holds_up_a_migration_and_is_shut_out_after_one(postgres):
    await restore_postgres(postgres, 2)
    old = await asyncpg.connect(postgres)
    await old.execute("INSERT INTO cabo.nodes VALUES ('old', now())")
    await old.execute("SELECT pg_advisory_lock_shared(hashtextextended('old', 0))")
    with pytest.raises(StoreError, match="another version of Cabo is using it"):
        await open_store(postgres)
    assert await old.fetchval("SELECT version FROM cabo.version") == 2
    await old.close()
    await open_once_free(postgres)
    for statement in (
        "INSERT INTO cabo.entries (code, seq, body, mark) VALUES ('A', 1, '', NULL)",
        "DELETE FROM cabo.entries WHERE at < now()",
    ):
        with pytest.raises((asyncpg.NotNullViolationError, asyncpg.UndefinedColumnError)):
            await sql(postgres, statement)


async def test_versions_with_one_postgres_schema_take_turns(postgres, monkeypatch):
    become(monkeypatch, "8.0")
    async with cable_to(postgres) as cable, opened(cable.url) as old:
        await write(old, "A", "C")
        become(monkeypatch, "9.0")
        with pytest.raises(StoreError, match="another version of Cabo is using it"):
            await open_store(postgres)
        cable.unplug()
        await open_once_free(postgres)
        become(monkeypatch, "8.0")
        await eventually(lambda: not old.nodes.link.connected)
        cable.plugged = True
        with pytest.raises(StoreError):
            await old.load("A")
        assert not old.nodes.connected
