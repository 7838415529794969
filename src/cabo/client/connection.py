"""One member's socket to a table, kept open through drops."""

import asyncio
import random
import secrets
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Concatenate, Final, ParamSpec, Self

import aiohttp
import msgspec

from cabo import protocol
from cabo.client import requests
from cabo.client.decoding import decode
from cabo.client.errors import TableError
from cabo.client.links import Link, parse_link
from cabo.engine.view import Board, View
from cabo.protocol import commands
from cabo.protocol.messages import (
    Ack,
    Farewell,
    MemberView,
    Pace,
    Refused,
    ServerMessage,
    TableView,
    Update,
    Welcome,
    You,
)
from cabo.protocol.options import Role
from cabo.protocol.refusal import farewell_message
from cabo.words import Message, msg

P = ParamSpec("P")

HEARTBEAT: Final = 10.0
FIRST_RETRY: Final = 0.2
SLOWEST_RETRY: Final = 5.0
# The server hangs up on more than 20 messages a second.
BETWEEN_COMMANDS: Final = 0.06
LEAVE_WITHIN: Final = 2.0

_CLOSE_REASONS: Final = {
    protocol.CLOSE_BAD_MESSAGE: msg("cli-client-misread"),
    protocol.CLOSE_BAD_TOKEN: msg("cli-client-seat-gone"),
    protocol.CLOSE_REMOVED: msg("cli-client-removed"),
    protocol.CLOSE_NO_TABLE: msg("cli-client-table-gone"),
    protocol.CLOSE_MOVED: msg("door-ended-moved"),
    protocol.CLOSE_WRONG_VERSION: msg("cli-client-other-version"),
}


@dataclass(frozen=True)
class Reconnecting:
    """The connection has dropped. A `Welcome` follows once it is back."""


Incoming = Welcome | Update | Refused | Reconnecting


class Client:
    """A place at a table, made by `join`. Iterate over it for the table's messages.

    The attributes say how things stood after the message last yielded.
    """

    seq: int
    table: TableView
    board: Board | None
    pace: Pace
    you: You

    def __init__(self, seat: Link) -> None:
        self._seat = seat
        self._inbox: asyncio.Queue[Incoming | TableError] = asyncio.Queue()
        self._welcome: asyncio.Future[Welcome] = asyncio.get_running_loop().create_future()
        self._since: int | None = None
        self._ended: TableError | None = None
        self._farewell: Farewell | None = None
        self._unanswered: dict[str, tuple[bytes, asyncio.Future[Refused | None]]] = {}
        self._unsent: deque[str] = deque()
        self._more_to_send = asyncio.Event()

    @property
    def seat_link(self) -> str:
        """The private link that takes over this seat, here or in a browser. It works once."""
        return str(self._seat)

    @property
    def view(self) -> View | None:
        """The seat's view, as a `cabo.Bot` gets it. None in the lobby, and for a spectator."""
        if self.board is None or self.you.seat is None:
            return None
        return View(self.you.seat, self.table.rules, self.board, self.you.held, self.you.offers)

    @property
    def member(self) -> MemberView:
        """This client's own entry in `table.members`."""
        return next(each for each in self.table.members if each.id == self.you.member)

    @property
    def behind(self) -> bool:
        """Whether newer messages are waiting to be read."""
        return not self._inbox.empty()

    def send(
        self,
        command: Callable[Concatenate[str, P], commands.Command],
        /,
        *args: P.args,
        **fields: P.kwargs,
    ) -> asyncio.Future[Refused | None]:
        """Sends a command under a new id: `send(commands.Say, text="Hello")`.

        It acts once, whatever happens to the connection. Await the result, if you want it: None
        once it is done, or else the refusal.
        """
        id = secrets.token_urlsafe(9)
        data = msgspec.json.encode(command(id, *args, **fields))
        if len(data) >= protocol.MAX_MESSAGE_BYTES:
            raise ValueError(f"A command must be under {protocol.MAX_MESSAGE_BYTES:,} bytes.")
        answer: asyncio.Future[Refused | None] = asyncio.get_running_loop().create_future()
        self._unanswered[id] = data, answer
        self._unsent.append(id)
        self._more_to_send.set()
        if self._ended:
            self._end(self._ended)
        return answer

    async def leave(self) -> None:
        """Gives up the seat for good. Without this it is kept, as for a phone that sleeps."""
        with suppress(TimeoutError):
            await asyncio.wait_for(self.send(commands.Leave), LEAVE_WITHIN)

    def __aiter__(self) -> Self:
        return self

    async def __anext__(self) -> Incoming:
        message = await self._inbox.get()
        if isinstance(message, TableError):
            self._inbox.put_nowait(message)
            raise message
        if isinstance(message, Welcome | Update):
            self._show(message)
        return message

    def _show(self, message: Welcome | Update) -> None:
        self.seq, self.board = message.seq, message.board
        self.pace, self.you = message.pace, message.you
        self.table = message.table or self.table

    async def _stay_connected(self) -> None:
        pause = FIRST_RETRY
        async with requests.session() as web:
            while True:
                code, welcomed = await self._connect_once(web)
                if code in _CLOSE_REASONS:
                    return self._end(self._why_ended(_CLOSE_REASONS[code]))
                if welcomed:
                    self._inbox.put_nowait(Reconnecting())
                    pause = FIRST_RETRY
                await asyncio.sleep(pause * random.uniform(0.5, 1))
                pause = min(2 * pause, SLOWEST_RETRY)

    async def _connect_once(self, web: aiohttp.ClientSession) -> tuple[int | None, bool]:
        """Runs one socket until it closes. Returns the close code, and whether it was welcomed."""
        code, sending = None, None
        hello = commands.Hello(protocol.VERSION, self._seat.token or "", self._since)
        try:
            async with web.ws_connect(self._seat.api / "socket", heartbeat=HEARTBEAT) as socket:
                await socket.send_frame(msgspec.json.encode(hello), aiohttp.WSMsgType.TEXT)
                # Reading never waits for the caller: it also answers the pings that time the line.
                while (frame := await socket.receive()).type is aiohttp.WSMsgType.TEXT:
                    self._receive(decode(frame.data))
                    sending = sending or asyncio.create_task(self._keep_sending(socket))
                code = frame.data if frame.type is aiohttp.WSMsgType.CLOSE else None
        except msgspec.DecodeError:
            code = protocol.CLOSE_WRONG_VERSION
        except (aiohttp.ClientError, OSError):
            pass
        finally:
            if sending:
                sending.cancel()
        return code, sending is not None

    async def _keep_sending(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        self._unsent = deque(self._unanswered)
        with suppress(ConnectionError):
            while True:
                while self._unsent:
                    if waiting := self._unanswered.get(self._unsent.popleft()):
                        await socket.send_frame(waiting[0], aiohttp.WSMsgType.TEXT)
                        await asyncio.sleep(BETWEEN_COMMANDS)
                self._more_to_send.clear()
                await self._more_to_send.wait()

    def _receive(self, message: ServerMessage | None) -> None:
        if isinstance(message, Welcome | Update | Refused):
            self._inbox.put_nowait(message)
        if isinstance(message, Welcome | Update):
            self._since = message.seq
        match message:
            case Welcome() if not self._welcome.done():
                self._welcome.set_result(message)
            case Farewell():
                self._farewell = message
            case Update(ack=str(id)) | Ack(id=id):
                self._answer(id, None)
            case Refused(id=str(id)):
                self._answer(id, message)

    def _why_ended(self, reason: Message) -> TableError:
        farewell = self._farewell
        if farewell and farewell.by:
            return TableError(says=msg(f"door-by-{farewell.why}", by=farewell.by))
        if farewell and farewell.why in ("closed", "banned"):
            return TableError(says=farewell_message(farewell))
        return TableError(says=reason)

    def _answer(self, id: str, refusal: Refused | None) -> None:
        waiting = self._unanswered.pop(id, None)
        if waiting and not waiting[1].done():
            waiting[1].set_result(refusal)

    def _end(self, why: TableError) -> None:
        if not self._ended:
            self._ended = why
            self._inbox.put_nowait(why)
        if not self._welcome.done():
            self._welcome.set_exception(why)
        for id in list(self._unanswered):
            self._answer(id, Refused(id, "not_now", str(why)))


@asynccontextmanager
async def join(
    link: str, name: str, *, role: Role = "person", key: str | None = None
) -> AsyncIterator[Client]:
    """Joins the table at `link`, or with a private seat link takes over that seat.

    With a `key` of 64 hex digits, it is the same player whenever it comes back to that server.
    The client reconnects by itself until the block ends. Raises `TableError` if it can't join.
    """
    client = Client(await requests.take_seat(parse_link(link), name, role, key))
    connecting = asyncio.create_task(client._stay_connected())
    connecting.add_done_callback(lambda _: client._end(TableError("The client is closed.")))
    try:
        try:
            client._show(await asyncio.wait_for(client._welcome, requests.TIMEOUT))
        except TimeoutError:
            # A private link works once, so the new one is the only way back to the seat.
            raise TableError(says=msg("cli-client-no-socket", link=client.seat_link)) from None
        yield client
    finally:
        connecting.cancel()
        await asyncio.wait([connecting])
