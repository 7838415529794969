"""A server that is full refuses new tables, and nothing else."""

from types import SimpleNamespace

import pytest

from cabo.server import capacity, connections
from tests.support.sockets import answer, eventually, site


@pytest.mark.parametrize(
    ("tables", "samples", "full"),
    [
        (2000, [(0.9, 0)] * 5, True),
        (2000, [(0.2, 0.1)] * 5, True),
        (2000, [(0.6, 0.01)] * 20, False),
        (2000, [(1, 1), (0.3, 0), (0.3, 0)] * 6, False),
        (2000, [(1, 1)] * 20 + [(0.3, 0)] * 5, False),
        (3, [(1, 1)] * 20, False),
    ],
    ids=["busy", "late", "coping", "bursts", "recovered", "a family's slow laptop"],
)
def test_only_lasting_overload_from_many_tables_fills_a_server(tables, samples, full):
    rooms = SimpleNamespace(open=range(tables), full=False)
    watcher = capacity.Capacity(rooms, SimpleNamespace(scarce=False))
    for busy, late in samples:
        watcher.note(busy=busy, late=late)
    assert rooms.full == full


async def test_a_full_server_refuses_new_tables_but_not_those_that_exist(tmp_path, monkeypatch):
    monkeypatch.setattr(capacity, "SAMPLE_EVERY", 0.01)
    monkeypatch.setattr(connections, "_files_allowed", lambda: connections.SPARE_FILES + 20)
    async with site(tmp_path / "db") as server:
        crowded, unloaded = await server.table(), await server.table()
        crowd = [(await server.sit(await server.join(crowded)))[0] for _ in range(17)]
        await eventually(lambda: server.host.rooms.full)

        status, problem = await server.call("/api/tables", {"name": "Ann"})
        assert (status, problem["code"]) == (503, "busy")
        assert problem["message"].startswith("The server is full")
        await server.join(unloaded)
        host, _ = await server.sit(unloaded)
        assert (await answer(host, type="add_bot", id="1"))["type"] == "update"

        for socket in crowd:
            await socket.close()
        await eventually(lambda: not server.host.rooms.full)
        assert (await server.call("/api/tables", {"name": "Ann"}))[0] == 201
