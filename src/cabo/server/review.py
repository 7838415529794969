"""The routes of the replay, the coach and the hint."""

import asyncio
from collections.abc import Callable
from functools import partial
from hashlib import blake2b
from typing import Final, TypeVar

import msgspec
from aiohttp import web

from cabo.coach.decisions import Decision, decisions
from cabo.coach.frames import frames
from cabo.coach.odds import hint
from cabo.coach.words import Voice
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Hint, HintQuery, Replay
from cabo.record.files import MAX_RECORD_BYTES, decode_record
from cabo.record.format import Record, RecordError
from cabo.record.replay import replay
from cabo.record.telling import player_names
from cabo.server.context import SERVICES, Rejection, find_room, read_body, read_bytes, reply, spend
from cabo.server.reviewer import Reviewer
from cabo.table import seating

T = TypeVar("T")

MAX_ACTIONS: Final = 2000
MAX_ROUND_BYTES: Final = 512 * 1024
REVIEWER: Final = web.AppKey("reviewer", Reviewer)


def add_review(app: web.Application) -> None:
    async def stop(app: web.Application) -> None:
        app[REVIEWER].close()

    app[REVIEWER] = Reviewer(app[SERVICES].workers)
    app.on_shutdown.append(stop)
    app.router.add_post("/api/replay", _replay)
    app.router.add_post("/api/review", _review)
    app.router.add_post("/api/tables/{code}/hint", _hint)


async def _replay(request: web.Request) -> web.Response:
    spend(request, request.app[SERVICES].limits.reviews, "reviews")
    body = await read_bytes(request, MAX_RECORD_BYTES)
    return reply(await _read(partial(_laid_out, body, request.query.get("round"))))


async def _review(request: web.Request) -> web.Response:
    reviewer = request.app[REVIEWER]
    body = await read_bytes(request, MAX_ROUND_BYTES)
    key = blake2b(body).digest()
    if analysis := reviewer.progress(key):
        return reply(analysis)
    spend(request, request.app[SERVICES].limits.reviews, "reviews")
    found = await _read(partial(_decisions, body))
    if reviewer.full:
        raise Rejection(503, "busy", "The coach is busy with other rounds. Try again in a minute.")
    return reply(reviewer.begin(key, *found))


async def _hint(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    spend(request, services.limits.reviews, "hints")
    token = (await read_body(request, HintQuery)).token
    table = (await find_room(request)).table
    member, play = seating.holder_of(table, token), table.play
    seat = table.seat_of.get(member.id) if member else None
    if play is None or seat is None:
        raise Rejection(403, "no_seat", "Hints are for someone who is playing at this table.")
    if any(other.role != "bot" for other in play.seats if other is not member):
        raise Rejection(403, "bots_only", "Hints are only for games against bots.")
    view, events = play.round.view(seat), play.events(seat)
    if play.unready or not view.offers:
        raise Rejection(409, "not_now", "You have nothing to decide just now.")
    voice = Voice(view, events, [each.name for each in play.seats], you=True)
    action, chance = await services.workers.run(partial(hint, view, events))
    return reply(Hint(action, chance, voice.advice(action, chance)))


async def _read(job: Callable[[], T]) -> T:
    """Reads a record off the event loop, since it may be long."""
    try:
        return await asyncio.to_thread(job)
    except RecordError as error:
        where = "" if error.action is None else f"Action {error.action} can’t be played. "
        raise Rejection(400, "bad_record", f"{where}{error}") from None


def _one_round(record: Record, index: int) -> Record:
    if not record.rounds:
        raise RecordError("The record has no round in it.")
    if len(record.rounds[index].actions) > MAX_ACTIONS:
        raise RecordError(f"The round has over {MAX_ACTIONS:,} actions: use `cabo review` for it.")
    return msgspec.structs.replace(record, rounds=[record.rounds[index]])


def _laid_out(body: bytes, asked: str | None) -> Replay:
    record = decode_record(body)
    indexes = [str(index) for index in range(len(record.rounds))]
    if asked is not None and asked not in indexes:
        raise RecordError(f"The record has no round {asked[:20]!r}.")
    index = len(indexes) - 1 if asked is None else int(asked)
    alone = _one_round(record, index)
    return Replay(
        player_names(record),
        record.rules,
        index,
        len(record.rounds),
        frames(record, index),
        replay(alone)[0].outcome,
        msgspec.to_builtins(alone, str_keys=True),
    )


def _decisions(body: bytes) -> tuple[list[Decision], list[str], Outcome | None]:
    record = _one_round(decode_record(body), -1)
    return decisions(record, 0), player_names(record), replay(record)[0].outcome
