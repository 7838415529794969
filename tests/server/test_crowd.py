"""What keeps a crowded server quick: frames written directly, shared commits, short collections."""

import asyncio
import gc
import sys
import weakref
from types import SimpleNamespace

import pytest
from aiohttp import web

from benchmarks.crowd import Exchange, Window
from cabo.server import garbage
from cabo.store import base
from cabo.store.sqlite import SqliteStore
from tests.support.sockets import answer, eventually, site


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def manual_collection():
    gc.collect()
    gc.disable()
    yield
    gc.unfreeze()
    gc.enable()


async def test_a_frame_of_any_size_arrives_whole(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        socket, _ = await server.sit(ticket)
        (connection,) = server.host.rooms.open[ticket["code"]].runner.broadcaster.subscriptions
        for size in (0, 125, 126, 65_535, 65_536):
            connection.write(b"x" * size)
            assert await socket.receive_str() == "x" * size


async def test_a_dropped_socket_is_freed_without_a_collection(tmp_path, manual_collection):
    async with site(tmp_path / "db") as server:
        ticket = await server.table(bots=["steady"], start=True)
        socket, welcome = await server.sit(ticket)
        await answer(socket, type="ready", id="1", prompt=welcome["pace"]["prompt"])
        room = server.host.rooms.open[ticket["code"]]
        (served,) = (each._socket for each in room.runner.broadcaster.subscriptions)
        assert isinstance(served, web.WebSocketResponse)
        held = [weakref.ref(each) for each in (served, room, room.table.live)]
        del served, room
        socket._response.connection.transport.abort()
        await eventually(lambda: not any(each() for each in held))


async def test_a_crowds_messages_are_read_together_and_share_the_next_commit(tmp_path, monkeypatch):
    async def table(code):
        await store.append(code, 1, b"{}")
        await stopped.wait()
        await store.append(code, 2, b"{}")

    def stop(seconds):
        if not stopped.is_set():
            store.append("FIRST", 1, b"{}")
        stopped.set()

    stopped = asyncio.Event()
    monkeypatch.setattr(base, "sleep", stop)
    store = SqliteStore(tmp_path / "db")
    await store.append("ALONE", 1, b"{}")
    assert not stopped.is_set()
    async with asyncio.timeout(30):
        await asyncio.gather(*(table(str(code)) for code in range(base.CROWD)))
    assert (store.tally.commits, store.tally.entries) == (3, 2 + 2 * base.CROWD)
    await store.close()


def collector(monkeypatch, sockets, memory):
    room = SimpleNamespace(runner=SimpleNamespace(broadcaster=SimpleNamespace()))
    room.runner.broadcaster.subscriptions = sockets
    monkeypatch.setattr(sys, "getallocatedblocks", lambda: memory.blocks)
    return garbage.Collector(SimpleNamespace(open={"CODE": room}))


def test_old_objects_are_visited_only_once_memory_outgrows_the_crowd(
    monkeypatch, manual_collection
):
    def run():
        for _ in range(garbage.VISIT_ONE_IN):
            collecting.step()

    sockets, memory, old = [], SimpleNamespace(blocks=350_000), Cycle()
    collecting = collector(monkeypatch, sockets, memory)
    run()
    old = weakref.ref(old)
    sockets += range(8000)
    memory.blocks = 4_000_000
    run()
    assert old()
    sockets.clear()
    run()
    assert not old()


def test_a_steady_stream_of_garbage_is_collected_while_it_is_young(monkeypatch, manual_collection):
    collecting = collector(monkeypatch, [], SimpleNamespace(blocks=350_000))
    collecting.step()
    left = []
    for _ in range(3 * garbage.VISIT_ONE_IN):
        made = [weakref.ref(Cycle()) for _ in range(garbage.MUCH_GARBAGE)]
        collecting.step()
        left.append(any(each() for each in made))
    assert not any(left[garbage.VISIT_ONE_IN :])


def test_the_benchmarks_pause_is_a_silence_at_every_table_while_somebody_waits():
    def pause_ms(*sent_and_took):
        exchanges = [Exchange(sent, 0, b"", True, took) for sent, took in sent_and_took]
        return Window(0, 10, 0, exchanges).pause_ms

    assert pause_ms((1, 0.01), (5, 0.02)) == pytest.approx(20)
    assert pause_ms((1, 0.3), (1.1, 0.01), (1.2, 0.01)) == pytest.approx(110)
    assert pause_ms((1, 0.21), (1.19, 0.01)) == pytest.approx(200)
