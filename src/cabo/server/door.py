"""The routes by which people get a place at a table, or get theirs back."""

import secrets
from functools import partial

from aiohttp import web

from cabo import protocol
from cabo.protocol import http
from cabo.server.context import SERVICES, find_room, read_body, reply, spend
from cabo.server.doorbell import ring
from cabo.table import recovery, seating
from cabo.table.codes import new_token
from cabo.table.entries import Entry, Rekeyed
from cabo.table.keys import token_hash
from cabo.table.refusal import Refusal
from cabo.table.table import Table
from cabo.words import msg

routes = web.RouteTableDef()


@routes.post("/api/tables/{code}/place")
async def find_place(request: web.Request) -> web.Response:
    who = await read_body(request, http.FindPlace, protocol.MAX_MESSAGE_BYTES)
    room = await find_room(request, who.key, who.token)
    if who.key and who.token:
        await room.change(partial(seating.tie_key, token=who.token, key=who.key))
    place = seating.place_of(room.table, who.key, who.token)
    if place is None:
        return reply(http.FoundPlace("none"))
    return reply(http.FoundPlace(place.state, place.member.name, place.secret == who.key))


@routes.post("/api/tables/{code}/join")
async def join(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    who = await read_body(request, http.Join, protocol.MAX_MESSAGE_BYTES)
    room = await find_room(request, who.key, who.token)
    # Owners are exempt, or a guest on the same Wi-Fi could use up the limit and keep them out.
    if not seating.own_place(room.table, who):
        spend(request, services.limits.joins, "joins")
    token, watchers = new_token(), services.config.max_watchers
    await room.change(lambda table: seating.join(table, who, token, watchers))
    if not seating.holder_of(room.table, token) and (place := seating.own_place(room.table, who)):
        token = place.secret
    return reply(http.Ticket(room.table.code, token), 201)


@routes.post("/api/tables/{code}/move")
async def move_seat(request: web.Request) -> web.Response:
    old = (await read_body(request, http.MoveSeat, protocol.MAX_MESSAGE_BYTES)).token
    new = new_token()

    def rekey(table: Table) -> Entry:
        member = seating.holder_of(table, old)
        if member is None:
            raise Refusal("bad_input", msg("refused-link-used"))
        return Rekeyed(member.id, token_hash(new))

    room = await find_room(request, old)
    if not seating.holder_of(room.table, old):
        spend(request, request.app[SERVICES].limits.joins, "joins")
    await room.change(rekey)
    return reply(http.Ticket(room.table.code, new))


@routes.post("/api/tables/{code}/ask")
async def ask_for_seat(request: web.Request) -> web.Response:
    spend(request, request.app[SERVICES].limits.seat_requests, "seat-requests")
    who = await read_body(request, http.AskForSeat, protocol.MAX_MESSAGE_BYTES)
    token, pin = new_token(), f"{secrets.randbelow(10_000):04}"
    room = await find_room(request, who.key, who.token)
    await room.change(lambda table: recovery.ask(table, who, token, pin))
    return reply(http.SeatTicket(room.table.code, token, pin), 201)


@routes.post("/api/tables/{code}/asked")
async def check_request(request: web.Request) -> web.Response:
    token = (await read_body(request, http.CheckRequest, protocol.MAX_MESSAGE_BYTES)).token
    table = (await find_room(request, token)).table
    state = recovery.state_of(table, token)
    if asked := recovery.request_of(table, token):
        # Only whoever runs the server can give a founder back their powers.
        founders = asked.member == table.founder
        if (founders or not state.approvers) and asked.member not in table.present:
            state.asked_terminal = ring(request, table, asked)
    return reply(state)


@routes.post("/api/tables/{code}/withdraw")
async def withdraw_request(request: web.Request) -> web.Response:
    token = (await read_body(request, http.CheckRequest, protocol.MAX_MESSAGE_BYTES)).token
    room = await find_room(request, token)
    await room.change(lambda table: recovery.withdraw(table, token))
    return reply(recovery.state_of(room.table, token))
