"""Puts the server together."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, nullcontext
from functools import partial
from typing import Final

from aiohttp import web

from cabo.admin.moderation import ServerModeration
from cabo.host.quick.queue import QuickPlay
from cabo.host.rooms import Rooms
from cabo.host.service import Host
from cabo.server.api import add_api
from cabo.server.approvals import APPROVALS, add_approvals
from cabo.server.capacity import Capacity
from cabo.server.config import Config
from cabo.server.connections import CONNECTIONS, Connections, Runner
from cabo.server.context import CONFIG, HOST
from cabo.server.guards import add_headers, guard
from cabo.server.lock import DatabaseLock
from cabo.server.page import add_page
from cabo.server.status import add_status
from cabo.server.tunnel_listener import TUNNEL_LISTENER, TunnelListener, shared
from cabo.server.uploads import UPLOADS, Uploads
from cabo.server.workers import process_thinker
from cabo.share.addresses import local_url
from cabo.store import open_store, sqlite_path
from cabo.store.base import StoreError
from cabo.store.sql import SqlStore
from cabo.words import english, msg

log = logging.getLogger(__name__)

EXPIRE_EVERY: Final = 60 * 60
SCRUB_EVERY: Final = 60
TIDY_QUEUE_EVERY: Final = 10 * 60
POLL_EVERY: Final = 10


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[tuple[Host, int]]:
    """Serves until the block ends. Yields the port too, since `config.port` may be 0."""
    path = sqlite_path(config.db)
    lock = DatabaseLock(path) if path else None
    with lock.held() if lock else nullcontext():
        async with _listening(config) as (host, port):
            if lock:
                lock.sign(str(local_url(config.host, port)))
            yield host, port


@asynccontextmanager
async def _listening(config: Config) -> AsyncIterator[tuple[Host, int]]:
    # Errors are given in English too. Loading that now saves the first one from holding up play.
    english(msg("common-title"))
    store = await open_store(config.db)
    host = Host(config, store, process_thinker())
    moderation = host.moderation = ServerModeration(host, store)
    rooms = host.rooms
    runner = Runner(_application(config, host), shutdown_timeout=3)
    chores = [asyncio.create_task(_every(EXPIRE_EVERY, partial(_expire, rooms)))]
    chores.append(asyncio.create_task(Capacity(rooms, runner.app[CONNECTIONS]).watch()))
    chores.append(asyncio.create_task(moderation.follow()))
    chores.append(asyncio.create_task(_every(SCRUB_EVERY, partial(_scrub, rooms, store))))
    if config.public:
        chores.append(asyncio.create_task(_every(TIDY_QUEUE_EVERY, QuickPlay(host).tidy)))
    if store.nodes:
        chores.append(asyncio.create_task(_every(POLL_EVERY, partial(rooms.poll, store.nodes))))
    try:
        await runner.setup()
        await moderation.refresh()
        await web.TCPSite(runner, config.host, config.port, backlog=1024).start()
        port = runner.addresses[0][1]
        runner.app[APPROVALS].home = local_url(config.host, port)
        async with shared(runner) if config.tunnel else nullcontext():
            yield host, port
    finally:
        for chore in chores:
            chore.cancel()
        await runner.cleanup()
        await store.close()
        host.thinker.close()


def _application(config: Config, host: Host) -> web.Application:
    async def send_everyone_away(app: web.Application) -> None:
        await host.close()

    app = web.Application(middlewares=[guard])
    app[CONFIG], app[HOST] = config, host
    app[CONNECTIONS], app[UPLOADS] = Connections(config.limit_scale), Uploads(config.limit_scale)
    add_api(app)
    add_status(app)
    if tunnel := config.tunnel:
        app[TUNNEL_LISTENER] = TunnelListener(tunnel)
    add_approvals(app)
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


async def _scrub(rooms: Rooms, store: SqlStore) -> None:
    await store.scrub(may_pause=not rooms.open)
