"""The routes of the replay, the coach and the hint."""

import re
from functools import partial
from hashlib import blake2b
from typing import Final

import msgspec
from aiohttp import web

from cabo.coach.jobs import BadRecord, advise, replay_json
from cabo.protocol.http import Problem
from cabo.protocol.rejection import Rejection
from cabo.protocol.review import HintQuery
from cabo.record.files import MAX_RECORD_BYTES
from cabo.server.context import SERVICES, find_room, read_body, read_bytes, reply, spend
from cabo.server.limits import household
from cabo.server.proxies import client_address
from cabo.server.reviewer import Reviewer, run_once
from cabo.table.hints import dilemma_of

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
    work = partial(advise, *dilemma_of(room.steward, token))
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
