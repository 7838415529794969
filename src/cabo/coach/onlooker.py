"""Everyone's chance of winning, to an onlooker who sees every hand but not the deck's order.

A player's own chance rests on what they alone have seen, so two players' needn't add up. These
come from one set of imagined rounds, so they do, and it is these that are shown side by side.
"""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil
from typing import Final

from cabo.bots.belief.seat import Belief
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.imagine import onlooker_memory
from cabo.bots.search.rollout import MAX_TURNS, play_on, win_share
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.record.format import Record
from cabo.record.replay import steps

DEALS: Final = 50
"""Imagined rounds that are played to the end, at a table of up to four."""
_THOUSANDTHS: Final = 1000


def chances(record: Record, index: int) -> list[list[float]]:
    """For each frame of the replay, each seat's chance."""
    frames = key_frames(record, index)
    wanted = set(frames)
    rows = [chances_at(each) for n, each in enumerate(steps(record, index)) if n in wanted]
    return per_frame(frames, rows)


def key_frames(record: Record, index: int) -> list[int]:
    """Where the chances are worked out: at the deal, before each turn or call, and at the end."""
    actions = record.rounds[index].actions
    turns = {n for n, action in enumerate(actions) if action.do in ("draw", "take", "call")}
    return sorted({0, *turns, len(actions)})


def per_frame(frames: Sequence[int], rows: Sequence[list[float]]) -> list[list[float]]:
    """A row for each frame, by repeating each key frame's row up to the next."""
    known = frames[len(rows) - 1] + 1 if rows else 0
    return [rows[bisect_right(frames, frame) - 1] for frame in range(known)]


def chances_at(position: Round) -> list[float]:
    seats = range(position.players)
    if position.outcome:
        return _rounded([float(seat in position.outcome.winners) for seat in seats])
    referee = Referee(position)
    events, view = list(referee.log), position.view(0)
    belief = Belief(view, events, memory=onlooker_memory(referee.fork(), events))
    sampler = belief.sampler(0)
    wins = [0.0 for _ in seats]
    for _ in range(ceil(DEALS * min(1, 4 / len(seats)))):
        world, players = sampler.sample(), sampler.players
        play_on(world, players, FastRandom(sampler.random.next_int()), MAX_TURNS)
        wins = [so_far + win_share(world, seat) for seat, so_far in enumerate(wins)]
    return _rounded(wins)


def _rounded(wins: list[float]) -> list[float]:
    """Shares of the whole, in thousandths that still add up. The largest remainders round up."""
    exact = [_THOUSANDTHS * each / sum(wins) for each in wins]
    parts = [int(each) for each in exact]
    by_remainder = sorted(range(len(parts)), key=lambda seat: parts[seat] - exact[seat])
    for seat in by_remainder[: _THOUSANDTHS - sum(parts)]:
        parts[seat] += 1
    return [each / _THOUSANDTHS for each in parts]
