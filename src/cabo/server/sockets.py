"""The table's socket: hello, then commands."""

import asyncio
from time import monotonic
from typing import Final

import msgspec
from aiohttp import WSCloseCode, WSMsgType, web

from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.messages import Pong, Refused
from cabo.protocol.rejection import Rejection
from cabo.server.connection import Connection
from cabo.server.context import SERVICES, find_room
from cabo.server.members import MemberChanges
from cabo.server.room import Room
from cabo.store.base import StoreError
from cabo.table.entries import UnreadableLog
from cabo.table.keys import token_hash
from cabo.table.seating import holder_of

HELLO_WITHIN: Final = 10.0
RUBBISH_ALLOWED: Final = 5

routes = web.RouteTableDef()
_PING: Final = WSMsgType.PING
_PONG: Final = WSMsgType.PONG
_ENDINGS: Final = {WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR}
_decode: Final = msgspec.json.Decoder(commands.ClientMessage).decode


@routes.get("/api/tables/{code}/socket")
async def table_socket(request: web.Request) -> web.WebSocketResponse:
    # Compression would cost about 100 KB a socket.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, max_msg_size=protocol.MAX_MESSAGE_BYTES
    )
    await socket.prepare(request)
    if request.transport is not None:
        line = Connection(socket, request.transport)
        # In a task of its own, or each message would wake every handler above this one.
        await asyncio.create_task(_listen(request, socket, line))
    return socket


async def _listen(request: web.Request, socket: web.WebSocketResponse, line: Connection) -> None:
    loop = asyncio.get_running_loop()
    impatience = loop.call_later(HELLO_WITHIN, line.close, WSCloseCode.POLICY_VIOLATION)
    allowed = request.app[SERVICES].limits.messages(monotonic())
    room: Room | None = None
    rubbish = 0
    try:
        while True:
            frame = await socket.receive()
            kind, now = frame.type, monotonic()
            if kind in _ENDINGS:
                break
            if not allowed.take(now):
                line.close(WSCloseCode.POLICY_VIOLATION)
                break
            if kind is _PONG:
                line.pong(bytes(frame.data), now)
                continue
            if kind is _PING:
                line.send_frame(_PONG, bytes(frame.data))
                continue
            try:
                message = _decode(frame.data)
                if (room is None) != isinstance(message, commands.Hello):
                    raise ValueError("`hello` must come first, and once")
            except (ValueError, RecursionError) as error:
                line.send(Refused(_id_of(frame.data), "bad_input", f"Bad message: {error}."))
                rubbish += 1
                if room is None or rubbish > RUBBISH_ALLOWED:
                    line.close(protocol.CLOSE_BAD_MESSAGE)
                    break
                continue
            if room and isinstance(message, commands.Command):
                room.submit(line, message, now)
            elif isinstance(message, commands.Hello):
                room = await _greet(request, line, message)
                if room is None:
                    break
                impatience.cancel()
            else:
                line.send(Pong())
    finally:
        impatience.cancel()
        if room:
            room.steward.disconnect(line, monotonic())
            room.wake()
        await line.finish()


async def _greet(request: web.Request, line: Connection, hello: commands.Hello) -> Room | None:
    if hello.protocol != protocol.VERSION:
        line.close(protocol.CLOSE_WRONG_VERSION)
        return None
    try:
        room = await find_room(request, hello.token)
    except Rejection as rejection:
        gone = rejection.status == 404
        line.close(protocol.CLOSE_NO_TABLE if gone else WSCloseCode.TRY_AGAIN_LATER)
        return None
    except (StoreError, UnreadableLog):
        line.close(WSCloseCode.TRY_AGAIN_LATER)
        return None
    member = holder_of(room.table, hello.token)
    if member is None:
        if farewell := room.table.keys.retired.get(token_hash(hello.token)):
            line.send(farewell)
        line.close(protocol.CLOSE_BAD_TOKEN)
        return None
    if hello.member_changes:
        line.member_changes = MemberChanges()
    room.steward.connect(line, member, hello.since, monotonic())
    room.wake()
    return room


class _Identified(msgspec.Struct):
    id: str


def _id_of(data: str | bytes) -> str | None:
    """The id of a malformed command, if it has one, so that its sender stops resending it."""
    try:
        return msgspec.json.decode(data, type=_Identified).id[:40]
    except (ValueError, RecursionError):
        return None
