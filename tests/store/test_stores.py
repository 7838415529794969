"""What both stores promise."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from cabo.store import open_store
from cabo.store import postgres as postgres_store
from cabo.store import sqlite as sqlite_store
from cabo.store.base import MAX_BATCH, Conflict, StoreError
from cabo.store.sql import SURVEY_PAGE
from tests.support.postgres import sql
from tests.support.stores import keep_running, opened, write


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "a folder" / "tables.sqlite3")
    return request.getfixturevalue("postgres")


@pytest.fixture
async def store(db):
    async with opened(db) as store:
        yield store


async def alter(db, sqlite, postgres):
    if "://" in db:
        await sql(db, postgres)
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(sqlite)


def seqs(rows):
    return [seq for seq, _ in rows]


async def test_entries_come_back_byte_for_byte_after_reopening(db):
    bodies = [bytes(range(256)), "'); DROP TABLE entries; -- ’".encode(), b"x" * 300_000]
    async with opened(db) as store:
        for seq, body in enumerate(bodies, 1):
            await store.append("A", seq, body, "mark" if seq == 1 else None)
    async with opened(db) as store:
        assert await store.load("A") == list(enumerate(bodies, 1))


async def test_loading_starts_at_the_last_checkpoint(store):
    await write(store, "A", "C..C..")
    await write(store, "B", "C...C")
    assert seqs(await store.load("A")) == [4, 5, 6]
    assert seqs(await store.load("B")) == [5]
    assert await store.load("C") == []


async def test_reading_a_range(store):
    await write(store, "A", "C..C..")
    assert seqs(await store.read("A", 2, 4)) == [2, 3, 4]
    assert seqs(await store.read("A", 5)) == [5, 6]
    assert await store.read("A", 7) == await store.read("A", 1, 0) == []


async def test_a_mark_finds_its_round(store):
    await write(store, "A", "C..C.")
    assert await store.find("A1") == ("A", 1, 3)
    assert await store.find("A4") == ("A", 4, 5)
    assert await store.find("A2") is None


async def test_a_taken_seq_or_mark_is_a_conflict_even_for_the_same_entry(store):
    await write(store, "A", "C.")
    before = await store.read("A", 1)
    for append in [("A", 2, b"other"), ("A", *before[1]), ("B", 1, b"other", "A1")]:
        with pytest.raises(Conflict):
            await store.append(*append)
    assert await store.read("A", 1) == before
    assert await store.read("B", 1) == []


async def test_a_conflict_spoils_nothing_else_in_its_commit(store):
    offered = [("A", b"first"), ("A", b"second"), ("A", b"first"), ("B", b"first")]
    appends = [store.append(code, 1, body) for code, body in offered]
    results = await asyncio.gather(*appends, return_exceptions=True)
    assert [isinstance(result, Conflict) for result in results] == [False, True, True, False]
    assert await store.read("A", 1) == await store.read("B", 1) == [(1, b"first")]
    assert (store.tally.entries, store.tally.conflicts) == (2, 2)


async def test_an_append_that_is_given_up_stops_no_other(store):
    store.append("A", 1, b"entry").cancel()
    async with asyncio.timeout(20):
        await store.append("B", 1, b"entry")
        await store.append("B", 2, b"entry")
    assert await store.read("A", 1) == [(1, b"entry")]


async def test_many_tables_share_a_few_commits(store):
    codes = [f"{n:06}" for n in range(3 * MAX_BATCH)]
    await asyncio.gather(*(store.append(code, 1, b"entry", code) for code in codes))
    assert (store.tally.entries, store.tally.commits) == (len(codes), 3)
    assert await store.load(codes[-1]) == [(1, b"entry")]


async def test_of_two_writers_one_wins_each_seq(db):
    codes = [f"T{n}" for n in range(100)]
    async with opened(db) as one, opened(db) as other:
        for seq in range(1, 6):
            ones = [one.append(code, seq, b"one") for code in codes]
            others = [other.append(code, seq, b"other") for code in reversed(codes)]
            results = await asyncio.gather(*ones, *reversed(others), return_exceptions=True)
            for code, first, second in zip(codes, results[:100], results[100:], strict=True):
                assert {type(first), type(second)} == {type(None), Conflict}
                assert await one.read(code, seq) == [(seq, b"other" if first else b"one")]


async def test_closing_finishes_appends_whether_or_not_they_are_awaited(db):
    async with opened(db) as store:
        store.append("A", 1, b"entry").cancel()
        kept = store.append("B", 1, b"entry")
    assert kept.result() is None
    async with opened(db) as store:
        assert await store.read("B", 1) == [(1, b"entry")]


async def test_only_idle_tables_expire(db, store):
    await write(store, "IDLE", "C.C.")
    await write(store, "BUSY", "C.C.")
    assert await store.expire(3600) == []
    await keep_running(store, db, 2 / 24)
    await store.append("BUSY", 5, b"entry")
    assert await store.expire(3600) == ["IDLE"]
    assert await store.read("IDLE", 1) == []
    assert await store.find("IDLE1") is None
    assert seqs(await store.read("BUSY", 1)) == [1, 2, 3, 4, 5]


async def test_expiry_reaches_every_page(store):
    codes = [f"{n:06}" for n in range(SURVEY_PAGE + 3)]
    await asyncio.gather(*(write(store, code, "CC") for code in codes))
    assert await store.expire(-60) == codes


async def test_a_refused_commit_leaves_nothing_and_quotes_nothing(db, store):
    await alter(
        db,
        """CREATE TRIGGER full BEFORE INSERT ON entries WHEN new.code = 'B'
        BEGIN SELECT raise(ABORT, 'disk full'); END""",
        "ALTER TABLE cabo.entries ADD CHECK (code <> 'B')",
    )
    appends = [store.append(code, 1, b"body", f"secret {code}") for code in "AB"]
    for result in await asyncio.gather(*appends, return_exceptions=True):
        assert isinstance(result, StoreError)
        assert "secret" not in str(result)
    assert await store.read("A", 1) == []
    await store.append("A", 1, b"again")


async def test_a_newer_database_is_refused(db, store):
    await alter(db, "PRAGMA user_version = 99", "UPDATE cabo.version SET version = 99")
    with pytest.raises(StoreError, match=r"a newer Cabo wrote it \(schema 99"):
        await open_store(db)


async def test_a_migration_runs_once_or_not_at_all(db, monkeypatch):
    async with opened(db) as store:
        await write(store, "A", "C.")
    module = postgres_store if "://" in db else sqlite_store
    released, step = module.MIGRATIONS, "CREATE TABLE added (n integer)"
    monkeypatch.setattr(module, "MIGRATIONS", (*released, (step, "nonsense")))
    with pytest.raises(StoreError, match="syntax"):
        await open_store(db)
    monkeypatch.setattr(module, "MIGRATIONS", (*released, (step,)))
    for _ in range(2):
        async with opened(db) as store:
            assert seqs(await store.load("A")) == [1, 2]
    await alter(db, "SELECT n FROM added", "SELECT n FROM added")
