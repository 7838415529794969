"""The tunnel's way into the server: a listener of its own, so that its requests are known."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Final

from aiohttp import web

from cabo.server.tunnel.keeper import Tunnel

LOOPBACK: Final = "127.0.0.1"


@dataclass
class Sharing:
    tunnel: Tunnel
    port: int | None = None
    """The listener that only the tunnel uses."""


SHARING: Final = web.AppKey("sharing", Sharing)


def tunnel_of(request: web.Request) -> Tunnel | None:
    """The server's tunnel, if it has one, whichever way the request came."""
    sharing = request.app.get(SHARING)
    return sharing.tunnel if sharing else None


def came_through(request: web.Request) -> Tunnel | None:
    """The tunnel, if the request came through it. No header has a say in this."""
    sharing = request.app.get(SHARING)
    if sharing is None or request.remote != LOOPBACK:
        return None
    # A connection that has already closed no longer knows its listener.
    listener = request.get_extra_info("sockname")
    return sharing.tunnel if listener in (None, (LOOPBACK, sharing.port)) else None


@asynccontextmanager
async def shared(runner: web.AppRunner) -> AsyncIterator[None]:
    """Keeps the application's tunnel open until the block ends."""
    sharing = runner.app[SHARING]
    listener = socket.create_server((LOOPBACK, 0))
    sharing.port = port = listener.getsockname()[1]
    await web.SockSite(runner, listener, backlog=1024).start()
    keeper = asyncio.create_task(sharing.tunnel.keep_open(port))
    try:
        yield
    finally:
        keeper.cancel()
        with suppress(asyncio.CancelledError):
            await keeper
