"""Whether a long history slows a table: its moves, and its return to memory."""

import argparse
import asyncio
import json
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp

from benchmarks.crowd import SEATS, Players
from benchmarks.harness import Server
from benchmarks.player import seat_table, send
from cabo import protocol
from cabo.protocol.commands import Hello
from cabo.protocol.http import Ticket

TRIES = 200


async def measure(db: Path, rounds: int, rng: Random) -> dict[str, float]:
    async with Server(str(db), "--metrics") as server, aiohttp.ClientSession() as http:
        new, old = [Players(await seat_table(http, server.url, SEATS), rng) for _ in range(2)]
        for party, played in ((new, 0), (old, rounds)):
            await party.arrive(server.url)
            await party.play(0, played)
            await party.leave()
        tries = [
            [await _resume_ms(http, server.url, party.tickets[0]) for party in (new, old)]
            for _ in range(TRIES)
        ]
    new_ms, old_ms = (median(column) for column in zip(*tries, strict=True))
    moves = [1000 * exchange.took for exchange in old.exchanges if exchange.is_move]
    tenth = len(moves) // 10
    return {
        "rounds": len(old.finished_at),
        "new_resume_ms": round(new_ms, 2),
        "old_resume_ms": round(old_ms, 2),
        "ratio": round(old_ms / new_ms, 2),
        "early_move_ms": round(median(moves[:tenth]), 2),
        "late_move_ms": round(median(moves[-tenth:]), 2),
    }


async def _resume_ms(http: aiohttp.ClientSession, url: str, ticket: Ticket) -> float:
    """From `hello` to `welcome`, at a table that has left memory."""
    while True:
        async with http.get(f"{url}/metrics") as metrics:
            if "cabo_tables 0.0" in await metrics.text():
                break
    async with http.ws_connect(f"{url}/api/tables/{ticket.code}/socket") as socket:
        started = monotonic()
        await send(socket, Hello(protocol.VERSION, ticket.token))
        await socket.receive_str()
        return 1000 * (monotonic() - started)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        run = measure(Path(folder, "resume.sqlite3"), args.rounds, Random(args.seed))
        print(json.dumps(asyncio.run(run)))


if __name__ == "__main__":
    main()
