"""Kills the server under playing tables, and counts what was lost or doubled."""

import argparse
import asyncio
import json
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import aiohttp

from benchmarks.harness import Server
from benchmarks.player import Player, audit, seat_table
from cabo.store.sqlite import SqliteStore

SEATS = 3


async def measure(db: Path, kills: int, tables: int, rng: Random) -> dict[str, int]:
    connector = aiohttp.TCPConnector(limit=0)
    async with Server(str(db)) as server, aiohttp.ClientSession(connector=connector) as http:
        players = [
            Player(http, lambda: server.url, ticket, SEATS, Random(rng.random()))
            for table in range(tables)
            for ticket in await seat_table(
                http, server.url, SEATS, ("classic", "piggyback")[table % 2]
            )
        ]
        async with asyncio.TaskGroup() as group:
            playing = [group.create_task(player.run()) for player in players]
            for kill in range(kills):
                await _every_table_moves(players)
                await asyncio.sleep(rng.uniform(0, 0.7))
                await server.kill()
                await server.start()
                print(f"kill {kill + 1} of {kills}", flush=True)
            await _every_table_moves(players)
            for task in playing:
                task.cancel()
    store = SqliteStore(db)
    logs = {p.ticket.code: await store.read(p.ticket.code, 1) for p in players[::SEATS]}
    await store.close()
    return {"kills": kills, "tables": tables, **audit(players, logs)}


async def _every_table_moves(players: list[Player]) -> None:
    """A table that doesn't resume fails the run."""

    def progress() -> list[int]:
        counts = [len(player.acknowledged) for player in players]
        return [sum(counts[first : first + SEATS]) for first in range(0, len(counts), SEATS)]

    before = progress()
    for _ in range(600):
        await asyncio.sleep(0.05)
        if all(now > then for now, then in zip(progress(), before, strict=True)):
            return
    raise RuntimeError("A table stalled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=30)
    parser.add_argument("--tables", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        run = measure(Path(folder, "crash.sqlite3"), args.kills, args.tables, Random(args.seed))
        print(json.dumps(asyncio.run(run)))


if __name__ == "__main__":
    main()
