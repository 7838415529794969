"""The least that a server of this traffic could do: aiohttp, with no rules, JSON or storage.

A message starts with the seats that the real server answered and how many bytes each got, as
"0 412 1 388|", and the relay sends just that. Like the real server, it writes frames straight to
the transport, and pings every socket.
"""

import argparse
import asyncio
from collections import defaultdict

import uvloop
from aiohttp import WSMsgType, web

from cabo.server.connection import PING_EVERY, frame_header
from cabo.server.process import make_room_for_a_crowd

FILLER = b"x" * 65536
PING = frame_header(WSMsgType.PING, 4) + b"ping"
tables: defaultdict[str, dict[int, asyncio.Transport]] = defaultdict(dict)


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.match_info["code"]]
    assert request.transport
    seats[int(request.match_info["seat"])] = request.transport
    _keep_pinging(request.transport)
    text = WSMsgType.TEXT
    async for frame in socket:
        route = map(int, frame.data.partition("|")[0].split())
        for seat in route:
            size = next(route)
            seats[seat].write(frame_header(text, size) + FILLER[:size])
    return socket


def _keep_pinging(transport: asyncio.Transport) -> None:
    if not transport.is_closing():
        transport.write(PING)
        asyncio.get_running_loop().call_later(PING_EVERY, _keep_pinging, transport)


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
