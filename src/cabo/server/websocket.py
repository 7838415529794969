"""One socket: a bounded outbox, and the round trips that set its allowance."""

import asyncio
import secrets
from contextlib import suppress
from time import monotonic
from typing import Final

from aiohttp import WSCloseCode, WSMsgType, web

from cabo.host.session import JsonConnection
from cabo.table.play import race

MAX_OUTBOX_BYTES: Final = 256 * 1024
PING_EVERY: Final = 10.0
TRIPS_KEPT: Final = 5
# A new socket is measured quickly, to be ready for its first race.
FIRST_TRIPS: Final = 3
FIRST_PINGS_EVERY: Final = 0.1
CLOSE_WITHIN: Final = 2.0


class WebSocket(JsonConnection):
    """A connection whose sends never wait, so that a slow player can't hold up a table.

    It sends its own pings, because aiohttp's heartbeat doesn't tell how long one took.
    """

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.allowance = race.MAX_ALLOWANCE
        self._socket = socket
        self._transport = transport
        self._loop = asyncio.get_running_loop()
        self._outbox: list[tuple[WSMsgType, bytes]] = []
        self._outbox_bytes = 0
        self._writer: asyncio.Task[None] | None = None
        self._close_code: int | None = None
        self._trips: list[float] = []
        self._unanswered_ping = b""
        self._pinged_at = 0.0
        self._timer = self._loop.call_later(0, self._ping)

    def write(self, json: bytes) -> None:
        self._send_frame(WSMsgType.TEXT, json)

    def _send_frame(self, kind: WSMsgType, data: bytes) -> None:
        if self._close_code is not None:
            return
        if self._outbox_bytes + self._transport.get_write_buffer_size() > MAX_OUTBOX_BYTES:
            # The other end has stopped reading.
            self._drop()
            return
        self._outbox.append((kind, data))
        self._outbox_bytes += len(data)
        self._start_writing()

    def hear_ping(self, kind: WSMsgType, payload: bytes, now: float) -> None:
        """Answers a ping, or times a pong."""
        if kind is WSMsgType.PING:
            self._send_frame(WSMsgType.PONG, payload)
            return
        if not payload or payload != self._unanswered_ping or self._close_code is not None:
            return
        self._unanswered_ping = b""
        self._trips = [*self._trips, now - self._pinged_at][-TRIPS_KEPT:]
        self.allowance = race.allowance(self._trips)
        if len(self._trips) < FIRST_TRIPS:
            self._timer.cancel()
            self._timer = self._loop.call_later(FIRST_PINGS_EVERY, self._ping)

    def close(self, code: int) -> None:
        """Closes once what was sent has gone."""
        if self._close_code is None:
            self._close_code = code
            self._timer.cancel()
            self._timer = self._loop.call_later(CLOSE_WITHIN, self._drop)
            self._start_writing()

    async def finish(self) -> None:
        self.close(WSCloseCode.OK)
        if self._writer:
            await self._writer
        self._timer.cancel()

    def _ping(self) -> None:
        if self._unanswered_ping:
            self._drop()
            return
        # The payload is random, so a pong can't be sent ahead of its ping.
        self._unanswered_ping, self._pinged_at = secrets.token_bytes(4), monotonic()
        self._timer = self._loop.call_later(PING_EVERY, self._ping)
        self._send_frame(WSMsgType.PING, self._unanswered_ping)

    def _start_writing(self) -> None:
        self._writer = self._writer or self._loop.create_task(self._write())

    async def _write(self) -> None:
        # If the connection is lost, whoever reads the socket finds that out too.
        with suppress(ConnectionError):
            while self._outbox:
                kind, data = self._outbox.pop(0)
                self._outbox_bytes -= len(data)
                await self._socket.send_frame(data, kind)
            if self._close_code is not None:
                await self._socket.close(code=self._close_code)
        self._writer = None

    def _drop(self) -> None:
        self._close_code = WSCloseCode.ABNORMAL_CLOSURE
        self._transport.abort()
