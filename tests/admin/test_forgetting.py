"""A forgotten person is in no store, file or server, and nothing brings them back."""

import asyncio
import os
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cabo import protocol
from cabo.admin import forgetting
from cabo.admin.forgetting import forget_key
from cabo.host.ledgers import Ledgers
from cabo.protocol import commands
from cabo.store import amendments, bans, reports
from cabo.store.base import StoreError
from cabo.table.log.entries import Checkpoint, Said, decode_entry, encode_entry
from cabo.table.members.access import token_hash
from tests.support.operator import admin_json, closed_with
from tests.support.seasons import play
from tests.support.sockets import answer, site
from tests.support.stores import DAY, keep_running, opened
from tests.support.tables import Night

FIXTURES = Path(__file__).parents[1] / "fixtures"
CODE, KEY = "BCDFGH", "a1" * 32
HASH = token_hash(KEY)
TEXTS = b"Zelda", b"Ursula", b"Elm Row"
HOST = {"code": CODE, "token": "token of P0"}
STORED = "entries", "ledgers", "reports", "queue"


@pytest.fixture(scope="module")
def night():
    night = Night(people=1)
    zelda = night.join(name="Zelda", key=KEY)
    zelda.do(commands.Say, "I live in Elm Row")
    night.guests[0].do(commands.Say, "good evening")
    play(night, 2)
    zelda.do(commands.Rename, "Ursula")
    play(night)
    return night


async def stored(store, night, code=CODE):
    for seq, body in night.rows():
        entry = decode_entry(body)
        await store.append(code, seq, body, entry.mark if isinstance(entry, Checkpoint) else None)


async def left_in(store):
    rows = [await store.select(f"SELECT * FROM {{cabo}}{name}") for name in STORED]
    return [text for text in TEXTS if text.decode() in repr(rows)]


def left_in_files(folder):
    held = b"".join(file.read_bytes() for file in folder.glob("tables.sqlite3*"))
    return [text for text in TEXTS if text in held]


def a_report(code=CODE, reporter=0):
    return reports.Report(code, reporter, 1, "chat", None, HASH, "::/64", "Zelda", ["Elm Row"], 0)


async def test_forget_me_erases_everywhere_and_the_others_lose_nothing(db, night):
    async def others_see():
        _, standings = await server.call(f"/api/tables/{CODE}/standings")
        _, rounds = await server.call(f"/api/tables/{CODE}/rounds")
        reviews = [await server.call(f"/api/rounds/{each['review']}") for each in rounds["rounds"]]
        assert [status for status, _ in reviews] == [200] * 3
        return repr([standings, rounds, reviews])

    async with site(db) as server:
        store = server.host.store
        await stored(store, night)
        second = await server.table(name="Zelda", key=KEY)
        # That of a table which has expired.
        assert await reports.add_report(store, a_report("ZZZZZZ"), 9)
        queued = "INSERT INTO {cabo}queue (key, rules, who, rating, since, seen) VALUES "
        await store.write(queued + "($1, '', $2, 0, 0, 0)", [(HASH, b"Zelda")])
        await store.write("INSERT INTO {cabo}ratings VALUES ($1, 'mark', 16)", [(HASH,)])
        before, (socket, _) = await others_see(), await server.sit(HOST)
        assert await left_in(store) == list(TEXTS)
        server.host.reviewer._reviews[b"a finished review"] = object()

        assert await server.call("/api/forget", {"key": KEY}) == (200, {"tables": 2})
        assert await closed_with(socket) == protocol.CLOSE_RESTART
        _, welcome = await server.sit(HOST)
        assert [line["text"] for line in welcome["chat"]] == ["good evening"]
        assert (await server.sit(second))[1]["table"]["members"][0]["name"] == "Anon 1"
        assert await others_see() == before.replace("Zelda", "Anon 1").replace("Ursula", "Anon 1")
        assert await left_in(store) == [] and not server.host.reviewer._reviews
        assert await store.select("SELECT * FROM {cabo}ratings") == []
        assert [(each.key, each.name) for each in await reports.read_reports(store, 9)] == [
            (HASH, "")
        ]
        for key in (KEY, "c3" * 32):
            assert await server.call("/api/forget", {"key": key}) == (200, {"tables": 0})


@pytest.mark.parametrize("seat", [0, 1], ids=["as a bot", "as the player"])
async def test_a_name_goes_from_a_table_that_plays_on_from_their_round(db, night, seat):
    async def tried_from(record):
        resume = {"record": record, "round": 0, "action": 0, "seat": seat}
        return await server.table(name=record["players"][seat], resume=resume)

    async def names_at(ticket):
        return {each["name"] for each in (await server.sit(ticket))[1]["table"]["members"]}

    async with site(db) as server:
        await stored(server.host.store, night)
        _, rounds = await server.call(f"/api/tables/{CODE}/rounds")
        record = (await server.call(f"/api/rounds/{rounds['rounds'][-1]['review']}"))[1]["record"]
        tried = await tried_from(record)
        record["rounds"][0]["hands"].reverse()
        record["rounds"][0]["actions"] = []
        namesake = await tried_from(record)
        await server.call("/api/forget", {"key": KEY})
        assert await names_at(tried) == {"P0", "Anon 1"}
        assert await names_at(namesake) == {"P0", "Zelda"}


async def test_no_worker_that_has_seen_their_round_goes_on(tmp_path, night):
    async with site(tmp_path / "tables.sqlite3") as server:
        await stored(server.host.store, night)
        pool = server.host.thinker.reviews
        before = await pool.run(os.getpid)
        assert await pool.run(os.getpid) == before
        await server.call("/api/forget", {"key": KEY})
        assert await pool.run(os.getpid) != before


async def test_a_move_waits_for_as_long_as_the_operator_rewrites_the_file(
    tmp_path, night, monkeypatch
):
    monkeypatch.setattr("cabo.store.sqlite.LOCK_WAIT", 0.01)
    db = tmp_path / "tables.sqlite3"
    async with opened(db) as store:
        await stored(store, night)
        with closing(sqlite3.connect(db, isolation_level=None)) as operator:
            operator.execute("BEGIN IMMEDIATE")
            with pytest.raises(StoreError, match="locked"):
                await store.append("ZZZZZZ", 1, b"{}")
            operator.rollback()
            await forget_key(store, HASH)
            operator.execute("BEGIN IMMEDIATE")
            move = store.append("ZZZZZZ", 1, b"{}")
            await asyncio.wait([move], timeout=0.2)
            assert not move.done()
        await move


@pytest.mark.parametrize("by", ["the operator", "themselves"])
async def test_the_text_is_in_no_byte_of_the_file_or_its_journal(tmp_path, night, by):
    db = tmp_path / "tables.sqlite3"
    async with opened(db) as store:
        await stored(store, night)
    with closing(sqlite3.connect(db)) as old:
        # A copy in a free page, as SQLite leaves them unless it is told not to.
        old.execute("PRAGMA secure_delete = OFF")
        old.executescript("CREATE TABLE copy AS SELECT * FROM entries; DROP TABLE copy")
    async with site(db) as server:
        socket, _ = await server.sit({"code": CODE, "token": KEY})
        await answer(socket, type="say", id="again", text="Elm Row, as I said")
        await server.call(f"/api/tables/{CODE}/standings")
        if by == "themselves":
            await server.call("/api/forget", {"key": KEY})
        else:
            command = "-m", "cabo", "admin", "forget", HASH[:12], "--yes", "--db", db
            process = await asyncio.create_subprocess_exec(sys.executable, *command)
            assert await process.wait() == 0
        assert await closed_with(socket) == protocol.CLOSE_RESTART
        socket, welcome = await server.sit(HOST)
        await answer(socket, type="to_lobby", id="lobby", prompt=welcome["pace"]["prompt"])
        assert (tmp_path / "tables.sqlite3-wal").exists() and left_in_files(tmp_path) == []


async def test_a_large_file_is_rewritten_once_nobody_plays(tmp_path, night, monkeypatch):
    monkeypatch.setattr("cabo.store.sqlite.SCRUB_AT_ONCE_BYTES", 0)
    async with opened(tmp_path / "tables.sqlite3") as store:
        await stored(store, night)
        await forget_key(store, HASH)
        assert not await store.scrub(may_pause=False)
    async with opened(tmp_path / "tables.sqlite3") as store:
        assert not await store.scrub(may_pause=False)
        assert await store.scrub(may_pause=True) and await store.scrub(may_pause=False)


async def test_a_node_that_hasnt_heard_cant_write_the_old_table_back(db, night, monkeypatch):
    async with site(db) as server, opened(db) as elsewhere:
        await stored(elsewhere, night)
        socket, welcome = await server.sit(HOST)
        table = server.host.rooms.open[CODE].table
        for deaf in ("appended", "note_amendments"):
            monkeypatch.setattr(server.host.rooms, deaf, lambda _: None)
        await forget_key(elsewhere, HASH)
        assert not await server.host.moderation.report(table, *table.members.values(), "name")
        await socket.send_json({"type": "to_lobby", "id": "x", "prompt": welcome["pace"]["prompt"]})
        assert await closed_with(socket) == protocol.CLOSE_RESTART
        assert await left_in(elsewhere) == []


async def test_a_ledger_that_was_under_way_isnt_stored(db, night, monkeypatch):
    async with opened(db) as store, opened(db) as elsewhere:
        await stored(store, night)

        async def overtaken(*where, history=store.history):
            rows = await history(*where)
            await forget_key(elsewhere, HASH)
            return rows

        monkeypatch.setattr(store, "history", overtaken)
        assert (await Ledgers(store).ledger(CODE)).players[1].name == "Ursula"
        assert await left_in(store) == []


async def test_a_line_that_gets_in_first_is_erased_too(db, night, monkeypatch):
    async with opened(db) as store:
        await stored(store, night)
        late = [encode_entry(Said(1, "Elm Row!"))]

        async def overtaken(store, code, last, *rest, amend=amendments.amend):
            if late:
                await store.append(code, last + 1, late.pop())
            return await amend(store, code, last, *rest)

        monkeypatch.setattr(forgetting.amendments, "amend", overtaken)
        assert await forget_key(store, HASH) == [CODE]
        assert not late and await left_in(store) == []


async def test_forgetting_keeps_no_table_for_longer_and_all_goes_in_time(db, night):
    async with opened(db) as store:
        await stored(store, night)
        await bans.add_ban(store, HASH, -1)
        assert await reports.add_report(store, a_report(), 999)
        assert await store.expire(30 * DAY) == []
        await keep_running(store, db, 29)
        await forget_key(store, HASH)
        await store.write("UPDATE {cabo}reports SET expires = expires - $1", [(31 * DAY,)])
        await keep_running(store, db, 2)
        assert await store.expire(30 * DAY) == [CODE]
        for name in ("places", "amendments", "reports", "bans"):
            assert await store.select(f"SELECT * FROM {{cabo}}{name}") == []


async def test_reports_are_bounded_and_a_repeat_replaces(db, monkeypatch):
    monkeypatch.setattr(reports, "MAX_REPORTS", 2)
    async with opened(db) as store:
        taken = [await reports.add_report(store, a_report(reporter=n), 1) for n in (0, 2, 3, 2)]
        assert taken == [True, True, False, True]
        assert len(await reports.read_reports(store, 9)) == 2


async def test_somebody_with_no_key_at_an_old_table_is_named_by_their_seat(tmp_path):
    db = tmp_path / "tables.sqlite3"
    with closing(sqlite3.connect(db)) as old:
        old.executescript((FIXTURES / "sqlite-1.sql").read_text())
    async with site(db, keep_days=1e6) as server:
        _, before = await server.sit({"code": CODE, "token": "fixture"})
        (line,) = before["chat"]
        assert (await admin_json(db, "tables", CODE))[0]["seats"][line["member"]]["key"] is None
        done = await admin_json(db, "forget", CODE, "--seat", str(line["member"]), "--yes")
        assert done == {"tables": [CODE], "scrubbed": True}
        _, finished = await server.call("/api/rounds/67a9c3787c65c1e582e2e662")
        assert finished["record"]["players"][line["member"]] == "Anon 1"
    assert b"Hello" not in db.read_bytes() and f'"{line["name"]}"'.encode() not in db.read_bytes()
