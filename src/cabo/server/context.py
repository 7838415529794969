"""What the handlers share."""

from dataclasses import dataclass
from typing import Final, TypeVar

import msgspec
from aiohttp import web

from cabo.protocol.rejection import Rejection
from cabo.server.config import Config
from cabo.server.limits import AddressLimit, Limits, household
from cabo.server.proxies import client_address
from cabo.server.room import Room
from cabo.server.rooms import Rooms
from cabo.server.workers import Workers
from cabo.store.base import Store
from cabo.table.codes import CODE_LENGTH, CODE_LETTERS, tidy_code
from cabo.table.seating import place_of
from cabo.words import msg

T = TypeVar("T")


@dataclass(frozen=True)
class Services:
    config: Config
    store: Store
    workers: Workers
    rooms: Rooms
    limits: Limits


SERVICES: Final = web.AppKey("services", Services)


def reply(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


async def read_bytes(request: web.Request, limit: int) -> bytes:
    services = request.app[SERVICES]
    address = household(client_address(request, services.config) or "")
    return await services.limits.uploads.read(request, limit, address)


async def read_body(request: web.Request, kind: type[T], limit: int = 64 * 1024) -> T:
    try:
        return msgspec.json.decode(await read_bytes(request, limit), type=kind)
    except (ValueError, RecursionError) as error:
        raise Rejection(400, "bad_input", f"The request is malformed: {error}.") from None


def spend(request: web.Request, limit: AddressLimit, what: str, count: int = 1) -> None:
    if not limit.take(client_address(request, request.app[SERVICES].config), count):
        raise Rejection(429, "rate_limited", msg("refused-too-many", what=what))


async def find_room(request: web.Request, *secrets: str | None) -> Room:
    """The room that the URL names. Whoever keeps guessing learns nothing, even when right.

    A member's token or key always gets in, or one guesser would lock out a whole household.
    """
    services = request.app[SERVICES]
    code = tidy_code(request.match_info["code"])
    plausible = len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)
    room = await services.rooms.get(code) if plausible else None
    if not (room and place_of(room.table, *secrets)):
        spend(request, services.limits.wrong_codes, "wrong-codes", 0)
    if room is None:
        services.limits.wrong_codes.take(client_address(request, services.config))
        raise Rejection(404, "no_table", msg("refused-no-table"))
    return room
