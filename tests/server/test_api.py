"""The HTTP routes."""

import logging
import sqlite3
from contextlib import closing

import pytest

from cabo.engine.settings import make_rules
from cabo.record.format import parse_record
from cabo.record.replay import replay
from tests.support.sockets import answer, close_code, heard, site


@pytest.fixture
async def server(tmp_path):
    async with site(tmp_path / "db", tempo=0, rule_sets={"ours": make_rules(jokers=2)}) as running:
        yield running


async def test_a_code_works_in_any_case_and_with_spaces(server):
    code = (await server.table())["code"]
    status, info = await server.call(f"/api/tables/ {code[:3].lower()} {code[3:]} ")
    assert (status, info["code"], info["players"]) == (200, code, ["Host"])
    assert info["link"] == f"{server.url}/t/{code}" and not info["reachable"]


async def test_the_qr_code_is_an_image(server):
    code = (await server.table())["code"]
    async with server.http.get(f"{server.url}/api/tables/{code}/qr.svg") as response:
        assert response.content_type == "image/svg+xml" and b"<svg" in await response.read()


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"{", "malformed"),
        (b'{"name": "\xff"}', "malformed"),
        (b'{"name": "x", "rules": {"a": ' + b"[" * 20_000, "malformed"),
        (b'{"name": " "}', "give a name"),
        (b'{"name": "x", "rules": "clasic"}', "Did you mean 'classic'"),
        (b'{"name": "x", "bots": ["genius"]}', "genius"),
        (b'{"name": "x", "start": true}', "two players"),
        (b'{"name": "x", "tutorial": "../x"}', "no tutorial"),
        (b'{"name": "x", "options": {"hold_s": 11}}', "hold_s"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
async def test_a_bad_request_is_told_the_cause(server, body, cause):
    status, problem = await server.call("/api/tables", data=body)
    assert 400 <= status < 500 and cause in problem["message"]


async def test_the_servers_own_rules_are_offered_beside_the_presets(server):
    _, offered = await server.call("/api/site")
    assert offered["rule_sets"][-1]["name"] == "ours"
    _, welcome = await server.sit(await server.table(rules="Ours"))
    assert welcome["table"]["changes"] == {"jokers": 2}


async def test_guessing_codes_is_limited_even_when_a_guess_is_right(server):
    ticket = await server.table()
    code = ticket["code"]
    statuses = [(await server.call("/api/tables/AAAAAA"))[0] for _ in range(70)]
    assert statuses[:60] == [404] * 60 and statuses[-1] == 429
    assert (await server.call(f"/api/tables/{code}"))[0] == 429
    assert (await server.sit(ticket))[1]["you"]["member"] == 0


async def test_new_tables_are_limited_with_room_for_a_party(server):
    statuses = [(await server.call("/api/tables", {"name": "x"}))[0] for _ in range(70)]
    assert statuses[:60] == [201] * 60 and statuses[-1] == 429


async def test_another_sites_page_is_refused_and_every_answer_has_the_policy(server):
    headers = {"Origin": "http://elsewhere.example"}
    assert (await server.call("/api/tables", {"name": "x"}, headers=headers))[0] == 403
    async with server.http.get(server.url + "/no/such/page") as response:
        assert response.status == 404
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy


async def test_a_private_link_moves_the_seat_once(server):
    old = await server.table()
    socket, _ = await server.sit(old)
    path = f"/api/tables/{old['code']}/move"
    _, new = await server.call(path, {"token": old["token"]})
    assert await close_code(socket) == 4409
    assert (await server.sit(new))[1]["you"]["member"] == 0
    assert (await server.call(path, {"token": old["token"]}))[0] == 400


async def test_tokens_are_neither_stored_nor_logged(server, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    host = await server.table()
    guest = await server.join(host)
    await server.sit(guest)
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        stored = str(db.execute("SELECT * FROM entries").fetchall())
    assert "Guest" in stored and len(host["token"]) >= 32
    assert all(ticket["token"] not in stored + caplog.text for ticket in (host, guest))


async def test_a_round_has_a_link_once_it_is_over_which_doesnt_lead_to_the_table(server):
    ticket = await server.table(rules="numbers", bots=["steady"], start=True)
    socket, welcome = await server.sit(ticket)
    mark = server.host.rooms.open[ticket["code"]].table.mark
    assert (await server.call(f"/api/rounds/{mark}"))[0] == 404
    begun = await answer(socket, type="ready", id="r", prompt=welcome["pace"]["prompt"])
    await socket.send_json({"type": "move", "id": "c", "do": "call", **begun["pace"]})
    table = (await heard(socket, lambda m: m.get("table", {}).get("outcome")))["table"]
    await answer(
        socket, type="start", id="s", prompt=server.host.rooms.open[ticket["code"]].table.prompt
    )

    status, finished = await server.call(f"/api/rounds/{table['review']}")
    (played,) = replay(parse_record(finished["record"]))
    assert status == 200 and played.totals == table["outcome"]["totals"]
    assert ticket["code"] not in str(finished)
