"""No connection or upload is held for ever, and no crowd of them keeps a player out."""

import asyncio
import gzip
import logging
from contextlib import suppress
from ipaddress import ip_network

import pytest

from cabo.server import connections, guards, uploads
from cabo.server.connections import Connections
from tests.support.sockets import answer, eventually, site


@pytest.fixture
async def server(tmp_path, caplog):
    async with site(tmp_path / "db", trusted_proxies=(ip_network("127.0.0.1"),)) as made:
        yield made
    assert [each for each in caplog.get_records("call") if each.levelno >= logging.WARNING] == []


@pytest.fixture
async def dial(server):
    writers = []

    async def dial(data=b""):
        reader, writer = await asyncio.open_connection("127.0.0.1", server.port)
        writers.append(writer)
        writer.write(data)
        return reader, writer

    yield dial
    for writer in writers:
        writer.transport.abort()


def upload(size, address="192.0.2.1"):
    head = f"Host: x\r\nX-Forwarded-For: {address}\r\nContent-Length: {size}"
    return f"POST /api/replay HTTP/1.1\r\n{head}\r\n\r\n{{".encode()


async def status(reader):
    async with asyncio.timeout(20):
        return int((await reader.readline()).split()[1])


async def dropped(reader):
    async with asyncio.timeout(20):
        with suppress(ConnectionResetError):
            await reader.read()
    return True


@pytest.mark.parametrize("sent", [b"", b"GET / HT", b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"])
async def test_an_idle_connection_is_dropped_and_a_players_is_not(server, dial, monkeypatch, sent):
    socket, _ = await server.sit(await server.table())
    monkeypatch.setattr(connections, "IDLE_FOR", 0.05)
    assert await dropped((await dial(sent))[0])
    assert (await answer(socket, type="say", id="1", text="Hi"))["ack"] == "1"


async def test_a_crowd_of_silent_connections_makes_room_for_a_player(server, dial, monkeypatch):
    socket, _ = await server.sit(await server.table())
    monkeypatch.setattr(connections, "MAX_IDLE", 5)
    crowd = [(await dial())[0] for _ in range(12)]
    assert all([await dropped(reader) for reader in crowd[:7]])
    assert await status((await dial(b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"))[0]) == 200
    assert (await answer(socket, type="say", id="1", text="Hi"))["ack"] == "1"


class Wire:
    def __init__(self, address, unsent=()):
        self.address, self.unsent, self.aborted = address, list(unsent), False

    def get_extra_info(self, _):
        return self.address, 1

    def get_write_buffer_size(self):
        return self.unsent.pop(0)

    def abort(self):
        self.aborted = True


async def test_when_files_run_short_the_address_with_the_most_loses_one(monkeypatch):
    monkeypatch.setattr(connections, "_files_allowed", lambda: connections.SPARE_FILES + 4)
    limited, wires = Connections(1), [Wire(f"192.0.2.{n}") for n in (1, 2, 2, 2, 3)]
    for wire in wires:
        limited.opened(wire, wire)
    assert [wire.aborted for wire in wires] == [False, True, False, False, False]


async def test_a_slow_reader_is_kept_until_it_stops(monkeypatch):
    monkeypatch.setattr(connections, "IDLE_FOR", 0)
    wire = Wire("192.0.2.1", unsent=[900, 600, 300, 300])
    Connections(1).opened(wire, wire)
    await eventually(lambda: wire.aborted)
    assert wire.unsent == []


async def test_one_address_cannot_take_every_socket(server, monkeypatch):
    monkeypatch.setattr(connections, "MAX_IN_USE_AN_ADDRESS", 2)
    ticket, hog = await server.table(), {"X-Forwarded-For": "192.0.2.1"}
    for _ in range(2):
        await server.sit(ticket, headers=hog)
    assert (await server.call("/healthz", headers=hog))[0] == 503
    assert (await server.call("/healthz"))[0] == 200


async def test_an_upload_that_is_too_large_is_refused_unread(dial):
    assert await status((await dial(upload(11 * 2**20)))[0]) == 413


async def test_an_upload_of_no_stated_length_is_measured_as_it_comes(server):
    async def chunks():
        for _ in range(9):
            yield b" " * 8192

    assert (await server.call("/api/rules", data=chunks()))[0] == 413


async def test_an_upload_that_stalls_or_trickles_is_given_up(dial, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_PAUSE", 0.2)
    assert await status((await dial(upload(10_000)))[0]) == 408
    reader, writer = await dial(upload(10_000))
    answered = asyncio.create_task(status(reader))
    while not answered.done():
        writer.write(b" ")
        await asyncio.sleep(0.01)
    assert answered.result() == 408


async def test_uploads_share_out_memory_and_give_it_back(server, dial, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_BYTES_IN_ALL", 35 * 2**20)
    held, size, read = uploads.Uploads(1), 10 * 2**20, uploads.Uploads.read
    monkeypatch.setattr(uploads.Uploads, "read", lambda _, *args: read(held, *args))
    stalled = [await dial(upload(size, f"192.0.2.{n}")) for n in (1, 1)]
    await eventually(lambda: held._held.total() == 2 * size)
    assert await status((await dial(upload(size, "192.0.2.1")))[0]) == 503
    stalled.append(await dial(upload(size, "192.0.2.2")))
    await eventually(lambda: held._held.total() == 3 * size)
    assert await status((await dial(upload(size, "192.0.2.3")))[0]) == 503
    await server.table()
    for _, writer in stalled:
        writer.transport.abort()
    await eventually(lambda: not held._held)


async def test_a_body_is_never_unpacked(server):
    packed, headers = gzip.compress(b'{"rules": "classic"}'), {"Content-Encoding": "gzip"}
    assert (await server.call("/api/rules", data=packed, headers=headers))[0] == 400


async def test_a_request_that_waits_too_long_is_answered_and_a_socket_stays(server, monkeypatch):
    ticket = await server.table()
    monkeypatch.setattr(guards, "ANSWER_WITHIN", 0.05)
    socket, _ = await server.sit(ticket)
    monkeypatch.setattr(server.host.thinker.reviews, "run", lambda *_: asyncio.Event().wait())
    status, problem = await server.call("/api/replay", {})
    assert (status, problem["code"]) == (503, "busy")
    assert (await answer(socket, type="say", id="1", text="Hi"))["ack"] == "1"


async def test_a_long_path_or_host_is_the_askers_mistake(server):
    assert (await server.call("/assets/" + "a" * 5000))[0] == 404
    qr = f"/api/tables/{(await server.table())['code']}/qr.svg"
    assert (await server.call(qr, headers={"Host": "a" * 5000}))[0] == 400


@pytest.mark.parametrize(
    ("headers", "expected"), [(b"Host: xn--", 400), (b"Host: x\r\nOrigin: http://\xff", 403)]
)
async def test_a_header_that_is_not_text_is_the_askers_mistake(dial, headers, expected):
    assert await status((await dial(b"GET / HTTP/1.1\r\n" + headers + b"\r\n\r\n"))[0]) == expected
