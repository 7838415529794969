"""A real server on loopback, on a thread of the test's own process."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager

from cabo.server.app import serving
from cabo.server.config import Config


@contextmanager
def threaded_server(db, **config):
    """Yields the server's URL. `config` is any field of `Config`, such as `dealer` or `tempo`."""
    started = Future()

    async def serve():
        stop = asyncio.Event()
        try:
            async with serving(Config(db=str(db), **{"port": 0, **config})) as (_, port):
                started.set_result((asyncio.get_running_loop(), stop, port))
                await stop.wait()
        except Exception as error:
            started.set_exception(error)

    thread = threading.Thread(target=asyncio.run, args=(serve(),), daemon=True)
    thread.start()
    loop, stop, port = started.result(30)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        loop.call_soon_threadsafe(stop.set)
        thread.join(30)
