"""A damaged log, a full disk, and a process that stands still."""

import sqlite3
import time
from contextlib import closing

import pytest

from cabo.host import ledgers, room, session, stalls
from cabo.host import rooms as rooms_module
from cabo.protocol import commands
from cabo.server import api, websocket
from cabo.store.base import StoreError
from cabo.table.log.history import is_kept
from tests.support.dealers import StackedDealer
from tests.support.seasons import play, segments, store_log
from tests.support.sockets import answer, close_code, heard, site
from tests.support.tables import Night

CODE = "BCDFGH"
TABLE = f"/api/tables/{CODE}"
DAMAGE = {
    "missing": "DELETE FROM entries",
    "not JSON": "UPDATE entries SET body = x'7b22ff'",
    "not UTF-8": """UPDATE entries SET body = CAST('{"is":"kept","id":"' || x'ff227d' AS BLOB)""",
    "a number": "UPDATE entries SET body = 7",
    "out of place": """UPDATE entries SET body = CAST('{"is":"passed","seat":0}' AS BLOB)""",
}


@pytest.fixture(scope="module")
def night():
    night = Night(dealer=StackedDealer(1))
    play(night, 3)
    return night


@pytest.fixture
async def server(tmp_path):
    async with site(tmp_path / "db") as made:
        yield made


def damage(tmp_path, how, seq):
    with closing(sqlite3.connect(tmp_path / "db", isolation_level=None)) as db:
        db.execute(f"{DAMAGE[how]} WHERE seq = ?", [seq])


@pytest.mark.parametrize("how", DAMAGE)
async def test_a_damaged_round_names_its_table_and_entry(server, night, tmp_path, caplog, how):
    await store_log(server.host.store, CODE, night)
    seq = segments(night)[-1][1][0]
    damage(tmp_path, how, seq)
    status, problem = await server.call(f"{TABLE}/join", {"name": "Cy"})
    assert (status, problem["code"]) == (500, "unreadable") and CODE in problem["message"]
    caplog.clear()
    socket = await server.socket(CODE)
    await socket.send_json({"type": "hello", "protocol": 1, "token": night.guests[0].token})
    assert await close_code(socket) == 1013
    assert f"Table {CODE} can’t be read: entry {seq}" in caplog.text
    status, problem = await server.call(f"/api/rounds/{night.table.mark}")
    assert (status, problem["code"]) == (500, "unreadable") and CODE not in str(problem)


async def test_a_rounds_lost_ending_gives_no_wrong_figures(server, night, tmp_path, caplog):
    await store_log(server.host.store, CODE, night)
    seq = segments(night)[1][-1][0]
    damage(tmp_path, "missing", seq)
    assert (await server.call(TABLE))[0] == 200
    assert (await server.call(f"{TABLE}/standings"))[1]["code"] == "unreadable"
    assert f"Table {CODE} can’t be read: entry {seq} is missing" in caplog.text


def test_a_table_whose_log_has_a_gap_may_have_been_kept():
    night = Night(people=1)
    night.guests[0].do(commands.Keep, "Fridays")
    night.join()
    opened, _, joined = night.rows()
    assert is_kept([opened, joined]) and not is_kept([opened])


async def test_the_standings_are_read_on_a_full_disk(server, night, monkeypatch):
    async def full(*_, **__):
        raise StoreError("The database failed: database or disk is full.")

    await store_log(server.host.store, CODE, night)
    monkeypatch.setattr(ledgers, "ROUNDS_A_PAGE", 2)
    monkeypatch.setattr(server.host.store, "keep_ledger", full)
    _, standings = await server.call(f"{TABLE}/standings")
    assert [player["rounds"] for player in standings["players"]] == [3, 3]
    _, played = await server.call(f"{TABLE}/rounds")
    assert [each["number"] for each in played["rounds"]] == [3, 2]


async def test_time_in_which_the_process_stood_still_is_nobodys(server, monkeypatch):
    ticket = await server.table(bots=["steady"], start=True, options={"clock_s": 60})
    socket, welcome = await server.sit(ticket)
    ready = await answer(socket, type="ready", id="1", prompt=welcome["pace"]["prompt"])
    await socket.send_json({"type": "pass", "id": "2", "hold": ready["pace"]["hold"]["id"]})
    before = await heard(socket, lambda message: message.get("pace", {}).get("waiting") == [0])
    for module in (api, websocket, room, rooms_module, session, stalls):
        monkeypatch.setattr(module, "monotonic", lambda: time.monotonic() + 65)
    after = await answer(socket, type="say", id="3", text="Still my turn")
    assert after["seq"] == before["seq"] + 1 and after["pace"]["waiting"] == [0]
