"""Tables of simulated players, light enough that one process can drive thousands.

Their own delays count as the server's, so they use picows, which needs no task for each socket.
"""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from itertools import accumulate
from random import Random
from statistics import quantiles
from time import monotonic

import msgspec
from picows import WSFrame, WSListener, WSMsgType, WSTransport, ws_connect

from benchmarks.player import choose
from cabo import protocol
from cabo.engine.events import Event
from cabo.protocol import commands
from cabo.protocol.http import Ticket
from cabo.protocol.messages import Ack, Refused, TableView, Update, Welcome

SEATS = 4
# The events that begin a move.
MOVE_EVENTS = {"draw", "take", "discard", "replace", "look", "swap", "skip", "give", "call"}


class _Skimmed(Update, tag="update"):
    """Random play has no use for the board, which is most of the work of reading an update.

    Nor has it for notices, whose kinds differ between releases.
    """

    board: msgspec.Raw = msgspec.Raw()  # type: ignore[assignment]
    notices: msgspec.Raw = msgspec.Raw()  # type: ignore[assignment]


_TEXT = WSMsgType.TEXT
_decode = msgspec.json.Decoder(_Skimmed | Welcome | Ack | Refused).decode


@dataclass(slots=True)
class Exchange:
    """One command, and everything that the table was sent from then until the next."""

    sent_at: float
    seat: int
    text: bytes
    is_move: bool
    took: float = 0.0
    """For a move, the seconds until everyone at the table had it."""
    answers: list[tuple[int, int]] = field(default_factory=list)
    """The seat and size of each message."""


@dataclass
class Window:
    """What a process did while it was being measured."""

    start: float
    end: float
    cpu_seconds: float
    exchanges: list[Exchange]

    def holds(self, moment: float) -> bool:
        return self.start <= moment < self.end

    @property
    def latencies_ms(self) -> list[float]:
        return [1000 * exchange.took for exchange in self.exchanges if exchange.is_move]

    @property
    def p99_ms(self) -> float:
        return quantiles(self.latencies_ms, n=100, method="inclusive")[-1]

    @property
    def pause_ms(self) -> float:
        """The longest time for which a command waited and no table at all was answered."""
        answered = sorted((each.sent_at + each.took, each.sent_at) for each in self.exchanges)
        waiting_since = [*accumulate((sent_at for _, sent_at in reversed(answered)), min)][::-1]
        ends = [at for at, _ in answered]
        gaps = zip([self.start, *ends], waiting_since, ends, strict=False)
        return 1000 * max(end - max(before, since) for before, since, end in gaps)


class _Seat(WSListener):
    def __init__(self, party: "Party", seat: int) -> None:
        self._party, self._seat = party, seat

    def on_ws_frame(self, transport: WSTransport, frame: WSFrame) -> None:
        if frame.msg_type is _TEXT:
            self._party.receive(self._seat, frame.get_payload_as_bytes())

    def on_ws_disconnected(self, transport: WSTransport) -> None:
        self._party.dropped += 1


class Party:
    """The people at one table, with a socket each."""

    def __init__(self) -> None:
        self.exchanges: list[Exchange] = []
        self.dropped = 0
        self._sockets: list[WSTransport] = []
        self._awaited: tuple[Callable[[], object], asyncio.Future[None]] | None = None
        self._heard_at = 0.0

    def receive(self, seat: int, text: bytes) -> None:
        self._heard_at = monotonic()
        if self.exchanges:
            self.exchanges[-1].answers.append((seat, len(text)))
        self._hear(seat, text)
        if self._awaited and self._awaited[0]():
            (_, met), self._awaited = self._awaited, None
            if not met.cancelled():
                met.set_result(None)

    async def leave(self) -> None:
        for socket in self._sockets:
            socket.disconnect()
            await socket.wait_disconnected()

    def _hear(self, seat: int, text: bytes) -> None:
        pass

    async def _sit(self, url: str) -> WSTransport:
        seat = partial(_Seat, self, len(self._sockets))
        socket, _ = await ws_connect(
            seat, url.replace("http", "ws", 1), websocket_handshake_timeout=60
        )
        self._sockets.append(socket)
        return socket

    async def _until(self, condition: Callable[[], object]) -> None:
        if not condition():
            self._awaited = condition, asyncio.get_running_loop().create_future()
            await self._awaited[1]

    def _send(self, seat: int, text: bytes, is_move: bool) -> Exchange:
        self.exchanges.append(Exchange(monotonic(), seat, text, is_move))
        self._sockets[seat].send(_TEXT, text)
        return self.exchanges[-1]


class Players(Party):
    """Plays legal moves at random, and does all that people do between them.

    The seats that have no ticket are the server's bots.
    """

    def __init__(self, tickets: list[Ticket], rng: Random) -> None:
        super().__init__()
        self.tickets = tickets
        self.finished_at: list[float] = []
        """When each round ended."""
        self.bots_moved_at: list[float] = []
        self.refusals = 0
        self._rng = rng
        self._states: dict[int, Update | Welcome] = {}
        self._tables: dict[int, TableView] = {}
        self._answered: str | None = None
        self._choice: tuple[int, commands.Command] | None = None
        self._bot_seats = range(len(tickets), SEATS)

    async def arrive(self, url: str) -> None:
        for ticket in self.tickets:
            socket = await self._sit(f"{url}/api/tables/{ticket.code}/socket")
            socket.send(_TEXT, msgspec.json.encode(commands.Hello(protocol.VERSION, ticket.token)))
        await self._until(lambda: len(self._states) == len(self.tickets))

    async def deal(self) -> None:
        """Deals and gets everyone ready, off the record."""

        def begun() -> bool:
            return self._tables[0].stage == "play"

        while not begun():
            await self._until(lambda: begun() or self._choose())
            if self._choice and not begun():
                await self._do(*self._choice)
        self.exchanges.clear()

    async def play(self, interval: float, rounds: int | None = None) -> None:
        """A move every `interval` seconds on average. With `rounds`, stops at the deal after.

        Bots keep their own pace, so the people at their table make up the average.
        """
        due = monotonic() + interval * self._rng.random()
        self.bots_moved_at.clear()
        while len(self.finished_at) != rounds or self._tables[0].stage != "ready":
            await self._next_choice()
            # Passes come one by one, not in a burst that a server could handle in one go.
            await asyncio.sleep(interval * self._rng.uniform(0, 0.15))
            seat, command = await self._next_choice()
            if isinstance(command, commands.Move):
                await asyncio.sleep(due + interval * len(self.bots_moved_at) - monotonic())
                # A bot may have snapped meanwhile.
                seat, command = await self._next_choice()
            if isinstance(command, commands.Move):
                due += interval * self._rng.uniform(0.5, 1.5)
            await self._do(seat, command)

    async def _next_choice(self) -> tuple[int, commands.Command]:
        await self._until(self._choose)
        assert self._choice
        return self._choice

    def _choose(self) -> bool:
        for seat, state in self._states.items():
            if command := choose(state, self._tables[seat], SEATS, self._rng):
                self._choice = seat, command
                return True
        return False

    async def _do(self, seat: int, command: commands.Command) -> None:
        is_move, refusals = isinstance(command, commands.Move), self.refusals
        before = self._seqs(max) if is_move else 0
        exchange = self._send(seat, msgspec.json.encode(command), is_move)

        def done() -> bool:
            if self._answered != command.id:
                return False
            exchange.is_move &= self.refusals == refusals
            return not exchange.is_move or self._seqs(min) > before

        await self._until(done)
        exchange.took = self._heard_at - exchange.sent_at

    def _seqs(self, pick: Callable[[list[int]], int]) -> int:
        return pick([state.seq for state in self._states.values()])

    def _hear(self, seat: int, text: bytes) -> None:
        message = _decode(text)
        if isinstance(message, (Update, Welcome)):
            self._states[seat] = message
            if message.table:
                self._tables[seat] = message.table
        if isinstance(message, Update):
            self._answered = message.ack or self._answered
            if seat == 0 and message.events and message.events[-1].kind == "reveal":
                self.finished_at.append(self._heard_at)
            if seat == 0 and message.events and self._is_a_bots_move(message.events[0]):
                self.bots_moved_at.append(self._heard_at)
        elif isinstance(message, (Ack, Refused)):
            self._answered = message.id
            self.refusals += isinstance(message, Refused)

    def _is_a_bots_move(self, first: Event) -> bool:
        return first.seat in self._bot_seats and first.kind in MOVE_EVENTS


class Echoes(Party):
    """Sends the relay what a table's players sent, when they sent it."""

    def __init__(self, code: str, people: int, script: list[Exchange]) -> None:
        super().__init__()
        self._code = code
        self._people = people
        self._script = script

    async def arrive(self, url: str) -> None:
        for seat in range(self._people):
            await self._sit(f"{url}/{self._code}/{seat}")

    async def play(self, later_by: float) -> None:
        for real in self._script:
            await self._echo(real, later_by)

    async def _echo(self, real: Exchange, later_by: float) -> None:
        route = " ".join(f"{seat} {size}" for seat, size in real.answers)
        await asyncio.sleep(real.sent_at + later_by - monotonic())
        echo = self._send(real.seat, f"{route}|".encode() + real.text, real.is_move)
        await self._until(lambda: len(echo.answers) >= len(real.answers))
        echo.took = self._heard_at - echo.sent_at
