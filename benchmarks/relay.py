"""The least that a server of this traffic could do: aiohttp, with no rules, JSON or storage.

A message starts with the seats that the real server answered and how many bytes each got, as
"0 412 1 388|", and the relay sends just that. It has the real server's savings: it reads in a task
of its own, writes frames straight to the transport, and sends a ping with a message if it can.
"""

import argparse
import asyncio
from collections import defaultdict
from dataclasses import dataclass
from time import monotonic

import uvloop
from aiohttp import WSMsgType, web

from cabo.server.connection import NEARLY, PING_EVERY, frame_header
from cabo.server.process import make_room_for_a_crowd

FILLER = b"x" * 65536
PING = frame_header(WSMsgType.PING, 4) + b"ping"


@dataclass(slots=True)
class Seat:
    transport: asyncio.Transport
    pinged_at: float


tables: defaultdict[str, dict[int, Seat]] = defaultdict(dict)
everyone: list[Seat] = []


async def relay(request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    seats = tables[request.match_info["code"]]
    assert request.transport
    everyone.append(Seat(request.transport, monotonic()))
    seats[int(request.match_info["seat"])] = everyone[-1]
    await asyncio.create_task(_listen(socket, seats))
    return socket


async def _listen(socket: web.WebSocketResponse, seats: dict[int, Seat]) -> None:
    text = WSMsgType.TEXT
    while (frame := await socket.receive()).type is text:
        route, now = map(int, frame.data.partition("|")[0].split()), monotonic()
        for number in route:
            seat, size = seats[number], next(route)
            data = frame_header(text, size) + FILLER[:size]
            if now - seat.pinged_at >= NEARLY * PING_EVERY:
                seat.pinged_at, data = now, PING + data
            seat.transport.write(data)


def _ping_the_quiet() -> None:
    now = monotonic()
    for seat in everyone:
        if now - seat.pinged_at >= PING_EVERY and not seat.transport.is_closing():
            seat.pinged_at = now
            seat.transport.write(PING)


async def serve(port: int) -> None:
    app = web.Application()
    app.router.add_get("/{code}/{seat}", relay)
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port).start()
    make_room_for_a_crowd()
    print("The relay is ready", flush=True)
    while True:
        await asyncio.sleep(1)
        _ping_the_quiet()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, required=True)
    uvloop.run(serve(parser.parse_args().port))
