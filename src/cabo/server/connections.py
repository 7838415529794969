"""Limits on connections: how many there may be, and for how long one may do nothing."""

import asyncio
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from aiohttp import web

from cabo.host.limits import household
from cabo.protocol.refusal import Refusal
from cabo.words import msg

MAX_CONNECTIONS: Final = 20_000
MAX_IDLE: Final = 1_000
MAX_IN_USE_AN_ADDRESS: Final = 1_000
IDLE_FOR: Final = 45.0
SHARE_FOR_NEW_TABLES: Final = 0.8
# Left for the database, the workers' pipes and the page's files.
SPARE_FILES: Final = 150
HTTP_OPTIONS: Final[dict[str, Any]] = {
    # Table codes are in the paths.
    "access_log": None,
    # A small body could unpack into any amount of work, even after it has been refused.
    "auto_decompress": False,
    "max_headers": 64,
    "read_bufsize": 32 * 1024,
}


class Connections:
    """Counts the open connections, and drops those that are idle for too long or are too many.

    A connection is idle while no handler has it. Uploads and sockets have their own deadlines.
    """

    def __init__(self, scale: float) -> None:
        self._scale = max(1, scale)
        self._most = min(MAX_CONNECTIONS * self._scale, _files_allowed() - SPARE_FILES)
        self._open: dict[web.RequestHandler, tuple[asyncio.Transport, str]] = {}
        self._idle: dict[str, dict[web.RequestHandler, asyncio.TimerHandle]] = {}
        """By the peer's address, the oldest first."""
        self._idlers = 0
        self._in_use: Counter[str] = Counter()

    @property
    def scarce(self) -> bool:
        """Whether the rest should be kept for those who come to tables that exist."""
        return len(self._open) - self._idlers > self._most * SHARE_FOR_NEW_TABLES

    def opened(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        peer = transport.get_extra_info("peername")
        self._open[handler] = transport, household(peer[0] if peer else "")
        self._mark_idle(handler)
        if len(self._open) > self._most or self._idlers > MAX_IDLE * self._scale:
            # Whoever hoards connections loses one, so a newcomer still gets in.
            hoard = max(self._idle.values(), key=len)
            self._drop(next(iter(hoard)))

    def closed(self, handler: web.RequestHandler) -> None:
        self._mark_busy(handler)
        self._open.pop(handler, None)

    @contextmanager
    def in_use(self, handler: web.RequestHandler, address: str) -> Iterator[None]:
        """`address` is the client's, which a proxy may have passed on."""
        if self._in_use[address] >= min(MAX_IN_USE_AN_ADDRESS * self._scale, self._most * 0.9):
            raise Refusal("busy", msg("server-busy"), 503)
        self._mark_busy(handler)
        self._in_use[address] += 1
        try:
            yield
        finally:
            self._in_use[address] -= 1
            if not self._in_use[address]:
                del self._in_use[address]
            self._mark_idle(handler)

    def _mark_idle(self, handler: web.RequestHandler, unsent: int = 0) -> None:
        if handler in self._open:
            timer = asyncio.get_running_loop().call_later(IDLE_FOR, self._expire, handler, unsent)
            self._idle.setdefault(self._open[handler][1], {})[handler] = timer
            self._idlers += 1

    def _mark_busy(self, handler: web.RequestHandler) -> None:
        if handler in self._open and handler in self._idle.get(peer := self._open[handler][1], ()):
            self._idle[peer].pop(handler).cancel()
            self._idlers -= 1
            if not self._idle[peer]:
                del self._idle[peer]

    def _expire(self, handler: web.RequestHandler, unsent_before: int) -> None:
        unsent = self._open[handler][0].get_write_buffer_size()
        if unsent in (0, unsent_before):
            self._drop(handler)
        else:
            # A slow phone may still be reading a long answer.
            self._mark_busy(handler)
            self._mark_idle(handler, unsent)

    def _drop(self, handler: web.RequestHandler) -> None:
        transport, _ = self._open[handler]
        self.closed(handler)
        transport.abort()


CONNECTIONS: Final = web.AppKey("connections", Connections)


class Runner(web.AppRunner):
    """Reports to the application's `Connections`, since aiohttp has no signal for a connection."""

    async def _make_server(self) -> web.Server:
        return _Server(await super()._make_server(), self.app[CONNECTIONS])


class _Server(web.Server):
    def __init__(self, plain: web.Server, connections: Connections) -> None:
        super().__init__(
            plain.request_handler, request_factory=plain.request_factory, **HTTP_OPTIONS
        )
        self._limited = connections

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._limited.opened(handler, transport)

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._limited.closed(handler)


def _files_allowed() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    allowed, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return sys.maxsize if allowed == resource.RLIM_INFINITY else allowed
