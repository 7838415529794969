"""The routes of the replay, the review and the hint."""

from functools import partial
from hashlib import blake2b
from typing import Final

import msgspec

from cabo.coach.jobs import advise, replay_json
from cabo.host.reviewer import run_once
from cabo.host.service import Request
from cabo.protocol.review import Analysis, Hint, HintQuery
from cabo.record.files import MAX_RECORD_BYTES
from cabo.table.play.hints import hint_position

MAX_ROUND_BYTES: Final = 512 * 1024


async def replay(request: Request) -> msgspec.Raw:
    request.spend("reviews")
    work = partial(replay_json, await request.read(MAX_RECORD_BYTES), request.params.get("round"))
    return msgspec.Raw(await run_once(request.host.thinker.replays, request.address, work))


async def review(request: Request) -> Analysis:
    reviewer, body = request.host.reviewer, await request.read(MAX_ROUND_BYTES)
    key, have = blake2b(body).digest(), request.number("have", "a count of verdicts, such as 0")
    if analysis := reviewer.progress(key, have):
        return analysis
    request.spend("reviews")
    return await reviewer.begin(key, body, request.address, have)


async def hint(request: Request) -> Hint:
    request.spend("hints")
    token = (await request.decode(HintQuery)).token
    work = partial(advise, *hint_position((await request.room(token)).runner, token))
    return await run_once(request.host.thinker.hints, request.address, work)
