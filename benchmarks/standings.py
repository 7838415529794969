"""Whether a long history slows the reading of a table's standings."""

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
from benchmarks.player import seat_table

FEW = 10
TRIES = 100


async def measure(db: str, rounds: int, rng: Random) -> dict[str, object]:
    async with Server(db) as server, aiohttp.ClientSession() as http:

        async def read(party: Players) -> tuple[float, int]:
            started = monotonic()
            async with http.get(
                f"{server.url}/api/tables/{party.tickets[0].code}/standings"
            ) as got:
                counted = (await got.json())["rounds"]
            return 1000 * (monotonic() - started), counted

        young, old = [Players(await seat_table(http, server.url, SEATS), rng) for _ in range(2)]
        for party, played in ((old, rounds), (young, FEW)):
            await party.arrive(server.url)
            await party.play(0, played)
            await party.leave()
        first = [await read(party) for party in (young, old)]
        tries = [[(await read(party))[0] for party in (young, old)] for _ in range(TRIES)]
    young_ms, old_ms = (median(column) for column in zip(*tries, strict=True))
    return {
        "rounds": [counted for _, counted in first],
        "first_read_ms": [round(ms, 1) for ms, _ in first],
        "read_ms": [round(young_ms, 2), round(old_ms, 2)],
        "ratio": round(old_ms / young_ms, 2),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1000)
    parser.add_argument("--db", help="a PostgreSQL URL, in place of a new SQLite file")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        db = args.db or str(Path(folder, "standings.sqlite3"))
        print(json.dumps(asyncio.run(measure(db, args.rounds, Random(args.seed)))))


if __name__ == "__main__":
    main()
