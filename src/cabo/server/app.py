"""Puts the server together."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Final

from aiohttp import web

from cabo.server import api, sockets
from cabo.server.config import Config
from cabo.server.context import SERVICES, Services
from cabo.server.guards import add_headers, guard
from cabo.server.limits import Limits
from cabo.server.page import add_page
from cabo.server.rooms import Rooms
from cabo.server.workers import Workers
from cabo.store.base import Store, StoreError
from cabo.store.sqlite import SqliteStore

log = logging.getLogger(__name__)

EXPIRE_EVERY: Final = 60 * 60


@asynccontextmanager
async def serving(config: Config) -> AsyncIterator[tuple[Services, int]]:
    """Serves until the block ends. Yields the port too, since `config.port` may be 0."""
    store = await _open_store(config.db)
    workers = Workers()
    rooms = Rooms(config, store, workers)
    services = Services(config, store, workers, rooms, Limits(config.limit_scale))
    # No access log: table codes are in the paths.
    runner = web.AppRunner(_application(services), access_log=None, shutdown_timeout=3)
    expiring = asyncio.create_task(_keep_expiring(rooms))
    try:
        await runner.setup()
        await web.TCPSite(runner, config.host, config.port, backlog=1024).start()
        yield services, runner.addresses[0][1]
    finally:
        expiring.cancel()
        await runner.cleanup()
        await store.close()
        workers.close()


async def _open_store(db: str) -> Store:
    if "://" in db:
        raise StoreError("--db takes the path of a SQLite file.")
    return SqliteStore(Path(db).expanduser())  # noqa: ASYNC240


def _application(services: Services) -> web.Application:
    async def send_everyone_away(app: web.Application) -> None:
        services.rooms.close()

    app = web.Application(middlewares=[guard])
    app[SERVICES] = services
    app.add_routes(sockets.routes)
    app.add_routes(api.routes)
    add_page(app)
    app.on_response_prepare.append(add_headers)
    app.on_shutdown.append(send_everyone_away)
    return app


async def _keep_expiring(rooms: Rooms) -> None:
    while True:
        try:
            if deleted := await rooms.expire():
                log.info("Deleted %d idle tables", deleted)
        except StoreError as error:
            log.error("Idle tables couldn’t be deleted. %s", error)
        await asyncio.sleep(EXPIRE_EVERY)
