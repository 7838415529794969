"""`cabo play` and `cabo join`, as processes on a pseudo-terminal."""

import asyncio
import os
import pty
import re
import sys
from contextlib import asynccontextmanager

import pytest
from typer.testing import CliRunner

from cabo.cli import app
from cabo.client import join
from tests.support.live import live_site, new_table, read_until, until


class Console:
    def __init__(self, keyboard, process):
        self.keyboard, self.process, self.output = keyboard, process, b""

    def read(self):
        self.output += os.read(self.keyboard, 65536)

    async def answer(self, words, keys):
        await until(lambda: words.encode() in self.output)
        os.write(self.keyboard, keys)


@pytest.fixture(autouse=True)
def own_player_key(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))


@asynccontextmanager
async def command(*arguments):
    keyboard, line = pty.openpty()
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "cabo", *arguments),
        stdin=line,
        stdout=line,
        stderr=line,
        env={**os.environ, "TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24"},
    )
    console, loop = Console(keyboard, process), asyncio.get_running_loop()
    loop.add_reader(keyboard, console.read)
    try:
        yield console
        assert await asyncio.wait_for(process.wait(), 20) == 0
    finally:
        if process.returncode is None:
            process.kill()
        loop.remove_reader(keyboard)
        os.close(keyboard)
        os.close(line)


async def test_play_needs_no_server_and_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    async with command("play", "--rules", "Piggyback", "--bots", "1") as console:
        await console.answer("Remember these cards", b" ")
        await console.answer("Your turn", b"d")
        assert os.listdir(tmp_path)  # noqa: PTH208
        await console.answer("You hold", b"qq")
    assert not os.listdir(tmp_path)  # noqa: PTH208


async def test_ctrl_c_keeps_the_seat_and_prints_the_way_back(tmp_path):
    async with live_site(tmp_path) as site:
        private, _ = await new_table(site, bots=["novice"], start=True)
        async with command("join", private) as console:
            # All in one burst, as over a slow line.
            await console.answer("Remember these cards", b"/quick 123\r")
            await console.answer("Ann: quick 123", b"\x03")
            await until(lambda: b"#seat=" in console.output)
        async with join(re.search(r"cabo join '(.*)'", console.output.decode())[1], "") as back:
            assert back.you.seat == 0


async def test_quitting_a_lobby_frees_the_seat(tmp_path):
    async with live_site(tmp_path) as site:
        private, link = await new_table(site)
        async with join(private, "") as host, command("join", link, "--name", "Bo") as console:
            await console.answer("Waiting for the host", b"q")
            await read_until(host, lambda: len(host.table.members) == 2)
            await read_until(host, lambda: len(host.table.members) == 1)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("play", "needs a terminal"),
        ("play --rules clasic", "Did you mean 'classic'"),
        ("join ABCDEF", "not a table’s link"),
        ("join 127.0.0.1/t/ABCDEF --bot nowhere:Bot", "No module named 'nowhere'"),
        ("join 127.0.0.1/t/ABCDEF#seat=x --bot a:B", "a seat of its own"),
    ],
)
def test_bad_input_is_explained(arguments, words):
    result = CliRunner().invoke(app, arguments.split())
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert words in result.stderr
