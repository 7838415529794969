"""Puts the server together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import Final

from aiohttp import web

from cabo.server import api, door, sockets, standings
from cabo.server.config import Config
from cabo.server.connections import CONNECTIONS, Connections, Runner
from cabo.server.context import SERVICES, Services
from cabo.server.doorbell import DOORBELL, add_doorbell
from cabo.server.guards import add_headers, guard
from cabo.server.limits import Limits
from cabo.server.lock import DatabaseLock
from cabo.server.network import local_url
from cabo.server.page import add_page
from cabo.server.review import add_review
from cabo.server.rooms import Rooms
from cabo.server.sharing import SHARING, Sharing, shared
from cabo.server.status import add_status
from cabo.server.workers import Workers
from cabo.store import open_store, sqlite_path
from cabo.store.base import StoreError
from cabo.words import english, msg

log = logging.getLogger(__name__)

EXPIRE_EVERY: Final = 60 * 60
POLL_EVERY: Final = 10


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[tuple[Services, int]]:
    """Serves until the block ends. Yields the port too, since `config.port` may be 0."""
    path = sqlite_path(config.db)
    lock = DatabaseLock(path) if path else None
    with lock.held() if lock else nullcontext():
        async with _listening(config) as (services, port):
            if lock:
                lock.sign(str(local_url(config.host, port)))
            yield services, port


@asynccontextmanager
async def _listening(config: Config) -> AsyncIterator[tuple[Services, int]]:
    # Errors are given in English too. Loading that now saves the first one from holding up play.
    english(msg("common-title"))
    store = await open_store(config.db)
    workers = Workers()
    rooms = Rooms(config, store, workers)
    services = Services(config, store, workers, rooms, Limits(config.limit_scale))
    runner = Runner(_application(services), shutdown_timeout=3)
    chores = [asyncio.create_task(_every(EXPIRE_EVERY, partial(_expire, rooms)))]
    if store.nodes:
        chores.append(asyncio.create_task(_every(POLL_EVERY, partial(rooms.poll, store.nodes))))
    try:
        await runner.setup()
        await web.TCPSite(runner, config.host, config.port, backlog=1024).start()
        port = runner.addresses[0][1]
        runner.app[DOORBELL].home = local_url(config.host, port)
        async with shared(runner) if config.tunnel else nullcontext():
            yield services, port
    finally:
        for chore in chores:
            chore.cancel()
        await runner.cleanup()
        await store.close()
        workers.close()


def _application(services: Services) -> web.Application:
    async def send_everyone_away(app: web.Application) -> None:
        await services.rooms.close()

    app = web.Application(middlewares=[guard])
    app[SERVICES] = services
    app[CONNECTIONS] = Connections(services.config.limit_scale)
    app.add_routes(sockets.routes)
    app.add_routes(api.routes)
    app.add_routes(door.routes)
    app.add_routes(standings.routes)
    add_status(app)
    add_review(app)
    if tunnel := services.config.tunnel:
        app[SHARING] = Sharing(tunnel)
    add_doorbell(app)
    add_page(app)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(send_everyone_away)
    return app


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await chore()
        except StoreError as error:
            log.warning("Housekeeping must wait. %s", error)
        await asyncio.sleep(seconds)


async def _expire(rooms: Rooms) -> None:
    if deleted := await rooms.expire():
        log.info("Deleted %d idle tables", deleted)
