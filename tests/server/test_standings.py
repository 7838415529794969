"""The standings' routes, their cache, and tables that are kept."""

import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

from cabo.host import ledgers
from cabo.protocol import commands
from cabo.record.format import parse_record
from tests.support.dealers import StackedDealer
from tests.support.postgres import sql
from tests.support.seasons import as_counted, counted, play, standings_of, store_log
from tests.support.sockets import answer, site
from tests.support.stores import keep_running, opened
from tests.support.tables import Night

FIXTURES = Path(__file__).parents[1] / "fixtures"
CODE = "BCDFGH"
TABLE = f"/api/tables/{CODE}"


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    return tmp_path / "db" if request.param == "sqlite" else request.getfixturevalue("postgres")


async def alter(db, sqlite, postgres):
    if isinstance(db, Path):
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(sqlite)
    else:
        await sql(db, postgres)


def season(rounds, seed=0):
    night = Night(bots=["casual"], dealer=StackedDealer(seed))
    play(night, rounds)
    return night


def bearer(guest):
    return {"headers": {"Authorization": f"Bearer {guest.token}"}}


async def check(server, night):
    _, standings = await server.call(f"{TABLE}/standings")
    folded = msgspec.to_builtins(standings_of(night), str_keys=True)
    assert (standings["players"], standings["chart"]) == (folded["players"], folded["chart"])


async def test_they_are_the_fold_of_the_log_however_it_was_read(db, monkeypatch):
    monkeypatch.setattr(ledgers, "ENTRIES_A_READ", 17)
    night, stored = season(0), 0
    for rounds in (0, 1, 2, 19, 23):
        play(night, rounds)
        async with site(db) as server:
            await store_log(server.host.store, CODE, night, stored + 1)
            stored = len(night.log)
            await check(server, night)
            await check(server, night)
    async with site(db, limit_scale=10) as server:
        rounds, query = [], ""
        while page := (await server.call(f"{TABLE}/rounds{query}"))[1]["rounds"]:
            rounds += page
            query = f"?before={page[-1]['number']}"
        assert [each["number"] for each in rounds] == list(range(45, 0, -1))
        found = [await server.call(f"/api/rounds/{each['review']}") for each in rounds]
        records = [parse_record(finished["record"]) for _, finished in found]
        _, standings = await server.call(f"{TABLE}/standings")
        assert as_counted(standings["players"]) == counted(records)
        assert (await server.call(f"{TABLE}/rounds?before=x"))[0] == 400


async def test_two_nodes_of_postgres_agree(postgres):
    night = season(3)
    async with site(postgres) as one, site(postgres) as other:
        await store_log(one.host.store, CODE, night)
        await check(one, night)
        stored = len(night.log)
        play(night, 3)
        await store_log(one.host.store, CODE, night, stored + 1)
        await check(other, night)
        await check(one, night)


async def test_a_reader_plays_through_only_the_latest_rounds(tmp_path, monkeypatch):
    night, folded = season(29), []
    async with site(tmp_path / "db") as server:
        await store_log(server.host.store, CODE, night)
        socket, welcome = await server.sit({"code": CODE, "token": night.guests[0].token})
        await answer(socket, type="start", id="1", prompt=welcome["pace"]["prompt"])
        for task in list(server.host.rooms.ledgers._tasks):
            await task
        real = ledgers.fold
        monkeypatch.setattr(ledgers, "fold", lambda *args: folded.append(real(*args)))
        assert (await server.call(f"{TABLE}/standings"))[1]["rounds"] == 29
    assert len(folded) == 1


@pytest.mark.parametrize("body", [b"not a ledger", b'{"format":0,"rounds":9}', b'{"mark":"ab"}'])
async def test_a_ledger_that_is_not_this_logs_is_worked_out_afresh(tmp_path, body):
    night = season(3)
    async with site(tmp_path / "db") as server:
        await store_log(server.host.store, CODE, night)
        await server.host.store.keep_ledger(CODE, {0: body.replace(b'"}', b'","rounds":9}')})
        await check(server, night)


async def test_a_first_release_database_has_standings_for_its_old_rounds(tmp_path):
    await alter(tmp_path / "db", (FIXTURES / "sqlite-1.sql").read_text(), None)
    async with site(tmp_path / "db", keep_days=1e6) as server:
        _, standings = await server.call(f"{TABLE}/standings")
    record = parse_record(msgspec.json.decode((FIXTURES / "record-1.json").read_bytes()))
    assert as_counted(standings["players"]) == counted([record])


async def test_a_locked_tables_are_for_its_members_and_the_spreadsheet_for_its_host(tmp_path):
    night = season(1)
    host, guest = night.guests
    host.do(commands.SetOptions, commands.Options(locked=True))
    stranger = {"headers": {"Authorization": "Bearer guess"}}
    async with site(tmp_path / "db") as server:
        await store_log(server.host.store, CODE, night)
        for route in ("standings", "rounds", "standings.csv"):
            for who in ({}, stranger):
                status, problem = await server.call(f"{TABLE}/{route}", **who)
                assert (status, problem["code"]) == (403, "locked")
        assert (await server.call(f"{TABLE}/standings", **bearer(guest)))[1]["rounds"] == 1
        _, problem = await server.call(f"{TABLE}/standings.csv", **bearer(guest))
        assert problem["code"] == "host_only"
        async with server.http.get(f"{server.url}{TABLE}/standings.csv", **bearer(host)) as got:
            assert got.content_type == "text/csv" and len((await got.text()).splitlines()) == 4
        assert (await server.call("/api/tables/ZZZZZZ/standings"))[0] == 404


async def test_a_kept_table_outlasts_the_others_up_to_its_own_limit(db):
    nights = {code: season(2, seed) for seed, code in enumerate(["BBBBBB", "CCCCCC", "DDDDDD"])}
    for code in ("CCCCCC", "DDDDDD"):
        nights[code].guests[0].do(commands.Keep, "Thursdays")
        play(nights[code])
    nights["DDDDDD"].guests[0].do(commands.Keep, " ")

    async def left_after(days):
        await keep_running(server.host.store, db, days)
        await server.host.rooms.expire()
        logs = [code for code in nights if await server.host.store.load(code)]
        assert logs == [code for code in nights if await server.host.store.ledger_part(code, 0)]
        return logs

    async with site(db, keep_named_days=100) as server:
        for code, night in nights.items():
            await store_log(server.host.store, code, night)
            await server.call(f"/api/tables/{code}/standings")
        _, finished = await server.call(f"/api/rounds/{nights['CCCCCC'].table.mark}")
        assert finished["keep_days"] == 100
        assert await left_after(0) == list(nights)
        assert await left_after(29) == list(nights)
        assert await left_after(2) == ["CCCCCC"]
        assert await left_after(70) == []
    async with opened(db) as store:
        await store.keep_ledger("CCCCCC", {0: b"late"})
        assert await store.ledger_part("CCCCCC", 0) is None


async def test_a_database_of_schema_2_opens(db):
    await alter(db, *((FIXTURES / f"{kind}-2.sql").read_text() for kind in ("sqlite", "postgres")))
    async with site(db, keep_days=1e6) as server:
        _, standings = await server.call(f"{TABLE}/standings")
        _, rounds = await server.call(f"{TABLE}/rounds")
        _, finished = await server.call(f"/api/rounds/{rounds['rounds'][0]['review']}")
    assert standings["title"] == "Thursdays" and standings["evening"]["over"]
    assert as_counted(standings["players"]) == counted([parse_record(finished["record"])])
