"""A simulated player on a real socket, who keeps what it was told."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count
from random import Random
from typing import Any

import aiohttp
import msgspec

from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.http import Join, NewTable, Ticket
from cabo.protocol.messages import Ack, Refused, ServerMessage, TableView, Update, Welcome
from cabo.table.log.entries import decode_entry

_decode = msgspec.json.Decoder(ServerMessage).decode
_ids = count()


def new_id() -> str:
    return str(next(_ids))


async def seat_table(
    http: aiohttp.ClientSession,
    url: str,
    players: int,
    rules: str | dict[str, Any] = "classic",
    bots: int = 0,
) -> list[Ticket]:
    """A new table's tickets, the host's first."""

    async def post(path: str, body: object) -> Ticket:
        async with http.post(url + path, data=msgspec.json.encode(body)) as response:
            answer = await response.read()
        if b'"server-full"' in answer:
            # Seating a crowd at full speed can itself fill the server for a few seconds.
            await asyncio.sleep(1)
            return await post(path, body)
        response.raise_for_status()
        return msgspec.json.decode(answer, type=Ticket)

    host = await post("/api/tables", NewTable("Seat 0", rules, bots=["steady"] * bots))
    path = f"/api/tables/{host.code}/join"
    return [host, *[await post(path, Join(f"Seat {seat}")) for seat in range(1, players)]]


def choose(
    state: Update | Welcome, table: TableView, players: int, rng: Random
) -> commands.Command | None:
    """A legal command for this seat, if the table is waiting for one. Rounds last some 30 turns."""
    you, pace = state.you, state.pace
    if table.stage == "lobby":
        full = sum(member.present for member in table.members) == players
        return commands.Start(new_id(), pace.prompt) if full and table.host == you.member else None
    if you.aim and you.aim.do == "choose":
        chosen = rng.sample(you.aim.picks[0], len(you.aim.picks))
        return commands.Move(new_id(), pace.prompt, "choose", tuple(chosen))
    if table.stage != "play":
        kind = commands.Ready if table.stage == "ready" else commands.Again
        return kind(new_id(), pace.prompt) if you.seat in pace.waiting else None
    if you.look:
        return commands.PutBack(new_id(), you.look.id)
    board = state.board if table.rules.call_when == "after" else None
    if you.offers and board and board.may_call == you.seat and rng.random() < 0.07:
        return commands.Move(new_id(), pace.prompt, "call")
    if pace.hold:
        if not you.may_pass or you.pending:
            return None
        snap = next((offer for offer in you.offers if offer.do == "snap"), None)
        if snap and pace.discard and rng.random() < 0.02:
            at = (rng.choice(snap.picks[0]),)
            return commands.Snap(new_id(), pace.discard, state.seq, at, 200)
        return commands.Pass(new_id(), pace.hold.id)
    moves = [offer for offer in you.offers if offer.do != "snap"]
    if not moves or you.seat not in pace.waiting:
        return None
    (move,) = rng.choices(moves, [0.07 if offer.do == "call" else 1 for offer in moves])
    picked: list[tuple[int, int]] = []
    for choices in move.picks:
        picked.append(rng.choice([at for at in choices if at not in picked]))
    assert move.do != "snap" and move.do != "reveal"
    return commands.Move(new_id(), pace.prompt, move.do, tuple(picked))


class Player:
    """Plays and chats until cancelled, reconnecting to `url()` and resending as a client should."""

    def __init__(
        self,
        http: aiohttp.ClientSession,
        url: Callable[[], str],
        ticket: Ticket,
        players: int,
        rng: Random,
        think: float = 0.05,
    ) -> None:
        self.ticket = ticket
        self.acknowledged: dict[str, set[int]] = defaultdict(set)
        """For each command carried out, the `seq` that it was said to have. Two means doubled."""
        self.rewinds = 0
        """How often the table came back at an earlier `seq` than it had told."""
        self.welcomed_at: list[float] = []
        self.state: Update | Welcome | None = None
        self._http, self._url, self._players = http, url, players
        self._rng, self._think = rng, think
        self._table: TableView | None = None
        self._sent: commands.Command | None = None
        self._unanswered = False
        self._news = asyncio.Event()

    async def run(self) -> None:
        while True:
            with suppress(aiohttp.ClientError, ConnectionError):
                path = f"/api/tables/{self.ticket.code}/socket"
                async with self._http.ws_connect(self._url() + path) as socket:
                    await self._attend(socket)
            await asyncio.sleep(self.pause())

    def pause(self) -> float:
        """Seconds to wait before connecting again."""
        return 0.1

    async def _attend(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        since = self.state.seq if self.state else None
        await send(socket, commands.Hello(protocol.VERSION, self.ticket.token, since))
        # Sent again even if it was answered, as it would be had the answer been lost.
        if self._sent and (self._unanswered or self._sent.id in self.acknowledged):
            await send(socket, self._sent)
        self._news.clear()
        acting = asyncio.create_task(self._act(socket))
        try:
            async for frame in socket:
                if frame.type is aiohttp.WSMsgType.TEXT:
                    self.hear(_decode(frame.data))
        finally:
            acting.cancel()

    def hear(self, message: ServerMessage) -> None:
        answered = message.id if isinstance(message, Ack | Refused) else None
        if isinstance(message, Welcome):
            self.welcomed_at.append(asyncio.get_running_loop().time())
        if isinstance(message, Update | Welcome):
            self.rewinds += self.state is not None and message.seq < self.state.seq
            self.state, self._table = message, message.table or self._table
        if isinstance(message, Update) and message.ack:
            answered = message.ack
            self.acknowledged[answered].add(message.seq)
        if self._sent and answered == self._sent.id:
            self._unanswered = False
        self._news.set()

    async def _act(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(aiohttp.ClientError, ConnectionError):
            while await self._news.wait():
                await asyncio.sleep(self._think * self._rng.uniform(0.5, 1.5))
                self._news.clear()
                if self._unanswered or not self.state or not self._table:
                    continue
                command = choose(self.state, self._table, self._players, self._rng)
                # Chat names no prompt, so only its id keeps a resend from acting twice.
                if command and self._rng.random() < 0.1:
                    command = commands.Say(new_id(), "Good game")
                if command:
                    self._sent, self._unanswered = command, True
                    await send(socket, command)


async def send(socket: aiohttp.ClientWebSocketResponse, message: object) -> None:
    await socket.send_frame(msgspec.json.encode(message), aiohttp.WSMsgType.TEXT)


def audit(players: Iterable[Player], logs: dict[str, list[tuple[int, bytes]]]) -> dict[str, int]:
    """Holds what the players were told against their tables' logs."""
    logged: dict[tuple[str, str | None], set[int]] = defaultdict(set)
    for code, rows in logs.items():
        for seq, body in rows:
            logged[code, decode_entry(body).id].add(seq)
    tally = {"acknowledged": 0, "lost": 0, "doubled": 0}
    for player in players:
        tally["lost"] += player.rewinds
        for id, told in player.acknowledged.items():
            kept = logged[player.ticket.code, id]
            tally["acknowledged"] += 1
            tally["lost"] += not told <= kept
            tally["doubled"] += len(told) > 1 or len(kept) > 1
    return tally
