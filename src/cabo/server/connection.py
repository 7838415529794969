"""One socket: a bounded outbox, and the round trips that set its allowance."""

import asyncio
import secrets
import struct
from time import monotonic
from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cabo.protocol.messages import ServerMessage
from cabo.table import race

MAX_OUTBOX_BYTES: Final = 256 * 1024
TRIPS_KEPT: Final = 5
FIRST_TRIPS: Final = 3
FIRST_PINGS_EVERY: Final = 0.1
PING_EVERY = 10.0  # not Final, which mypyc would inline: tests change it
# A ping that is nearly due shares a write with the next message.
NEARLY: Final = 0.85
SWEEP_EVERY: Final = 0.25
CLOSE_WITHIN: Final = 2.0

_TEXT: Final = int(WSMsgType.TEXT)
_PING: Final = int(WSMsgType.PING)
_encode: Final = msgspec.json.Encoder().encode


class Post:
    """Serves all the sockets in turn, which costs less than a callback and a timer for each."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._connections: set[Connection] = set()
        self._due: list[Connection] = []

    def add(self, connection: "Connection") -> None:
        if not self._connections:
            self._sweeper = self._loop.call_later(SWEEP_EVERY, self._sweep)
        self._connections.add(connection)

    def remove(self, connection: "Connection") -> None:
        self._connections.remove(connection)
        if not self._connections:
            self._sweeper.cancel()

    def collect_from(self, connection: "Connection") -> None:
        # Writes wait until every table in a commit has had its turn: system calls in between
        # leave the caches cold.
        if not self._due:
            self._loop.call_soon(self._deliver)
        self._due.append(connection)

    def _deliver(self) -> None:
        due, self._due = self._due, []
        for connection in due:
            connection.write()

    def _sweep(self) -> None:
        self._sweeper = self._loop.call_later(SWEEP_EVERY, self._sweep)
        now = monotonic()
        for connection in self._connections:
            connection.check_pulse(now)


class Connection:
    def __init__(
        self, socket: web.WebSocketResponse, transport: asyncio.Transport, post: Post
    ) -> None:
        self.allowance = race.MAX_ALLOWANCE
        self._socket = socket
        self._transport = transport
        self._post = post
        self._unsent = b""
        self._closer: asyncio.Task[bool] | None = None
        self._impatience: asyncio.TimerHandle | None = None
        self._closing = False
        self._trips: list[float] = []
        self._ping = b""
        """The payload of the unanswered ping."""
        self._pinged_at = 0.0
        self._ping_after = 0.0
        post.add(self)
        post.collect_from(self)

    def send(self, message: ServerMessage) -> None:
        self.send_frame(_TEXT, _encode(message))

    def send_frame(self, kind: int, data: bytes) -> None:
        if self._closing:
            return
        if not self._unsent:
            self._post.collect_from(self)
        self._unsent += frame_header(kind, len(data)) + data

    def write(self) -> None:
        """The transport's buffer is the outbox. aiohttp's own send would cost a task."""
        transport, frames, self._unsent = self._transport, self._unsent, b""
        if self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_OUTBOX_BYTES:
            # It has stopped reading. Waiting for it would hold up its table.
            self._drop()
            return
        now = monotonic()
        if now - self._pinged_at >= NEARLY * self._ping_after and not self._ping:
            # The payload is random, so a pong can't be sent ahead of its ping.
            self._ping, self._pinged_at, self._ping_after = secrets.token_bytes(4), now, PING_EVERY
            frames = frame_header(_PING, 4) + self._ping + frames
        transport.write(frames)

    def check_pulse(self, now: float) -> None:
        if now - self._pinged_at < self._ping_after or self._closing:
            return
        if self._ping:
            self._drop()
        else:
            self._post.collect_from(self)

    def pong(self, payload: bytes, now: float) -> None:
        if self._ping and payload == self._ping:
            self._ping = b""
            self._trips = [*self._trips, now - self._pinged_at][-TRIPS_KEPT:]
            self.allowance = race.allowance(self._trips)
            if len(self._trips) < FIRST_TRIPS:
                self._ping_after = FIRST_PINGS_EVERY

    def close(self, code: int) -> None:
        """Closes once what was sent has gone."""
        if not self._closing:
            self._closing = True
            self._impatience = asyncio.get_running_loop().call_later(CLOSE_WITHIN, self._drop)
            self._closer = asyncio.create_task(self._socket.close(code=code))

    async def finish(self) -> None:
        self._post.remove(self)
        self.close(WSCloseCode.OK)
        if self._closer and self._impatience:
            await self._closer
            self._impatience.cancel()

    def _drop(self) -> None:
        self._closing = True
        self._transport.abort()


def frame_header(kind: int, size: int) -> bytes:
    """Of a whole, unmasked frame (RFC 6455, section 5.2)."""
    if size < 126:
        return struct.pack("!BB", 0x80 | kind, size)
    if size < 65536:
        return struct.pack("!BBH", 0x80 | kind, 126, size)
    return struct.pack("!BBQ", 0x80 | kind, 127, size)
