"""Starts a server, plays and reviews a round against the expert, and presses Ctrl-C.

The arguments are a folder for the database, and the command that stands for `cabo`.
"""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

import aiohttp
import msgspec

from benchmarks.harness import free_port
from benchmarks.player import Player
from cabo.protocol.http import Ticket

PATIENCE = 600


class OneRound(Player):
    """Leaves the table at its first results."""

    def __init__(self, *args):
        super().__init__(*args)
        self.round_id = asyncio.get_running_loop().create_future()

    def hear(self, message):
        table = getattr(message, "table", None)
        if table and table.review and not self.round_id.done():
            self.round_id.set_result(table.review)
        elif not self.round_id.done():
            super().hear(message)


async def play_and_review(http, url):
    async def call(path, body=None):
        async with http.request("POST" if body else "GET", url + path, json=body) as answer:
            assert answer.ok, await answer.text()
            return await answer.json()

    async with http.get(url) as page:
        assert "<script" in await page.text()
    table = {"name": "Zoë", "bots": ["expert"], "options": {"relaxed": True}}
    ticket = msgspec.convert(await call("/api/tables", table), Ticket)
    zoe = OneRound(http, lambda: url, ticket, 2, Random(0))
    playing = asyncio.create_task(zoe.run())
    record = (await call(f"/api/rounds/{await zoe.round_id}"))["record"]
    while not (review := (await call("/api/review", record))["review"]):  # noqa: ASYNC110
        await asyncio.sleep(1)
    assert review["judgements"]
    print(f"Played a round, and reviewed its {len(review['judgements'])} decisions.")
    return playing


def survivors(folder):
    """The Windows programs that were started for this run, and are still running."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            ours = f"CABO_DB={folder}".encode() in (process / "environ").read_bytes()
            command = (process / "cmdline").read_bytes()
            if ours and (b"python.exe" in command or b"cabo.exe" in command):
                found.append(command)
    return found


async def main(folder, *cabo):
    port = free_port()
    server = await asyncio.create_subprocess_exec(
        *(*cabo, "serve", "--port", str(port)),
        env={**os.environ, "CABO_DB": f"{folder}/tables.sqlite3"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
    )
    async with asyncio.timeout(PATIENCE), aiohttp.ClientSession() as http:
        said = await server.stdout.readline()
        assert str(port).encode() in said, said + await server.stdout.read()
        rest = asyncio.create_task(server.stdout.read())
        playing = await play_and_review(http, f"http://127.0.0.1:{port}")
        assert len(survivors(folder)) > 3, "The workers should be running."
        # Wine makes a Ctrl-C of this signal. Zoë is still at the table.
        os.killpg(server.pid, signal.SIGINT)
        status = await server.wait()
        log = (said + await rest).decode(errors="replace")
        playing.cancel()
    print(log, end="")
    assert status == 0, status
    assert "Traceback" not in log and "ERROR" not in log
    assert survivors(folder) == []
    assert not os.path.exists(f"{folder}/tables.sqlite3-wal"), "The database wasn't closed."  # noqa: ASYNC240, PTH110
    print("Stopped cleanly.")


if __name__ == "__main__":
    asyncio.run(main(*sys.argv[1:]))
