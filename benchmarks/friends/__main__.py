"""A table that a browser hosts: the way in, the delay of a move, and news of no path."""

import argparse
import asyncio
import json
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.async_api import Browser

from benchmarks.friends import throttle
from benchmarks.friends.devices import HOME, Device, Line
from benchmarks.friends.internet import STRICT
from benchmarks.friends.players import Network, PageSeat, enter, host, new_page, publish
from benchmarks.player import choose
from cabo.protocol import commands
from cabo.protocol.messages import TableView

ROUND_TRIP = 0.04
SLOW = Line(round_trip=ROUND_TRIP, mbit=4)
SEATS = 6
THINKS_S = (0.3, 0.6)
NO_PATH = "() => document.querySelector('.notices')?.textContent.includes('no direct path')"

# All the pages read one machine's clock.
TIME_MOVES = """(session) => {
  const { connection } = session;
  const [write, receive] = [connection.write.bind(connection), session.receive.bind(session)];
  const sentAt = new Map();
  Object.assign(session, { moves: {}, painted: {} });
  connection.write = (command) => {
    if (command.type === "move") sentAt.set(command.id, Date.now());
    write(command);
  };
  session.receive = (message) => {
    receive(message);
    if (!message.events) return;
    if (sentAt.has(message.ack)) session.moves[message.seq] = sentAt.get(message.ack);
    requestAnimationFrame(() => setTimeout(() => (session.painted[message.seq] ??= Date.now())));
  };
}"""


async def way_in(root: Path, visits: int) -> dict[str, float]:
    seconds, sizes = [], []
    async with Network(root) as network:
        invitation = await host(await new_page((await network.browser(HOME))[1]))
        for visit in range(visits):
            device, browser = await network.browser(SLOW)
            page = await new_page(browser)
            began = monotonic()
            await enter(page, invitation, f"Guest {visit}")
            seconds.append(monotonic() - began)
            # What the lobby goes on to fetch counts too.
            await page.wait_for_load_state("networkidle")
            sizes.append(device.received())
            await browser.close()
    return {
        "lobby_s": round(median(seconds), 2),
        "slowest_lobby_s": round(max(seconds), 2),
        "lobby_kb": round(median(sizes) / 1000, 1),
    }


@asynccontextmanager
async def slowed(device: Device, browser: Browser, slowdown: float) -> AsyncIterator[None]:
    devtools = await browser.new_browser_cdp_session()
    processes = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
    pages = [process["id"] for process in processes if process["type"] == "renderer"]
    try:
        with device.namespace.daemon(sys.executable, "-P", throttle.__file__, slowdown, *pages):
            yield
    finally:
        for page in pages:
            os.kill(page, signal.SIGCONT)


async def play(seat: PageSeat, rng: Random, moved: asyncio.Semaphore | None) -> None:
    """Answers the latest update, after a moment's thought."""
    table: TableView | None = None
    thinking: asyncio.Task[None] | None = None

    async def act(command: commands.Command) -> None:
        await asyncio.sleep(rng.uniform(*THINKS_S))
        await seat.send(command)
        if moved and isinstance(command, commands.Move):
            moved.release()

    try:
        async for update in seat.updates():
            table = update.table or table
            if thinking:
                thinking.cancel()
            if table and (command := choose(update, table, SEATS, rng)):
                thinking = asyncio.create_task(act(command))
    finally:
        if thinking:
            thinking.cancel()


async def moves(root: Path, count: int, slowdown: float) -> dict[str, float]:
    async with Network(root) as network:
        device, browser = await network.browser(HOME)
        pages = [await new_page(browser)]
        invitation = await host(pages[0])
        _, guests = await network.browser(Line(round_trip=ROUND_TRIP))
        for seat in range(1, SEATS):
            pages.append(await new_page(guests))
            await enter(pages[seat], invitation, f"Guest {seat}")
        seats = [await PageSeat(page).listen() for page in pages]
        for each in seats:
            await each.session.evaluate(TIME_MOVES)
        python, moved = pages[0].workers[0], asyncio.Semaphore(0)
        at_full_speed = min([await python.evaluate(throttle.SPIN) for _ in range(3)])
        async with slowed(device, browser, slowdown), asyncio.TaskGroup() as tasks:
            measured = await python.evaluate(throttle.SPIN) / at_full_speed
            players = [
                tasks.create_task(play(each, Random(seat), moved if seat else None))
                for seat, each in enumerate(seats)
            ]
            await pages[0].get_by_role("button", name="Start", exact=True).click()
            for _ in range(count):
                await asyncio.wait_for(moved.acquire(), 60)
            for player in players:
                player.cancel()
            await asyncio.sleep(2)
        seen = [await each.session.evaluate("(at) => [at.moves, at.painted]") for each in seats]
    delays = [
        max(painted[seq] for _, painted in seen) - sent - 1000 * ROUND_TRIP
        for made, _ in seen[1:]
        for seq, sent in made.items()
    ]
    return {
        "moves": len(delays),
        "host_slowdown": round(measured, 1),
        "median_over_round_trip_ms": round(median(delays)),
        "p95_over_round_trip_ms": round(quantiles(delays, n=20, method="inclusive")[-1]),
    }


async def no_path(root: Path) -> dict[str, float]:
    """There is no direct path and no TURN, and the relay won't carry a game."""
    async with Network(root, STRICT) as network:
        ann = await new_page((await network.browser(HOME))[1])
        bo = await new_page((await network.browser(Line("symmetric", ROUND_TRIP)))[1])
        invitation = await host(ann)
        began = monotonic()
        entering = asyncio.create_task(enter(bo, invitation, "Bo"))
        for page in (ann, bo):
            await page.wait_for_function(NO_PATH)
        entering.cancel()
        with suppress(asyncio.CancelledError):
            await entering
        return {"both_told_of_no_path_s": round(monotonic() - began, 1)}


async def measure(root: Path, args: argparse.Namespace) -> dict[str, float]:
    return {
        **await way_in(root, args.visits),
        **await moves(root, args.moves, args.slowdown),
        **await no_path(root),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--visits", type=int, default=5)
    parser.add_argument("--moves", type=int, default=120)
    parser.add_argument("--slowdown", type=float, default=4, help="of the host's CPU")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(publish(Path(folder)), args))))


if __name__ == "__main__":
    main()
