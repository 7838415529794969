"""One socket: a bounded outbox, and the round trips that set its allowance."""

import asyncio
import secrets
import struct
from collections import deque
from time import monotonic
from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cabo.protocol.messages import ServerMessage
from cabo.table import race

MAX_OUTBOX_BYTES: Final = 256 * 1024
TRIPS_KEPT: Final = 5
PING_EVERY: Final = 10.0
FIRST_PINGS_EVERY: Final = 0.1
CLOSE_WITHIN: Final = 2.0

_encode: Final = msgspec.json.Encoder().encode


class Connection:
    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.allowance = race.MAX_ALLOWANCE
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._frames: list[bytes] = []
        self._closer: asyncio.Task[bool] | None = None
        self._closing = False
        self._trips: deque[float] = deque(maxlen=TRIPS_KEPT)
        self._ping: tuple[bytes, float] | None = None
        self._timer = self._loop.call_later(0, self._send_ping)

    def send(self, message: ServerMessage) -> None:
        self.send_frame(WSMsgType.TEXT, _encode(message))

    def send_frame(self, kind: WSMsgType, data: bytes) -> None:
        if self._closing:
            return
        # Writes wait until every table in a commit has had its turn: system calls in between
        # leave the caches cold.
        if not self._frames:
            self._loop.call_soon(self._write)
        self._frames += frame_header(kind, len(data)), data

    def close(self, code: int) -> None:
        """Closes once what was sent has gone."""
        if not self._closing:
            self._closing = True
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSE_WITHIN, self._drop)
            self._closer = self._loop.create_task(self._socket.close(code=code))

    def pong(self, payload: bytes, now: float) -> None:
        # The payload is random, so a pong can't be sent ahead of its ping.
        if self._ping and payload == self._ping[0] and not self._closing:
            self._trips.append(now - self._ping[1])
            self.allowance = race.allowance(self._trips)
            self._ping = None
            if len(self._trips) < 3:
                self._timer.cancel()
                self._timer = self._loop.call_later(FIRST_PINGS_EVERY, self._send_ping)

    async def finish(self) -> None:
        self.close(WSCloseCode.OK)
        if self._closer:
            await self._closer
        self._timer.cancel()

    def _write(self) -> None:
        """The transport's buffer is the outbox. aiohttp's own send would cost a task."""
        transport, frames, self._frames = self._transport, self._frames, []
        if self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_OUTBOX_BYTES:
            # It has stopped reading. Waiting for it would hold up its table.
            self._drop()
        else:
            transport.write(b"".join(frames))

    def _send_ping(self) -> None:
        if self._ping:
            # The last is still unanswered.
            self._drop()
            return
        self._ping = (secrets.token_bytes(4), monotonic())
        self._timer = self._loop.call_later(PING_EVERY, self._send_ping)
        self.send_frame(WSMsgType.PING, self._ping[0])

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
