"""The routes of quick play."""

import msgspec

from cabo.host.quick.queue import QuickPlay
from cabo.host.service import Request
from cabo.protocol import MAX_MESSAGE_BYTES
from cabo.protocol.http import Join, NewTable, Ticket
from cabo.protocol.quick import GoPrivate, QuickRating, RatingQuery, Search, Seek, StopSeeking
from cabo.protocol.refusal import Refusal
from cabo.table.codes import new_token
from cabo.table.members import seating, strangers
from cabo.table.members.access import token_hash
from cabo.words import msg


async def seek(request: Request) -> Search:
    quick = _quick_play(request)
    asked = await request.decode(Seek, MAX_MESSAGE_BYTES)
    known, code = await quick.queue.find(token_hash(asked.key))
    try:
        request.check_ban(asked.key)
        if code and (ticket := await quick.ticket(asked.key)):
            return Search(ticket)
        request.host.rooms.check_not_full()
        if code or not known:
            request.spend("joins")
        return await quick.wait(asked)
    except Refusal:
        # Or somebody else's request could seat a person who has been turned away.
        if known:
            await quick.queue.stop(token_hash(asked.key))
        raise


async def stop(request: Request) -> Search:
    quick = _quick_play(request)
    key = (await request.decode(StopSeeking, MAX_MESSAGE_BYTES)).key
    await quick.queue.stop(token_hash(key))
    return Search(await quick.ticket(key))


async def rating(request: Request) -> QuickRating:
    quick = _quick_play(request)
    request.spend("standings")
    asked = await request.decode(RatingQuery, MAX_MESSAGE_BYTES)
    key, mark = token_hash(asked.key), asked.round or ""
    (_, latest), found = await quick.queue.find(key), await request.host.store.find(mark)
    for code in filter(None, {latest, found[0] if found else None}):
        await quick.ratings.rate(code)
    return QuickRating(*await quick.ratings.of(key), await quick.ratings.changes.of_game(key, mark))


async def go_private(request: Request) -> Ticket:
    """The first to ask makes an ordinary table, and is its host. The others join that one."""
    _quick_play(request)
    key = (await request.decode(GoPrivate, MAX_MESSAGE_BYTES)).key
    table = (await request.room(key)).table
    member = strangers.mover(table, key)
    rooms, code = request.host.rooms, table.private_code
    face = {"name": member.name, "animal": member.animal, "colour": member.colour}
    who = msgspec.convert(face | {"key": key}, Join)
    if code is None:
        request.spend("new-tables")
        wanted = NewTable(who.name, table.rules.base, animal=who.animal, colour=who.colour, key=key)
        code = (await rooms.create(wanted)).code
    room = await request.room(key)
    await room.change(lambda table: strangers.move(table, key, code))
    private = await rooms.get(room.table.private_code or code)
    if private is None:
        raise Refusal("no_table", msg("refused-no-table"), 404)
    await private.change(lambda table: seating.join(table, who, new_token()))
    return Ticket(private.table.code, key)


def _quick_play(request: Request) -> QuickPlay:
    if not request.host.settings.public:
        raise Refusal("not_public", msg("quick-not-public"), 404)
    request.spend("searches")
    return QuickPlay(request.host)
