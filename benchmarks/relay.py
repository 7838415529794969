"""The least that a server of this traffic could do: aiohttp, with no rules, JSON or storage.

A message starts with the seats that the real server answered and how many bytes each got, as
"0 412 1 388|", and the relay sends just that. Like the real server, it reads each socket in a task
of its own, pings each socket at the same interval, and has the same garbage collector threshold.
"""

import argparse
import asyncio
import gc
from collections import defaultdict
from contextlib import suppress

import uvloop
from aiohttp import WSMsgType, web

from cabo.server.garbage import YOUNG_OBJECTS
from cabo.server.process import raise_file_limit
from cabo.server.websocket import PING_EVERY

FILLER = b"x" * 65536

Seats = dict[int, web.WebSocketResponse]
tables: defaultdict[str, Seats] = defaultdict(dict)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.match_info["code"]]
    seats[int(request.match_info["seat"])] = socket
    pinging = asyncio.create_task(_ping(socket))
    await asyncio.create_task(_listen(socket, seats))
    pinging.cancel()
    return socket


async def _listen(socket: web.WebSocketResponse, seats: Seats) -> None:
    while (frame := await socket.receive()).type is WSMsgType.TEXT:
        route = map(int, frame.data.partition("|")[0].split())
        for seat in route:
            await seats[seat].send_frame(FILLER[: next(route)], WSMsgType.TEXT)


async def _ping(socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            await socket.ping(b"ping")
            await asyncio.sleep(PING_EVERY)


async def serve(port: int) -> None:
    app = web.Application()
    app.router.add_get("/{code}/{seat}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    raise_file_limit()
    gc.set_threshold(YOUNG_OBJECTS)
    print("The relay is ready", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    uvloop.run(serve(parser.parse_args().port))
