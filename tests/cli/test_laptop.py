"""Hosting from a laptop: the port, the address, the QR code, the browser and staying awake."""

import io
import os
import re
import sys
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace

import ifaddr
import pytest
import segno
import wakepy

from cabo import cli
from cabo.cli import desktop
from cabo.share import awake
from cabo.share.addresses import lan_addresses
from cabo.store import sqlite_path
from cabo.words import msg
from tests.support.tunnels import wait_for

LINK = "http://192.168.1.20:8000"
LINKED = "tcp://10.96.0.7:80"


@pytest.fixture
def start(monkeypatch, tmp_path):
    """Runs `cabo` as far as serving. Returns the port, and whether it would open a browser."""
    started = []

    async def serve(config, browse):
        started.append((config.port, browse))

    def run(*arguments, **variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(sys, "argv", ["cabo", *arguments])
        with pytest.raises(SystemExit):
            cli.main()
        return started.pop() if started else None

    monkeypatch.setattr(import_module("cabo.cli.serve"), "_serve", serve)
    monkeypatch.setattr("cabo.server.process.start_logging", lambda level: None)
    return run


@pytest.mark.parametrize(
    ("arguments", "variables", "port"),
    [
        ([], {}, 8000),
        ([], {"PORT": ""}, 8000),
        ([], {"PORT": "8123"}, 8123),
        ([], {"PORT": "rubbish", "CABO_PORT": "0"}, 0),
        (["--port", "1"], {"PORT": "8123", "CABO_PORT": "2"}, 1),
        ([], {"CABO_PORT": LINKED}, 8000),
        ([], {"CABO_PORT": LINKED, "PORT": "8123"}, 8123),
    ],
)
def test_the_port_is_the_flag_then_cabos_variable_then_the_platforms(
    start, arguments, variables, port
):
    assert start(*arguments, **variables)[0] == port


@pytest.mark.parametrize(
    ("arguments", "source"), [([], "$PORT"), (["--port", LINKED], "--port")], ids=str
)
def test_a_bad_port_is_blamed_on_its_source(start, capsys, arguments, source):
    assert start(*arguments, PORT="65536") is None
    assert source in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "platform", "terminal", "variables", "opens"),
    [
        ([], "linux", True, {"WAYLAND_DISPLAY": "wayland-0"}, True),
        (["--lan"], "darwin", True, {}, True),
        ([], "linux", True, {}, False),
        ([], "darwin", False, {}, False),
        ([], "darwin", True, {"CI": "true"}, False),
        ([], "linux", True, {"DISPLAY": ":10", "SSH_CONNECTION": "somewhere"}, False),
        ([], "win32", True, {"CABO_OPEN": "0"}, False),
        (["--no-open"], "win32", True, {}, False),
        (["serve"], "darwin", True, {}, False),
        (["serve", "--open"], "linux", False, {}, True),
    ],
)
def test_only_a_bare_cabo_at_a_desktop_opens_a_browser_unasked(
    start, monkeypatch, arguments, platform, terminal, variables, opens
):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "SSH_CONNECTION", "SSH_TTY", "CI"):
        monkeypatch.delenv(name, raising=False)
    system = SimpleNamespace(platform=platform, stdout=SimpleNamespace(isatty=lambda: terminal))
    monkeypatch.setattr(desktop, "sys", system)
    assert start(*arguments, **variables)[1] == opens


@pytest.mark.parametrize("home", ["192.168.1.20/24", "10.0.0.12/24", "172.20.10.2/28"])
@pytest.mark.parametrize(
    ("adapter", "address"),
    [
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1/24"),
        ("Hyper-V Virtual Ethernet Adapter", "192.168.80.17/20"),
        ("bridge100", "192.168.64.1/24"),
        ("docker0", "172.17.0.1/16"),
        ("utun4", "192.168.200.7/24"),
        ("tailscale0", "100.101.102.103/32"),
        ("office", "192.168.3.9/32"),
        ("Ethernet 3", "192.168.137.1/24"),
        ("eth1", "169.254.3.4/16"),
    ],
)
def test_the_home_network_comes_before_machines_and_vpns(monkeypatch, home, adapter, address):
    def card(name, address):
        ip, prefix = address.split("/")
        return ifaddr.Adapter(name, name, [ifaddr.IP(ip, int(prefix), name)])

    cards = [card("lo", "127.0.0.1/8"), card(adapter, address), card("Intel(R) Wi-Fi 6", home)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: cards)
    assert lan_addresses()[0] == home.partition("/")[0]


def test_the_qr_code_is_black_on_white_whatever_the_theme(monkeypatch):
    screen = io.TextIOWrapper(io.BytesIO(), "utf-8")
    monkeypatch.setattr(screen, "isatty", lambda: True)
    monkeypatch.setattr(sys, "stdout", screen)
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    desktop.print_qr(LINK)
    screen.seek(0)
    dark, seen = {"16": 1, "231": 0}, []
    for line in screen:
        runs = re.findall(r"\x1b\[(?:38;5;(\d+);)?48;5;(\d+)m([^\x1b]+)", line)
        cells = [(cell, ink, paper) for ink, paper, text in runs for cell in text]
        for inked in ("█▀", "█▄"):
            seen.append([dark[ink if cell in inked else paper] for cell, ink, paper in cells])
    wanted = [list(row) for row in segno.make_qr(LINK).matrix_iter(border=2)]
    assert seen[: len(wanted)] == wanted


def test_the_computer_stays_awake_only_while_people_play(monkeypatch):
    held, moves, looks = [], 0, []

    @contextmanager
    def running(on_fail):
        held.append(True)
        yield
        held.append(False)

    def count():
        looks.append(moves)
        return moves

    def look_again():
        enough = len(looks) + 4
        wait_for(lambda: len(looks) > enough)

    now = 0.0
    monkeypatch.setattr(wakepy.keep, "running", running)
    monkeypatch.setattr(awake, "LOOK_EVERY", 0.001)
    monkeypatch.setattr(awake, "monotonic", lambda: now)
    with awake.awake_during_play(count):
        look_again()
        assert held == []
        for _ in range(3):
            moves, now = moves + 1, now + awake.AWAKE_FOR / 2
            look_again()
        assert held == [True]
        now += awake.AWAKE_FOR
        look_again()
        assert held == [True, False]
        moves += 1
        look_again()
    # Leaving waits for the thread only as long as one look, which is a millisecond here.
    wait_for(lambda: held == [True, False, True, False])


def test_a_qr_code_that_nobody_reads_does_not_end_the_server(monkeypatch):
    broken = []

    class Closing(io.TextIOWrapper):
        def write(self, text):
            if "█" in text:
                broken.append(text)
                raise BrokenPipeError
            return super().write(text)

    with Path(os.devnull).open("wb") as nowhere:
        monkeypatch.setattr(sys, "stdout", Closing(nowhere, "utf-8"))
        desktop.print_news(msg("unplayable-no-points"), LINK)
    assert broken


@pytest.mark.parametrize("path", [r"C:\Users\ann@example.com\tables.sqlite3", "d:/a@b/tables.db"])
def test_a_windows_folder_with_an_at_sign_is_not_a_url(path):
    assert sqlite_path(path) == Path(path)
