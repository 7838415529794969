"""The table's socket, under good and bad use."""

import asyncio
import json
import socket as sockets
from random import Random

import aiohttp
import pytest

from cabo.server import websocket
from tests.support.sockets import answer, close_code, eventually, heard, site

HELLO = {"type": "hello", "protocol": 1}


@pytest.fixture
async def server(tmp_path):
    async with site(tmp_path / "db") as running:
        yield running


@pytest.mark.parametrize(
    ("first", "code"),
    [
        ({**HELLO, "token": "guess"}, 4401),
        ({**HELLO, "token": "x", "protocol": 2}, 4426),
        ({"type": "say", "id": "1", "text": "hi"}, 4400),
    ],
)
async def test_a_bad_hello_is_closed_with_its_reason(server, first, code):
    socket = await server.socket((await server.table())["code"])
    await socket.send_json(first)
    assert await close_code(socket) == code
    await eventually(lambda: not server.host.rooms.open)


async def test_a_token_is_good_for_its_own_table_only(server):
    ours, theirs = await server.table(), await server.table()
    for code, closed in ((theirs["code"], 4401), ("BBBBBB", 4404)):
        socket = await server.socket(code)
        await socket.send_json({**HELLO, "token": ours["token"]})
        assert await close_code(socket) == closed


async def test_another_sites_page_cant_open_a_socket(server):
    ticket = await server.table()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await server.socket(ticket["code"], origin="http://elsewhere.example")
    assert await server.sit(ticket, origin=server.url)


async def test_an_oversized_message_closes_the_socket_and_a_long_line_is_refused(server):
    socket, _ = await server.sit(await server.table())
    refused = await answer(socket, type="say", id="1", text="x" * 301)
    assert refused["code"] == "bad_input" and "300" in refused["message"]
    await socket.send_str("x" * 9000)
    assert await close_code(socket) in (1009, 1006)


async def test_a_flood_is_dropped_and_the_others_play_on(server):
    ticket = await server.table()
    host, _ = await server.sit(ticket)
    flooder, _ = await server.sit(await server.join(ticket))
    for _ in range(200):
        await flooder.send_json({"type": "ping"})
    assert await close_code(flooder) in (1008, 1006)
    assert (await answer(host, type="add_bot", id="1"))["type"] == "update"


async def test_a_client_that_stops_reading_is_dropped_and_the_others_play_on(tmp_path, monkeypatch):
    monkeypatch.setattr(websocket, "PING_EVERY", 600)
    async with site(tmp_path / "db", limit_scale=1000) as server:
        ticket = await server.table(bots=["steady"] * 14)
        host, _ = await server.sit(ticket)
        deaf, _ = await server.sit(await server.join(ticket))
        deaf._response.connection.transport.pause_reading()
        room = server.host.rooms.open[ticket["code"]]
        for line in room.runner.broadcaster.subscriptions:
            raw = line._transport.get_extra_info("socket")
            raw.setsockopt(sockets.SOL_SOCKET, sockets.SO_SNDBUF, 16384)
        for count in range(3000):
            update = await answer(host, type="use_aid", id=str(count), on=False)
            if not update["table"]["members"][-1]["present"] or len(room.table.present) == 1:
                break
        assert room.table.present == {0}
        deaf._response.connection.transport.abort()


async def test_a_client_that_answers_no_ping_is_marked_absent(server, monkeypatch):
    monkeypatch.setattr(websocket, "PING_EVERY", 0.5)
    ticket = await server.table()
    guest = await server.join(ticket)
    host, _ = await server.sit(ticket)
    gone = asyncio.create_task(heard(host, lambda m: not m["table"]["members"][1]["present"]))
    await server.sit(guest, autoping=False)
    assert await gone


def mangled(rng):
    sound = rng.choice(
        [
            {"type": "move", "prompt": 1, "do": "replace", "at": [[0, 0]]},
            {"type": "snap", "discard": 2, "seen": 2, "at": [[0, 1]], "ms": 300},
            {"type": "say", "text": "hi"},
            {"type": "ready", "prompt": 1},
            {"type": "stand_in", "member": 1},
            {"type": "set_rules", "rules": {"values": {"ace": 1}}},
            {"type": "set_options", "options": {"hold_s": 2}},
            {**HELLO, "token": "x"},
        ]
    ) | {"id": str(rng.random())}
    junk = [None, -1, 2**70, 1e400, "", "\ud800", "\0" * 50, [], [[]], [[9, -9]], {"": {}}, True]
    key = rng.choice(list(sound))
    text = json.dumps(sound | {key: rng.choice(junk)})
    return rng.choice(
        [text, text, text, text[: rng.randrange(len(text))], rng.randbytes(30), "[" * 8000]
    )


async def test_malformed_messages_crash_nothing_and_leak_nothing(tmp_path, caplog):
    rng = Random(0)
    async with site(tmp_path / "db", limit_scale=1000) as server:
        ticket = await server.table(bots=["steady"], start=True)
        for _ in range(80):
            socket, _ = await server.sit(ticket)
            for _ in range(5):
                data = mangled(rng)
                await (socket.send_str if isinstance(data, str) else socket.send_bytes)(data)
            assert (await answer(socket, type="back", id="alive"))["type"] == "ack"
            await socket.close()
        socket, _ = await server.sit(ticket)
        for _ in range(6):
            await socket.send_str("rubbish")
        assert await close_code(socket) == 4400
        await eventually(lambda: not server.host.rooms.open)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


async def test_a_table_leaves_memory_and_outlasts_a_restart(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table(rules="piggyback", bots=["steady"], start=True)
        socket, welcome = await server.sit(ticket)
        begun = await answer(socket, type="ready", id="1", prompt=welcome["pace"]["prompt"])
        drawn = await answer(socket, type="move", id="2", do="draw", prompt=begun["pace"]["prompt"])
        await socket.close()
        await eventually(lambda: not server.host.rooms.open)
    async with site(tmp_path / "db") as server:
        _, welcome = await server.sit(ticket)
        assert welcome["you"]["held"] and welcome["you"] == drawn["you"]
        assert welcome["pace"] == drawn["pace"]


async def test_a_full_disk_refuses_the_command_and_the_table_recovers(server):
    socket, _ = await server.sit(await server.table())
    db = server.host.store._writer
    db.execute("PRAGMA max_page_count = 1")
    for count in range(40):
        reply = await answer(socket, type="say", id=str(count), text="x" * 300)
        if reply["type"] == "refused":
            break
    assert reply["code"] == "not_saved"
    db.execute("PRAGMA max_page_count = 100000")
    update = await answer(socket, type="say", id=str(count), text="again")
    assert update["seq"] == count + 2


async def test_old_tables_are_deleted(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        assert await server.host.rooms.expire() == 0
    async with site(tmp_path / "db", keep_days=-1) as server:
        await server.host.rooms.expire()
        assert (await server.call(f"/api/tables/{ticket['code']}"))[0] == 404
