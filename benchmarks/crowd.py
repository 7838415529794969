"""Tables of simulated players, light enough that one process can drive thousands."""

import asyncio
from dataclasses import dataclass, field
from random import Random
from time import monotonic

import aiohttp
import msgspec

from benchmarks.player import choose, send
from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.http import Ticket
from cabo.protocol.messages import Ack, Refused, ServerMessage, TableView, Update, Welcome

SEATS = 4

_decode = msgspec.json.Decoder(ServerMessage).decode


@dataclass(slots=True)
class Exchange:
    """One command, and everything that the table was sent from then until the next."""

    sent_at: float
    seat: int
    text: bytes
    is_move: bool
    took: float = 0.0
    """For a move, the seconds until all four seats had it."""
    answers: list[tuple[int, int]] = field(default_factory=list)
    """The seat and size of each message."""


class Party:
    """Four sockets at one table."""

    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._readers: list[asyncio.Task[None]] = []
        self._news = asyncio.Event()
        self._heard_at = 0.0

    async def leave(self) -> None:
        for reader in self._readers:
            reader.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))

    async def _sit(self, http: aiohttp.ClientSession, url: str) -> None:
        self._sockets.append(await http.ws_connect(url))
        self._readers.append(asyncio.create_task(self._read(len(self._sockets) - 1)))

    async def _read(self, seat: int) -> None:
        async for frame in self._sockets[seat]:
            self._heard_at = monotonic()
            self._hear(seat, frame.data)
            self._news.set()

    def _hear(self, seat: int, text: str) -> None:
        if self.exchanges:
            self.exchanges[-1].answers.append((seat, len(text.encode())))

    async def _next_news(self) -> None:
        self._news.clear()
        await self._news.wait()

    async def _send(self, seat: int, text: bytes, is_move: bool) -> Exchange:
        self.exchanges.append(Exchange(monotonic(), seat, text, is_move))
        await self._sockets[seat].send_frame(text, aiohttp.WSMsgType.TEXT)
        return self.exchanges[-1]


class Players(Party):
    """Plays legal moves at random, and does all that people do between them."""

    def __init__(self, tickets: list[Ticket], rng: Random) -> None:
        super().__init__()
        self.tickets = tickets
        self.finished_at: list[float] = []
        """When each round ended."""
        self.refusals = 0
        self._rng = rng
        self._states: dict[int, Update | Welcome] = {}
        self._tables: dict[int, TableView] = {}
        self._answered: str | None = None

    async def arrive(self, http: aiohttp.ClientSession, url: str) -> None:
        for seat, ticket in enumerate(self.tickets):
            await self._sit(http, f"{url}/api/tables/{ticket.code}/socket")
            await send(self._sockets[seat], commands.Hello(protocol.VERSION, ticket.token))
        while len(self._states) < SEATS:
            await self._next_news()

    async def deal(self) -> None:
        """Does what comes before the first move, off the record."""
        while not isinstance((choice := await self._next_choice())[1], commands.Move):
            await self._do(*choice)
        self.exchanges.clear()

    async def play(self, interval: float, rounds: int | None = None) -> None:
        """A move every `interval` seconds on average. With `rounds`, stops at the deal after."""
        due = monotonic() + interval * self._rng.random()
        while len(self.finished_at) != rounds or self._tables[0].stage != "ready":
            # Passes come one by one, not in a burst that a server could handle in one go.
            await asyncio.sleep(interval * self._rng.uniform(0, 0.15))
            seat, command = await self._next_choice()
            if isinstance(command, commands.Move):
                await asyncio.sleep(due - monotonic())
                due += interval * self._rng.uniform(0.5, 1.5)
            await self._do(seat, command)

    async def _next_choice(self) -> tuple[int, commands.Command]:
        while True:
            for seat, state in self._states.items():
                if command := choose(state, self._tables[seat], SEATS, self._rng):
                    return seat, command
            await self._next_news()

    async def _do(self, seat: int, command: commands.Command) -> None:
        is_move, refusals = isinstance(command, commands.Move), self.refusals
        before = max(state.seq for state in self._states.values())
        exchange = await self._send(seat, msgspec.json.encode(command), is_move)
        while self._answered != command.id:
            await self._next_news()
        exchange.is_move &= self.refusals == refusals
        while exchange.is_move and any(state.seq <= before for state in self._states.values()):
            await self._next_news()
        exchange.took = self._heard_at - exchange.sent_at

    def _hear(self, seat: int, text: str) -> None:
        super()._hear(seat, text)
        message = _decode(text)
        if isinstance(message, Ack | Refused):
            self._answered = message.id
            self.refusals += isinstance(message, Refused)
        elif isinstance(message, Update | Welcome):
            self._states[seat] = message
            if isinstance(message, Update) and message.ack:
                self._answered = message.ack
            if message.table:
                self._tables[seat] = message.table
            if seat == 0 and isinstance(message, Update) and message.events:
                if message.events[-1].kind == "reveal":
                    self.finished_at.append(self._heard_at)


class Echoes(Party):
    """Sends the relay what a table's players sent, when they sent it."""

    def __init__(self, code: str, script: list[Exchange]) -> None:
        super().__init__()
        self._code = code
        self._script = script

    async def arrive(self, http: aiohttp.ClientSession, url: str) -> None:
        for seat in range(SEATS):
            await self._sit(http, f"{url}/{self._code}/{seat}")

    async def play(self, later_by: float) -> None:
        for real in self._script:
            route = " ".join(f"{seat} {size}" for seat, size in real.answers)
            await asyncio.sleep(real.sent_at + later_by - monotonic())
            echo = await self._send(real.seat, f"{route}|".encode() + real.text, real.is_move)
            while len(echo.answers) < len(real.answers):
                await self._next_news()
            echo.took = self._heard_at - echo.sent_at
