"""Running a server: its flags, health, metrics, logs, proxies and shutdown."""

import asyncio
import gc
import logging
import re
import signal
from ipaddress import ip_network
from pathlib import Path
from socket import create_server

import aiohttp
import pytest
from aiohttp import web
from prometheus_client.parser import text_string_to_metric_families
from typer.main import get_command
from typer.testing import CliRunner

from benchmarks.harness import Process, Server, free_port
from cabo.cli import app
from cabo.host import rooms
from cabo.host.room import Room
from cabo.server.process import DiscreetFormatter
from cabo.server.websocket import WebSocket
from cabo.store.base import StoreError
from cabo.table.play.live_round import LiveRound
from cabo.table.running.runner import TableRunner
from tests.support.sockets import Site, answer, close_code, eventually, heard, site

HOSTING = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))


def test_every_flag_is_a_variable_and_is_documented():
    flags = {p.opts[0]: p.envvar for p in get_command(app).commands["serve"].params}
    assert flags == {flag: "CABO_" + flag[2:].upper().replace("-", "_") for flag in flags}
    assert set(re.findall(r"^\| `(--[a-z-]+)", HOSTING, re.MULTILINE)) == set(flags)


@pytest.mark.parametrize(
    ("variable", "value", "cause"),
    [
        ("CABO_PUBLIC_URL", "cabo.example.org", "--public-url"),
        ("CABO_PUBLIC_URL", "https://example.org/cabo", "no path"),
        ("CABO_TRUSTED_PROXY", "10.0.0.1, nginx", "'nginx'"),
        ("CABO_PORT", "eighty", "CABO_PORT"),
        ("CABO_DB", "postgresql://me:hunter2@127.0.0.1:{port}/cabo", "Can’t open the PostgreSQL"),
    ],
)
def test_a_bad_setting_is_explained(tmp_path, variable, value, cause):
    env = {"CABO_DB": str(tmp_path / "db"), variable: value.format(port=free_port())}
    result = CliRunner().invoke(app, ["serve"], env=env)
    assert isinstance(result.exception, SystemExit) and result.exit_code
    assert cause in result.output
    assert "hunter2" not in result.output


def test_the_host_is_told_in_their_own_language(tmp_path):
    with create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        env = {"CABO_LANG": "de", "CABO_DB": str(tmp_path / "db"), "CABO_PORT": str(port)}
        result = CliRunner().invoke(app, ["serve"], env=env)
    assert result.exit_code == 1 and f"Port {port} ist schon belegt" in result.output


async def test_variables_set_up_a_postgres_node_whose_output_holds_no_secret(
    postgres, cluster, monkeypatch, capfd
):
    port = free_port()
    settings = {"DB": postgres, "PORT": port, "METRICS": "true", "LOG_LEVEL": "DEBUG"}
    for name, value in {**settings, "PUBLIC_URL": " HTTPS://Cabo.Example.org/ "}.items():
        monkeypatch.setenv(f"CABO_{name}", str(value))
    async with Process("cabo") as running, aiohttp.ClientSession() as http:
        server = Site(None, port, http, None)
        ticket = await server.table(bots=["steady"], start=True)
        _, info = await server.call(f"/api/tables/{ticket['code']}")
        assert info["link"] == f"https://cabo.example.org/t/{ticket['code']}"
        assert (await http.get(f"{server.url}/metrics")).status == 200
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        writer.write(f"GET / HTTP/1.1\r\nno colon {ticket['token']}\r\n\r\n".encode())
        assert b" 400 " in await reader.readline()
        writer.close()
        running.process.terminate()
        output = (await running.process.communicate())[0].decode() + capfd.readouterr().err
    assert "Stopping" in output
    for secret in (cluster.password, ticket["token"], ticket["code"], "Traceback"):
        assert secret not in output


def test_a_logged_exception_gives_its_place_and_not_its_message():
    hidden = "K" + "S"
    with pytest.raises(KeyError) as caught:
        raise KeyError(hidden)
    record = logging.makeLogRecord(
        {"msg": "Failed", "exc_info": (KeyError, caught.value, caught.tb)}
    )
    line = DiscreetFormatter().format(record)
    assert "KeyError" in line and "test_operating.py" in line
    assert hidden not in line


@pytest.fixture
def interruptible():
    """A background job starts with SIGINT ignored, and its children would inherit that."""
    inherited = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, inherited)


@pytest.mark.usefixtures("interruptible")
@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_sends_players_to_reconnect_and_the_table_resumes(tmp_path, stop):
    async with Server(str(tmp_path / "db")) as running, aiohttp.ClientSession() as http:
        ticket = await Site(None, running.port, http, None).table()
        socket = await http.ws_connect(f"{running.url}/api/tables/{ticket['code']}/socket")
        await socket.send_json({"type": "hello", "protocol": 1, "token": ticket["token"]})
        await answer(socket, type="say", id="1", text="Back soon")
        running.process.send_signal(stop)
        assert await close_code(socket) == 1012
        assert await running.process.wait() == 0
    async with site(tmp_path / "db") as server:
        assert (await server.sit(ticket))[1]["chat"][0]["text"] == "Back soon"


async def test_a_command_being_saved_is_answered_before_the_server_stops(tmp_path):
    async with site(tmp_path / "db") as server:
        host, _ = await server.sit(await server.table())
        store, saving = server.host.store, []
        commit = store._commit

        async def slow(batch):
            saving.append(batch)
            await asyncio.sleep(0.1)
            return await commit(batch)

        store._commit = slow
        await host.send_json({"type": "say", "id": "1", "text": "Last word"})
        await eventually(lambda: saving)
        await server.host.rooms.close()
        await heard(host, lambda message: message.get("ack") == "1")
        assert await close_code(host) == 1012


async def test_a_join_that_outlasts_the_drain_is_not_called_unsaved(tmp_path, monkeypatch):
    monkeypatch.setattr(rooms, "DRAIN_WITHIN", 0)
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        commit = server.host.store._commit

        async def stopping_meanwhile(batch):
            await server.host.rooms.close()
            return await commit(batch)

        server.host.store._commit = stopping_meanwhile
        guest = await server.join(ticket)
    async with site(tmp_path / "db") as server:
        assert (await server.sit(guest))[1]["table"]["members"][1]["name"] == "Guest"


async def test_health_fails_while_writes_do_and_metrics_are_off(tmp_path):
    async def disk_full(batch):
        raise StoreError("The disk is full.")

    async with site(tmp_path / "db") as server:
        status, health = await server.call("/healthz")
        assert (status, health["status"]) == (200, "ok")
        assert (await server.call("/metrics"))[0] == 404
        server.host.store._commit = disk_full
        assert (await server.call("/api/tables", {"name": "Host"}))[0] == 503
        assert (await server.call("/healthz"))[0] == 503


async def test_metrics_count_and_name_nobody(tmp_path):
    async with site(tmp_path / "db", metrics=True) as server:
        ticket = await server.table()
        await server.sit(ticket)
        await server.sit(await server.join(ticket))
        text = await (await server.http.get(f"{server.url}/metrics")).text()
    families = text_string_to_metric_families(text)
    ours = {s.name: s.value for f in families for s in f.samples if s.name.startswith("cabo_")}
    assert (ours["cabo_tables"], ours["cabo_sockets"], ours["cabo_entries_total"]) == (1, 2, 2)
    assert ticket["code"] not in text
    assert all(name.removesuffix("_sum").removesuffix("_count") in HOSTING for name in ours)


@pytest.mark.parametrize(
    ("proxies", "first", "second", "same"),
    [
        ((), "192.0.2.1", "192.0.2.2", True),
        (PROXIES[1:], "192.0.2.1", "192.0.2.2", True),
        (PROXIES, "192.0.2.1", "192.0.2.2", False),
        (PROXIES, "192.0.2.1, 10.1.1.1", "192.0.2.2, 10.1.1.1", False),
        (PROXIES, "192.0.2.1, 192.0.2.9", "192.0.2.2, 192.0.2.9", True),
        (PROXIES, "2001:db8::1", "2001:db8::2", True),
        (PROXIES, "not: an address", "", True),
    ],
)
async def test_limits_follow_a_forwarded_address_only_from_a_named_proxy(
    tmp_path, proxies, first, second, same
):
    async def guess(forwarded):
        return (await server.call("/api/tables/X", headers={"X-Forwarded-For": forwarded}))[0]

    async with site(tmp_path / "db", trusted_proxies=proxies) as server:
        while await guess(first) == 404:
            pass
        assert await guess(second) == (429 if same else 404)


async def test_a_table_and_a_dropped_socket_leave_nothing_in_memory(tmp_path):
    def alive():
        gc.collect()
        kinds = (Room, TableRunner, LiveRound, WebSocket, web.WebSocketResponse)
        return sum(type(each) in kinds for each in gc.get_objects())

    before = alive()
    async with site(tmp_path / "db") as server:
        ticket = await server.table(bots=["steady"], start=True)
        socket, welcome = await server.sit(ticket)
        await answer(socket, type="ready", id="1", prompt=welcome["pace"]["prompt"])
        assert alive() > before
        socket._response.connection.transport.abort()
        await eventually(lambda: alive() <= before)
