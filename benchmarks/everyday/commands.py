"""Each command in a terminal, from its start until it ends or shows its first screen."""

import os
import pty
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from select import select
from typing import NamedTuple

import aiohttp

from benchmarks.everyday.games import ROUNDS, match, saved
from benchmarks.everyday.stopwatch import Stopwatch, require, sizes
from benchmarks.harness import Server, free_port
from benchmarks.player import seat_table
from cabo.cli import COMMANDS

SILENT_FOR_S = 60


class Command(NamedTuple):
    line: str
    """In capitals are the size N, a MATCH of N rounds, N short ROUNDS, a LINK, a PORT and so on."""
    size: int | None = None
    until: str | None = None
    """What it shows once it is ready, if it doesn't end by itself."""


TABLE = [
    Command("python -c pass"),
    Command("python -c 'import cabo'"),
    Command("python -c 'import cabo.client'"),
    Command("python -c 'import cabo.rl'"),
    Command("cabo --version"),
    Command("cabo --help"),
    Command("cabo serve --db tables.sqlite3 --port PORT", until="is ready"),
    Command("cabo play --bots N", 1, until="Remember these cards"),
    Command("cabo join LINK --name Bo", until="Seat 0"),
    Command("cabo join LINK --bot searcher:Searcher", until="Searcher"),
    Command("cabo rules"),
    Command("cabo rules cambio --toml"),
    Command("cabo replay MATCH", ROUNDS),
    Command("cabo replay MATCH --json", ROUNDS),
    Command("cabo review ROUNDS --seat 0", 1),
    Command("cabo arena steady casual --deals N", 50),
    Command("cabo arena expert steady --deals 1"),
    *(
        Command(f"cabo admin {line} --db host.sqlite3")
        for line in (
            "tables",
            "reports",
            "close CODE --yes",
            "ban 192.0.2.1 --yes",
            "bans",
            "unban BANNED",
            "forget CODE --seat 0 --yes",
            "backup COPY",
        )
    ),
]


async def measure(watch: Stopwatch, folder: Path) -> None:
    require(COMMANDS, (command.line.split()[1] for command in TABLE))
    async with Server(str(folder / "host.sqlite3")) as server, aiohttp.ClientSession() as http:
        for command in TABLE:
            for size in sizes(command.size):
                while watch.wants(command.line, size):
                    (host,) = await seat_table(http, server.url, 1)
                    args = _arguments(command.line, size, f"{server.url}/t/{host.code}", folder)
                    with ExitStack() as running, watch.timing(command.line, size):
                        running.enter_context(_run(args, command.until, folder))


def _arguments(line: str, size: int, link: str, folder: Path) -> list[str]:
    values: dict[str, Callable[[], object]] = {
        "cabo": lambda: Path(sys.executable).with_name("cabo"),
        "python": lambda: sys.executable,
        "N": lambda: size,
        "MATCH": lambda: saved(folder / "match.json", match(size)),
        "ROUNDS": lambda: saved(folder / "rounds.json", match(size, players=2, turns=2)),
        "LINK": lambda: link,
        "CODE": lambda: link.rpartition("/")[2],
        "COPY": lambda: f"{link.rpartition('/')[2]}.backup",
        "BANNED": lambda: _banned(folder),
        "PORT": free_port,
    }
    return [str(values[word]()) if word in values else word for word in shlex.split(line)]


def _banned(folder: Path) -> str:
    address = "192.0.2.2"
    ban = _arguments(f"cabo admin ban {address} --yes --db host.sqlite3", 0, "", folder)
    subprocess.run(ban, cwd=folder, check=True, capture_output=True)
    return address


@contextmanager
def _run(args: list[str], until: str | None, folder: Path) -> Iterator[None]:
    """Yields once the command has ended or has shown `until`, and then stops it."""
    examples = Path(__file__).parents[2] / "examples"
    path = os.pathsep.join([os.environ.get("PYTHONPATH", ""), str(examples)])
    # `cabo join` keeps a key in the user's data folder.
    env = os.environ | {"PYTHONPATH": path, "XDG_DATA_HOME": str(folder), "CABO_LANG": "en"}
    env |= {"TERM": "xterm-256color", "COLUMNS": "100", "LINES": "30"}
    screen, tty = pty.openpty()
    with subprocess.Popen(args, stdin=tty, stdout=tty, stderr=tty, cwd=folder, env=env) as process:
        os.close(tty)
        try:
            shown = _read(screen, until)
            if until not in shown if until else process.wait(SILENT_FOR_S):
                raise RuntimeError(f"{args} failed:\n{shown[-2000:]}")
            yield
        finally:
            process.kill()
            os.close(screen)


def _read(screen: int, until: str | None) -> str:
    shown = bytearray()
    # Reading a terminal that its program has closed is an error.
    with suppress(OSError):
        while not (until and until.encode() in shown) and select([screen], [], [], SILENT_FOR_S)[0]:
            shown += os.read(screen, 1 << 16)
    return shown.decode(errors="replace")
