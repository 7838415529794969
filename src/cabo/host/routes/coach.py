"""The routes of the replay, the review, its examples and the hint."""

from functools import partial
from hashlib import blake2b
from typing import Final

import msgspec

from cabo.coach.hints import advise
from cabo.coach.jobs import example_json, replay_json
from cabo.host.reviewer import run_once
from cabo.host.service import Request
from cabo.protocol.review import Analysis, ExampleQuery, Hint, HintQuery
from cabo.record.files import MAX_RECORD_BYTES
from cabo.table.play.hints import hint_position

MAX_ROUND_BYTES: Final = 512 * 1024


async def replay(request: Request) -> msgspec.Raw:
    request.spend("reviews")
    work = partial(replay_json, await request.read(MAX_RECORD_BYTES), request.params.get("round"))
    return msgspec.Raw(await run_once(request.host.thinker.replays, request.address, work))


async def review(request: Request) -> Analysis:
    reviewer, body = request.host.reviewer, await request.read(MAX_ROUND_BYTES)
    have = request.number("have", "a count of verdicts, such as 0")
    seat = request.number("seat", "a seat, counting from 0")
    key = blake2b(body).digest() + str(seat).encode()
    if analysis := reviewer.progress(key, have):
        return analysis
    request.spend("reviews")
    return await reviewer.begin(key, body, request.address, have, seat)


async def example(request: Request) -> msgspec.Raw:
    request.spend("reviews")
    query = await request.decode(ExampleQuery, MAX_ROUND_BYTES)
    work = partial(example_json, msgspec.json.encode(query.record), query.example)
    return msgspec.Raw(await run_once(request.host.thinker.replays, request.address, work))


async def hint(request: Request) -> Hint:
    request.spend("hints")
    token = (await request.decode(HintQuery)).token
    work = partial(advise, *hint_position((await request.room(token)).runner, token))
    return await run_once(request.host.thinker.hints, request.address, work)
