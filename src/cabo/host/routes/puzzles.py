"""The routes of the puzzles. They keep nothing: the page holds the player's rating and history."""

from functools import partial

from cabo.host.reviewer import run_once
from cabo.host.routes.coach import MAX_ROUND_BYTES
from cabo.host.service import Request
from cabo.protocol.puzzles import (
    ListedPuzzle,
    OwnMistake,
    Puzzle,
    PuzzleAnswer,
    PuzzleList,
    PuzzleQuery,
    Solution,
)
from cabo.protocol.refusal import Refusal
from cabo.puzzles.collection import Stored, collection
from cabo.puzzles.jobs import judge, pose
from cabo.words import msg


async def listing(request: Request) -> PuzzleList:
    request.spend("puzzles")
    stored = collection().items()
    return PuzzleList([ListedPuzzle(id, p.theme, p.rating, p.preset) for id, p in stored])


async def question(request: Request) -> Puzzle:
    request.spend("puzzles")
    query = await request.decode(PuzzleQuery, MAX_ROUND_BYTES)
    work = partial(pose, _source(query))
    return await run_once(request.host.thinker.replays, request.address, work)


async def answer(request: Request) -> Solution:
    request.spend("puzzles")
    query = await request.decode(PuzzleAnswer, MAX_ROUND_BYTES)
    work = partial(judge, _source(query), query.move)
    return await run_once(request.host.thinker.hints, request.address, work)


def _source(query: PuzzleQuery) -> Stored | OwnMistake:
    if isinstance(query.puzzle, OwnMistake):
        return query.puzzle
    if query.puzzle not in collection():
        raise Refusal("no_puzzle", msg("puzzles-no-such-puzzle"), 404)
    return collection()[query.puzzle]
