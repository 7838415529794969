"""One socket: a bounded outbox, and the round trips that set its allowance."""

import asyncio
import secrets
from contextlib import suppress
from struct import pack
from time import monotonic
from typing import Final

from aiohttp import WSCloseCode, WSMsgType, web

from cabo.host.session import JsonConnection
from cabo.table.play import race

MAX_OUTBOX_BYTES: Final = 256 * 1024
PING_EVERY: Final = 10.0
# Pings that are due within this time share one wake-up.
PINGS_TOGETHER: Final = 0.1
TRIPS_KEPT: Final = 5
# A new socket is measured quickly, to be ready for its first race.
FIRST_TRIPS: Final = 3
FIRST_PINGS_EVERY: Final = 0.1
CLOSE_WITHIN: Final = 2.0
FIN_BIT: Final = 0x80


class WebSocket(JsonConnection):
    """A connection whose sends never wait, so that a slow player can't hold up a table.

    It writes its own frames, because aiohttp's must be awaited, which takes a task for each. It
    sends its own pings, because aiohttp's heartbeat doesn't tell how long one took.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.allowance = race.MAX_ALLOWANCE
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._open = True
        self._closing: asyncio.Task[None] | None = None
        self._trips: list[float] = []
        self._unanswered_ping = b""
        self._pinged_at = 0.0
        self._timer = self._loop.call_later(0, self._ping)

    def write(self, data: bytes, kind: int = WSMsgType.TEXT) -> None:
        """Sends one whole frame, laid out as in RFC 6455, section 5.2."""
        transport, size = self._transport, len(data)
        if not self._open or self._socket.closed or transport.is_closing():
            return
        if transport.get_write_buffer_size() > MAX_OUTBOX_BYTES:
            # The other end has stopped reading.
            self._drop()
        elif size < 126:
            transport.write(pack("!BB", FIN_BIT | kind, size) + data)
        elif size < 1 << 16:
            transport.write(pack("!BBH", FIN_BIT | kind, 126, size) + data)
        else:
            transport.write(pack("!BBQ", FIN_BIT | kind, 127, size) + data)

    def hear_ping(self, kind: WSMsgType, payload: bytes, now: float) -> None:
        """Answers a ping, or times a pong."""
        if kind is WSMsgType.PING:
            self.write(payload, WSMsgType.PONG)
            return
        if not payload or payload != self._unanswered_ping or not self._open:
            return
        self._unanswered_ping = b""
        self._trips = [*self._trips, now - self._pinged_at][-TRIPS_KEPT:]
        self.allowance = race.allowance(self._trips)
        if len(self._trips) < FIRST_TRIPS:
            self._timer.cancel()
            self._timer = self._loop.call_later(FIRST_PINGS_EVERY, self._ping)

    def close(self, code: int) -> None:
        """Closes once what was sent has gone."""
        if self._open:
            self._open = False
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSE_WITHIN, self._drop)
            self._closing = self._loop.create_task(self._shake_hands(code))

    async def finish(self) -> None:
        self.close(WSCloseCode.OK)
        if self._closing:
            await self._closing
        self._timer.cancel()
        # Its traceback would tie the request into a cycle, which only a full collection frees.
        if error := self._socket.exception():
            error.__traceback__ = error.__context__ = None

    def _ping(self) -> None:
        if self._unanswered_ping:
            self._drop()
            return
        # The payload is random, so a pong can't be sent ahead of its ping.
        self._unanswered_ping, self._pinged_at = secrets.token_bytes(4), monotonic()
        early = self._pinged_at % PINGS_TOGETHER
        self._timer = self._loop.call_later(PING_EVERY - early, self._ping)
        self.write(self._unanswered_ping, WSMsgType.PING)

    async def _shake_hands(self, code: int) -> None:
        # If the connection is lost, whoever reads the socket finds that out too.
        with suppress(ConnectionError):
            await self._socket.close(code=code)

    def _drop(self) -> None:
        self._open = False
        self._transport.abort()
