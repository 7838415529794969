"""The routes by which people get a place at a table, or get theirs back."""

import secrets
from functools import partial

from cabo.host.service import Request
from cabo.protocol import MAX_MESSAGE_BYTES, http
from cabo.protocol.refusal import Refusal
from cabo.table.codes import new_token
from cabo.table.log.entries import Entry, Rekeyed
from cabo.table.members import permissions, seat_requests, seating
from cabo.table.members.access import token_hash
from cabo.table.table import Table
from cabo.words import msg


async def find(request: Request) -> http.FoundPlace:
    who = await request.decode(http.FindPlace, MAX_MESSAGE_BYTES)
    room = await request.room(who.key, who.token)
    if who.key and who.token:
        await room.change(partial(seating.tie_key, token=who.token, key=who.key))
    place = seating.place_of(room.table, who.key, who.token)
    if place is None:
        return http.FoundPlace("none")
    return http.FoundPlace(place.state, place.member.name, place.secret == who.key)


async def join(request: Request) -> http.Ticket:
    who = await request.decode(http.Join, MAX_MESSAGE_BYTES)
    room = await request.room(who.key, who.token)
    # Owners are exempt, or a guest on the same Wi-Fi could use up the limit and keep them out.
    if not seating.own_place(room.table, who):
        request.spend("joins")
    token, watchers = new_token(), request.host.settings.max_watchers
    await room.change(lambda table: seating.join(table, who, token, watchers))
    if not seating.holder_of(room.table, token) and (place := seating.own_place(room.table, who)):
        token = place.secret
    return http.Ticket(room.table.code, token)


async def move(request: Request) -> http.Ticket:
    old, new = (await request.decode(http.MoveSeat, MAX_MESSAGE_BYTES)).token, new_token()

    def rekey(table: Table) -> Entry:
        member = seating.holder_of(table, old)
        if member is None:
            raise Refusal("bad_input", msg("refused-link-used"))
        permissions.check_open_to_guests(table)
        return Rekeyed(member.id, token_hash(new))

    room = await request.room(old)
    if not seating.holder_of(room.table, old):
        request.spend("joins")
    await room.change(rekey)
    return http.Ticket(room.table.code, new)


async def ask(request: Request) -> http.SeatTicket:
    request.spend("seat-requests")
    who = await request.decode(http.AskForSeat, MAX_MESSAGE_BYTES)
    token, pin = new_token(), f"{secrets.randbelow(10_000):04}"
    room = await request.room(who.key, who.token)
    await room.change(lambda table: seat_requests.ask(table, who, token, pin))
    return http.SeatTicket(room.table.code, token, pin)


async def check_request(request: Request) -> http.RequestState:
    token = (await request.decode(http.CheckRequest, MAX_MESSAGE_BYTES)).token
    table = (await request.room(token)).table
    state = seat_requests.state_of(table, token)
    if asked := seat_requests.request_of(table, token):
        # Only whoever runs the server can give a founder back their powers.
        founders = asked.member == table.founder
        if (founders or not state.approvers) and not state.seat_in_use:
            state.asked_terminal = request.ask_operator(table, asked)
    return state


async def withdraw_request(request: Request) -> http.RequestState:
    token = (await request.decode(http.CheckRequest, MAX_MESSAGE_BYTES)).token
    room = await request.room(token)
    await room.change(lambda table: seat_requests.withdraw(table, token))
    return seat_requests.state_of(room.table, token)
