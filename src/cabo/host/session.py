"""One connection to a table: `hello`, and then commands."""

import asyncio
from abc import ABC, abstractmethod
from time import monotonic
from typing import Final

import msgspec

from cabo import protocol
from cabo.host.dismissal import Dismissal
from cabo.host.errors import as_refusals
from cabo.host.member_changes import MemberChanges
from cabo.host.room import Room
from cabo.host.service import Request
from cabo.protocol import commands
from cabo.protocol.messages import Pong, Refused, ServerMessage
from cabo.protocol.refusal import Refusal
from cabo.table.members.access import token_hash
from cabo.table.members.seating import holder_of
from cabo.words import english

HELLO_WITHIN: Final = 10.0
MALFORMED_ALLOWED: Final = 5

_decode: Final = msgspec.json.Decoder(commands.ClientMessage).decode
_encode: Final = msgspec.json.Encoder().encode


class JsonConnection(ABC):
    """What carries a session's messages. No method may wait, or call back into the table."""

    allowance: float
    """The seconds of a snap's delay that are put down to this connection."""
    member_changes: MemberChanges | None = None

    @abstractmethod
    def write(self, json: bytes, /) -> None: ...

    @abstractmethod
    def close(self, code: int) -> None:
        """Closes once what was written has gone."""

    def send(self, message: ServerMessage) -> None:
        if isinstance(message, Refused) and message.says:
            message.message = english(message.says)
        if self.member_changes:
            message = self.member_changes.shorten(message)
        self.write(_encode(message))


class Session:
    """The adapter awaits `receive` for each message in turn, and may call `end` at any time."""

    def __init__(self, request: Request, connection: JsonConnection) -> None:
        self._request = request
        self._connection = connection
        self._rate = request.limits.messages(monotonic())
        self._room: Room | None = None
        self._malformed = 0
        self._ended = False
        self._hello_due = asyncio.get_running_loop().call_later(
            HELLO_WITHIN, connection.close, protocol.CLOSE_OVER_LIMIT
        )

    def within_rate(self, now: float) -> bool:
        """Counts one message of any kind. If it is one too many, the connection is closed."""
        return self._rate.take(now) or self._close(protocol.CLOSE_OVER_LIMIT)

    async def receive(self, data: str | bytes, now: float) -> bool:
        """Acts on a message that arrived at `now`. False once the connection has been closed."""
        if not self.within_rate(now):
            return False
        try:
            message = _decode(data)
            if (self._room is None) != isinstance(message, commands.Hello):
                raise ValueError("`hello` must come first, and once")
        except (ValueError, RecursionError) as error:
            self._connection.send(Refused(_id_of(data), "bad_input", f"Bad message: {error}."))
            self._malformed += 1
            forgiven = self._room is not None and self._malformed <= MALFORMED_ALLOWED
            return forgiven or self._close(protocol.CLOSE_BAD_MESSAGE)
        if isinstance(message, commands.Hello):
            return await self._greet(message)
        if self._room and isinstance(message, commands.Command):
            self._room.runner.submit(self._connection, message, now)
            self._room.wake()
        else:
            self._connection.send(Pong())
        return True

    def answered_ping(self, now: float) -> None:
        """Once this has been called, the member's clock runs out only if they are still there."""
        if self._room:
            self._room.runner.answered_ping(self._connection, now)
            self._room.wake()

    def end(self) -> None:
        self._ended = True
        self._hello_due.cancel()
        if self._room:
            self._request.host.moderation.left(self._connection)
            self._room.runner.disconnect(self._connection, monotonic())
            self._room.wake()

    async def _greet(self, hello: commands.Hello) -> bool:
        self._hello_due.cancel()
        if hello.protocol != protocol.VERSION:
            return self._close(protocol.CLOSE_WRONG_VERSION)
        try:
            with as_refusals():
                room = await self._request.room(hello.token)
        except Dismissal as dismissal:
            dismissal.dismiss(self._connection)
            return False
        except Refusal as refusal:
            gone = refusal.status == 404
            return self._close(protocol.CLOSE_NO_TABLE if gone else protocol.CLOSE_TRY_LATER)
        if self._ended:
            return False
        member = holder_of(room.table, hello.token)
        if member is None:
            if farewell := room.table.access.retired.get(token_hash(hello.token)):
                self._connection.send(farewell)
            return self._close(protocol.CLOSE_BAD_TOKEN)
        if hello.member_changes:
            self._connection.member_changes = MemberChanges()
        self._room, request = room, self._request
        request.host.moderation.arrived(self._connection, room, member.id, request.address)
        room.runner.connect(self._connection, member, hello.since, monotonic())
        room.wake()
        return True

    def _close(self, code: int) -> bool:
        self._connection.close(code)
        return False


class _Identified(msgspec.Struct):
    id: str


def _id_of(data: str | bytes) -> str | None:
    """The id of a malformed command, if it has one, so that its sender stops resending it."""
    try:
        return msgspec.json.decode(data, type=_Identified).id[:40]
    except (ValueError, RecursionError):
        return None
