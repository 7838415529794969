"""The routes of the replay, the coach and the hint."""

import re
from functools import partial
from hashlib import blake2b
from typing import Final

import msgspec
from aiohttp import web

from cabo.protocol.http import Problem
from cabo.protocol.review import HintQuery
from cabo.record.files import MAX_RECORD_BYTES
from cabo.server.context import SERVICES, Rejection, find_room, read_body, read_bytes, reply, spend
from cabo.server.limits import household
from cabo.server.proxies import client_address
from cabo.server.review_jobs import BadRecord, advise, replay_json
from cabo.server.reviewer import Reviewer, run_once
from cabo.table import seating
from cabo.words import msg

MAX_ROUND_BYTES: Final = 512 * 1024
REVIEWER: Final = web.AppKey("reviewer", Reviewer)


def add_review(app: web.Application) -> None:
    async def stop(app: web.Application) -> None:
        app[REVIEWER].close()

    app[REVIEWER] = Reviewer(app[SERVICES].workers.reviews)
    app.on_shutdown.append(stop)
    app.router.add_post("/api/replay", _replay)
    app.router.add_post("/api/review", _review)
    app.router.add_post("/api/tables/{code}/hint", _hint)


async def _replay(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    spend(request, services.limits.reviews, "reviews")
    body = await read_bytes(request, MAX_RECORD_BYTES)
    work = partial(replay_json, body, request.query.get("round"))
    try:
        return reply(msgspec.Raw(await run_once(services.workers.reviews, _asker(request), work)))
    except BadRecord as error:
        return _refused(error)


async def _review(request: web.Request) -> web.Response:
    reviewer = request.app[REVIEWER]
    body = await read_bytes(request, MAX_ROUND_BYTES)
    key, have = blake2b(body).digest(), _have(request)
    if analysis := reviewer.progress(key, have):
        return reply(analysis)
    spend(request, request.app[SERVICES].limits.reviews, "reviews")
    try:
        return reply(await reviewer.begin(key, body, _asker(request), have))
    except BadRecord as error:
        return _refused(error)


async def _hint(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    spend(request, services.limits.reviews, "hints")
    token = (await read_body(request, HintQuery)).token
    room = await find_room(request)
    table = room.table
    member, live = seating.holder_of(table, token), table.live
    seat = table.seat_of.get(member.id) if member else None
    if live is None or seat is None:
        raise Rejection(403, "no_seat", msg("review-hint-no-seat"))
    if any(other.role != "bot" for other in live.seats if other is not member):
        raise Rejection(403, "bots_only", msg("review-hint-bots-only"))
    if live.game.unaided:
        raise Rejection(403, "unaided", msg("refused-unaided"))
    view, events = live.round.view(seat), live.events(seat)
    if (live.opening and seat not in view.board.choosing) or not view.offers:
        raise Rejection(409, "not_now", msg("review-hint-not-now"))
    past = room.steward.bots.acquaintance.past(live)
    # A copy, since play goes on while the task waits.
    work = partial(advise, view, list(events), [each.name for each in live.seats], past)
    return reply(await run_once(services.workers.hints, _asker(request), work))


def _have(request: web.Request) -> int | None:
    """How many verdicts the asker has already, if it wants them as they arrive."""
    have = request.query.get("have")
    if have is not None and not re.fullmatch(r"[0-9]{1,9}", have):
        raise Rejection(400, "bad_input", "`have` must be a count of verdicts, such as 0.")
    return None if have is None else int(have)


def _asker(request: web.Request) -> str:
    """Workers are shared out by address, as the rate limits are."""
    return household(client_address(request, request.app[SERVICES].config) or "")


def _refused(error: BadRecord) -> web.Response:
    return reply(Problem("bad_record", error.detail, error.says), 400)
