"""Plays rounds with bots at many tables on one process, then sends a relay the same traffic.

With --release, that release's server and today's each get such a crowd, at the same time and on
the same core, so that a change in the machine's speed touches both. Only their costs are given.
"""

import argparse
import asyncio
import gc
import json
import os
import subprocess
import sys
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import Any, TypeVar

import aiohttp
import uvloop

from benchmarks.crowd import SEATS, Echoes, Party, Players, Window
from benchmarks.harness import Process, Server, free_port
from benchmarks.player import seat_table
from cabo.engine import compiled
from cabo.server.process import raise_file_limit

P = TypeVar("P", bound=Process)

# How many `steady` bots sit at each table in turn. A third of the tables have some.
BOTS = (1, 0, 0, 2, 0, 0, 3, 0, 0)
# A second. It is a little over a half, so that chance can't leave a run just under.
MOVES_A_TABLE = 0.505
RELAY_WARM_UP = 5.0
ARRIVING_AT_ONCE = 100
CORES = sorted(os.sched_getaffinity(0))


class Crowd:
    """The players at all of one server's tables."""

    def __init__(self, server: Server, args: argparse.Namespace) -> None:
        self.parties: list[Players] = []
        self._server, self._args = server, args

    async def arrive(self) -> None:
        url, rng = self._server.url, Random(self._args.seed)

        async def seat_players(number: int) -> None:
            bots = BOTS[number % len(BOTS)]
            tickets = await seat_table(http, url, SEATS - bots, bots=bots)
            party = Players(tickets, Random(rng.random()))
            await party.arrive(url)
            self.parties.append(party)

        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as http:
            await _a_few_at_a_time(seat_players(number) for number in range(self._args.tables))
        await _a_few_at_a_time(party.deal() for party in self.parties)
        print(f"{len(self.parties)} tables are seated", flush=True)

    async def play(self) -> Window:
        args = self._args
        interval = args.tables / args.rate if args.rate else 1 / MOVES_A_TABLE
        playing = [party.play(interval) for party in self.parties]
        return await _watch(self._server, self.parties, playing, args.warm_up, args.seconds)

    def bot_moves(self, window: Window) -> int:
        return sum(window.holds(at) for party in self.parties for at in party.bots_moved_at)

    def moves(self, window: Window) -> int:
        return len(window.latencies_ms) + self.bot_moves(window)


async def against_release(folder: Path, args: argparse.Namespace) -> dict[str, object]:
    today = Server(str(folder / "today.sqlite3"))
    release = Server(str(folder / "release.sqlite3"), source=args.release)
    servers = {"": today, "release_": release}
    crowds = [Crowd(server, args) for server in servers.values()]
    figures: dict[str, Any] = {"tables": args.tables}
    async with _on_its_own_core(today), _on_its_own_core(release):
        await asyncio.gather(*(crowd.arrive() for crowd in crowds))
        windows = await asyncio.gather(*(crowd.play() for crowd in crowds))
        for (name, server), crowd, window in zip(servers.items(), crowds, windows, strict=True):
            moves = crowd.moves(window)
            figures |= {
                f"{name}moves_per_s": round(moves / (window.end - window.start), 1),
                f"{name}cpu_us_per_move": round(1e6 * window.cpu_seconds / moves),
                f"{name}rss_mb": round(server.peak_rss_mb()),
                f"{name}refused": sum(party.refusals for party in crowd.parties),
                f"{name}dropped": sum(party.dropped for party in crowd.parties),
            }
    share = figures["cpu_us_per_move"] / figures["release_cpu_us_per_move"]
    alike = compiled() == _is_compiled(args.release)
    return figures | {"share_of_release": round(share, 3), "compiled_alike": alike}


def _is_compiled(source: Path) -> bool:
    ask = [sys.executable, "-c", "from cabo.engine import compiled; print(compiled())"]
    return b"True" in subprocess.check_output(ask, env=os.environ | {"PYTHONPATH": str(source)})


async def against_relay(folder: Path, args: argparse.Namespace) -> dict[str, object]:
    async with _on_its_own_core(Server(str(folder / "load.sqlite3"))) as server:
        crowd = Crowd(server, args)
        await crowd.arrive()
        real, parties = await crowd.play(), crowd.parties
        rss_mb, dropped = server.peak_rss_mb(), sum(party.dropped for party in parties)
    await _a_few_at_a_time(party.leave() for party in parties)

    bare = await _through_relay(parties, real)

    seconds = real.end - real.start
    moves, bot_moves = crowd.moves(real), crowd.bot_moves(real)
    return {
        "tables": len(parties),
        "bot_tables": sum(len(party.tickets) < SEATS for party in parties),
        "moves_per_s": round(moves / seconds, 1),
        "bot_moves_per_s": round(bot_moves / seconds, 1),
        "p99_ms": round(real.p99_ms, 1),
        "pause_ms": round(real.pause_ms, 1),
        "rss_mb": round(rss_mb),
        "cpu_us_per_move": round(1e6 * real.cpu_seconds / moves),
        "relay_cpu_us_per_move": round(1e6 * bare.cpu_seconds / moves),
        "ratio": round(real.cpu_seconds / bare.cpu_seconds, 2),
        "worst_ms": round(max(real.latencies_ms), 1),
        "p50_ms": round(median(real.latencies_ms), 1),
        "relay_p99_ms": round(bare.p99_ms, 1),
        "commands_per_s": round(len(real.exchanges) / seconds),
        "messages_per_s": round(sum(len(each.answers) for each in real.exchanges) / seconds),
        "rounds": sum(real.holds(at) for party in parties for at in party.finished_at),
        "refused": sum(party.refusals for party in parties),
        "dropped": dropped,
        "compiled": compiled(),
    }


async def _through_relay(parties: Sequence[Players], real: Window) -> Window:
    """Sends the relay the same commands, at the same times."""
    port, first = free_port(), real.start - RELAY_WARM_UP
    echoes = [
        Echoes(
            party.tickets[0].code,
            len(party.tickets),
            [exchange for exchange in party.exchanges if exchange.sent_at >= first],
        )
        for party in parties
    ]
    async with _on_its_own_core(Process("benchmarks.relay", "--port", str(port))) as relay:
        await _a_few_at_a_time(echo.arrive(f"http://127.0.0.1:{port}") for echo in echoes)
        print("The same tables are at the relay", flush=True)
        later_by = monotonic() - first
        playing = [echo.play(later_by) for echo in echoes]
        return await _watch(relay, echoes, playing, RELAY_WARM_UP, real.end - real.start)


@asynccontextmanager
async def _on_its_own_core(process: P) -> AsyncIterator[P]:
    """Linux would put it on the core of the players who wake it, and each would get half."""
    os.sched_setaffinity(0, CORES[-1:])
    async with process:
        os.sched_setaffinity(0, CORES[:-1] or CORES)
        yield process


async def _watch(
    process: Process,
    parties: Sequence[Party],
    playing: Iterable[Coroutine[Any, Any, None]],
    warm_up: float,
    seconds: float,
) -> Window:
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in playing]
        await asyncio.sleep(warm_up)
        start, cpu = monotonic(), process.cpu_seconds()
        await asyncio.sleep(seconds)
        end, cpu = monotonic(), process.cpu_seconds() - cpu
        await asyncio.sleep(2)
        for task in tasks:
            task.cancel()
    exchanges = [
        each for party in parties for each in party.exchanges if start <= each.sent_at < end
    ]
    for exchange in exchanges:
        # One that is still unanswered has taken at least this long.
        exchange.took = exchange.took or monotonic() - exchange.sent_at
    return Window(start, end, cpu, exchanges)


async def _a_few_at_a_time(jobs: Iterable[Coroutine[Any, Any, None]]) -> None:
    queue = iter(jobs)

    async def work() -> None:
        for job in queue:
            await job

    await asyncio.gather(*(work() for _ in range(ARRIVING_AT_ONCE)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--rate", type=float, help="moves a second in all; by default 0.5 a table")
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--warm-up", type=float, default=30)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--release",
        type=Path,
        metavar="DIR",
        help="the folder that holds a release's `cabo`, such as the compiled one that "
        "`python hatch_build.py DIR` makes in that release's checkout",
    )
    args = parser.parse_args()
    if args.release and not (args.release / "cabo").is_dir():
        parser.error(f"{args.release} has no folder `cabo`")
    measure = against_release if args.release else against_relay
    raise_file_limit()
    # A collection in the players' process would count as the server's delay.
    gc.disable()
    with TemporaryDirectory() as folder:
        print(json.dumps(uvloop.run(measure(Path(folder), args))))


if __name__ == "__main__":
    main()
