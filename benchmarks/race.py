"""Snap races between a near and a far player: does the quicker hand win?"""

import argparse
import asyncio
import json
from collections.abc import Callable
from contextlib import AsyncExitStack, closing, suppress
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import aiohttp
import msgspec

from benchmarks.player import new_id, seat_table, send
from cabo import protocol
from cabo.engine.deal import Deal
from cabo.engine.rules import Rules
from cabo.protocol import commands
from cabo.protocol.http import Ticket
from cabo.protocol.messages import ServerMessage, Update
from cabo.server.app import serving
from cabo.server.config import Config
from cabo.table.dealing import Dealer
from cabo.table.log.entries import Checkpoint, Claimed, decode_entry

ROUND_TRIPS = (0.020, 0.300)
JITTER = 0.010
GAP = 0.050
TABLES = 10


class BothMatch(Dealer):
    def deal(self, rules: Rules, players: int, first: int) -> Deal:
        hands = [["2S", "3S", "5S", "4S"], ["2D", "3D", "5D", "4D"]]
        return Deal(hands=hands, pile=["5H"], deck=["6S"])


async def delaying_proxy(port: int, round_trip: float, rng: Random) -> asyncio.Server:
    """Delays each direction by half the round trip and half the jitter, keeping the order."""

    async def carry(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        line: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def deliver() -> None:
            while (parcel := await line.get())[1]:
                await asyncio.sleep(parcel[0] - monotonic())
                writer.write(parcel[1])
            writer.close()

        delivering = asyncio.create_task(deliver())
        with suppress(ConnectionError):
            while data := await reader.read(65536):
                delay = (round_trip + rng.uniform(-JITTER, JITTER)) / 2
                line.put_nowait((monotonic() + delay, data))
        line.put_nowait((0, b""))
        await delivering

    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(asyncio.CancelledError, ConnectionRefusedError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(carry(reader, far_writer), carry(far_reader, writer))

    return await asyncio.start_server(connect, "127.0.0.1", 0)


async def racer(
    socket: aiohttp.ClientWebSocketResponse, ticket: Ticket, seat: int, reactions: list[float]
) -> list[int | None]:
    """Snaps each opening discard after its reaction time, and returns who won each race."""
    updates: asyncio.Queue[tuple[float, Update]] = asyncio.Queue()

    async def listen() -> None:
        async for frame in socket:
            message = msgspec.json.decode(frame.data, type=ServerMessage)
            if isinstance(message, Update):
                updates.put_nowait((monotonic(), message))

    async def until(wanted: Callable[[Update], object]) -> tuple[float, Update]:
        while not wanted((heard := await asyncio.wait_for(updates.get(), 20))[1]):
            pass
        return heard

    listening = asyncio.create_task(listen())
    await send(socket, commands.Hello(protocol.VERSION, ticket.token))
    await asyncio.sleep(2)  # as a lobby would, this lets the server measure the line
    winners, prompt = [], 1
    for reaction in reactions:
        if seat == 0:
            await send(socket, commands.Start(new_id(), prompt))
        _, dealt = await until(lambda update: update.table and update.table.stage == "ready")
        await send(socket, commands.Ready(new_id(), dealt.pace.prompt))
        painted, opened = await until(lambda update: update.pace.discard)
        assert opened.pace.discard
        await asyncio.sleep(painted + reaction - monotonic())
        ms = 1000 * (monotonic() - painted)
        await send(
            socket, commands.Snap(new_id(), opened.pace.discard, opened.seq, ((seat, 2),), ms)
        )
        _, judged = await until(lambda update: update.events)
        winners.append(judged.events[0].seat)
        if seat == 0:
            await send(socket, commands.ToLobby(new_id(), judged.pace.prompt))
            prompt = (await until(lambda update: not update.board))[1].pace.prompt
    listening.cancel()
    return winners


def first_to_arrive(rows: list[tuple[int, bytes]]) -> list[int]:
    """Claims are logged as they arrive."""
    firsts, dealt = [], False
    for entry in (decode_entry(body) for _, body in rows):
        if isinstance(entry, Checkpoint):
            dealt = True
        elif isinstance(entry, Claimed) and dealt:
            firsts.append(entry.seat)
            dealt = False
    return firsts


async def measure(db: Path, races: int, rng: Random) -> dict[str, float]:
    async with AsyncExitStack() as stack:
        config = Config(db=str(db), port=0, dealer=BothMatch())
        host, port = await stack.enter_async_context(serving(config))
        proxies = [await delaying_proxy(port, trip, rng) for trip in ROUND_TRIPS]
        urls = [f"http://127.0.0.1:{proxy.sockets[0].getsockname()[1]}" for proxy in proxies]
        for proxy in proxies:
            stack.callback(proxy.close)
        http = await stack.enter_async_context(aiohttp.ClientSession())

        async def table(count: int) -> list[tuple[bool, bool]]:
            tickets = await seat_table(http, urls[0], 2)
            faster = [race % 2 for race in range(count)]
            times = [rng.uniform(0.25, 0.6) for _ in faster]
            racers = []
            for seat, ticket in enumerate(tickets):
                path = f"{urls[seat]}/api/tables/{ticket.code}/socket"
                socket = await stack.enter_async_context(http.ws_connect(path))
                reactions = [t + GAP * (seat != f) for t, f in zip(times, faster, strict=True)]
                racers.append(racer(socket, ticket, seat, reactions))
            winners, _ = await asyncio.gather(*racers)
            arrivals = first_to_arrive(await host.store.read(tickets[0].code, 1))
            return [(w == f, a == f) for f, w, a in zip(faster, winners, arrivals, strict=True)]

        each = 2 * -(-races // (2 * TABLES))
        tables = await asyncio.gather(*(table(each) for _ in range(TABLES)))
    results = [result for table_results in tables for result in table_results]
    return {
        "races": len(results),
        "faster_won": sum(won for won, _ in results) / len(results),
        "faster_won_by_arrival": sum(first for _, first in results) / len(results),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        run = measure(Path(folder, "race.sqlite3"), args.races, Random(args.seed))
        print(json.dumps(asyncio.run(run)))


if __name__ == "__main__":
    main()
