"""Times how long a person waits between turns against three `steady` bots, at each speed."""

import argparse
import asyncio
import json
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic
from typing import get_args

import aiohttp
import msgspec

from benchmarks.harness import Server
from benchmarks.player import choose, send
from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.http import NewTable, Ticket
from cabo.protocol.messages import Refused, ServerMessage, TableView, Update, Welcome
from cabo.protocol.options import Options, Speed

BOTS = 3

_decode = msgspec.json.Decoder(ServerMessage).decode


class Person:
    """Plays at random as soon as the table waits for them, and never passes or snaps."""

    def __init__(self, rng: Random) -> None:
        self.waits: list[float] = []
        self._rng = rng
        self._table: TableView | None = None
        self._moved_at: float | None = None
        self._unanswered: str | None = None

    async def play(self, http: aiohttp.ClientSession, url: str, speed: Speed) -> None:
        wanted = NewTable("Seat 0", "classic", Options(speed=speed), ["steady"] * BOTS, start=True)
        async with http.post(f"{url}/api/tables", data=msgspec.json.encode(wanted)) as response:
            response.raise_for_status()
            ticket = msgspec.json.decode(await response.read(), type=Ticket)
        async with http.ws_connect(f"{url}/api/tables/{ticket.code}/socket") as socket:
            await send(socket, commands.Hello(protocol.VERSION, ticket.token))
            async for frame in socket:
                message = _decode(frame.data)
                if isinstance(message, Refused):
                    raise RuntimeError(message.message)
                if isinstance(message, Update | Welcome) and (command := self._answer(message)):
                    self._unanswered = command.id
                    await send(socket, command)

    def _answer(self, state: Update | Welcome) -> commands.Command | None:
        table = self._table = state.table or self._table
        assert table and state.board
        if isinstance(state, Update) and state.ack == self._unanswered:
            self._unanswered = None
        if table.stage != "play":
            self._moved_at = None
        # A move may be chosen during the hold before it, but the wait runs to that hold's end.
        if self._unanswered or state.pace.hold:
            return None
        command = choose(state, table, BOTS + 1, self._rng)
        if isinstance(command, commands.Move):
            if self._moved_at and state.board.phase == "turn":
                self.waits.append(monotonic() - self._moved_at)
            self._moved_at = monotonic()
        return command


async def measure(db: Path, args: argparse.Namespace) -> dict[str, object]:
    rng = Random(args.seed)
    people = {
        speed: [Person(Random(rng.random())) for _ in range(args.tables)]
        for speed in get_args(Speed)
    }
    http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
    async with Server(str(db)) as server, http, asyncio.TaskGroup() as group:
        games = [
            group.create_task(person.play(http, server.url, speed))
            for speed in people
            for person in people[speed]
        ]
        await asyncio.sleep(args.seconds)
        for game in games:
            game.cancel()
    figures: dict[str, object] = {}
    for speed, playing in people.items():
        waits = [wait for person in playing for wait in person.waits]
        figures[f"{speed}_median_s"] = round(median(waits), 2)
        figures[f"{speed}_p90_s"] = round(quantiles(waits, n=10)[-1], 2)
        figures[f"{speed}_waits"] = len(waits)
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=40, help="at each speed")
    parser.add_argument("--seconds", type=float, default=120)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(Path(folder, "pace.sqlite3"), args))))


if __name__ == "__main__":
    main()
