"""A separate listener for the tunnel, so that its requests can be told from the others."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Final

from aiohttp import web

from cabo.share.tunnel import Tunnel

LOOPBACK: Final = "127.0.0.1"


@dataclass
class TunnelListener:
    tunnel: Tunnel
    port: int | None = None
    """The listener that only the tunnel uses."""


TUNNEL_LISTENER: Final = web.AppKey("tunnel_listener", TunnelListener)


def tunnel_of(request: web.Request) -> Tunnel | None:
    """The server's tunnel, if it has one, whichever way the request came."""
    tunnel_listener = request.app.get(TUNNEL_LISTENER)
    return tunnel_listener.tunnel if tunnel_listener else None


def came_through(request: web.Request) -> Tunnel | None:
    """The tunnel, if the request came through it. No header has a say in this."""
    tunnel_listener = request.app.get(TUNNEL_LISTENER)
    if tunnel_listener is None or request.remote != LOOPBACK:
        return None
    # A connection that has already closed no longer knows its listener.
    listener = request.get_extra_info("sockname")
    return tunnel_listener.tunnel if listener in (None, (LOOPBACK, tunnel_listener.port)) else None


@asynccontextmanager
async def shared(runner: web.AppRunner) -> AsyncIterator[None]:
    """Keeps the application's tunnel open until the block ends."""
    tunnel_listener = runner.app[TUNNEL_LISTENER]
    listener = socket.create_server((LOOPBACK, 0))
    tunnel_listener.port = port = listener.getsockname()[1]
    await web.SockSite(runner, listener, backlog=1024).start()
    keeper = asyncio.create_task(tunnel_listener.tunnel.keep_open(port))
    try:
        yield
    finally:
        keeper.cancel()
        with suppress(asyncio.CancelledError):
            await keeper
