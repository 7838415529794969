"""The least that a server of this traffic could do: aiohttp, with no rules, JSON or storage.

A message starts with the seats that the real server answered and how many bytes each got, as
"0 412 1 388|", and the relay sends just that. It pings as often as the real server does.
"""

import argparse
import asyncio
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

from cabo.server.connection import PING_EVERY
from cabo.server.process import make_room_for_a_crowd

FILLER = b"x" * 65536
tables: defaultdict[str, dict[int, web.WebSocketResponse]] = defaultdict(dict)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.match_info["code"]]
    seats[int(request.match_info["seat"])] = socket
    pinging = asyncio.create_task(_keep_pinging(socket))
    async for frame in socket:
        route = frame.data.partition("|")[0].split()
        for seat, size in zip(route[::2], route[1::2], strict=True):
            await seats[int(seat)].send_frame(FILLER[: int(size)], WSMsgType.TEXT)
    pinging.cancel()
    return socket


async def _keep_pinging(socket: web.WebSocketResponse) -> None:
    while True:
        await socket.ping(b"ping")
        await asyncio.sleep(PING_EVERY)


async def serve(port: int) -> None:
    app = web.Application()
    app.router.add_get("/{code}/{seat}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    make_room_for_a_crowd()
    print("The relay is ready", flush=True)
    await asyncio.Event().wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    uvloop.run(serve(parser.parse_args().port))
