"""Everyone's chance of winning, to an onlooker who sees every hand but not the deck's order.

A player's own chance rests on what they alone have seen, so two players' needn't add up. These
come from one set of imagined rounds, so they do, and it is these that are shown side by side.
"""

from bisect import bisect_right
from collections.abc import Sequence
from math import ceil
from random import Random
from typing import Final

from cabo.bots.dice import Dice
from cabo.bots.imagine import imagine, remember
from cabo.bots.population import KINDS
from cabo.bots.rollout import MAX_TURNS, play_on, win_share
from cabo.bots.styles import network_for, population_for
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.record.format import Record
from cabo.record.replay import steps

DEALS: Final = 200
"""Imagined rounds that are played to the end, at a table of up to four."""
SHORT_DEALS: Final = 40
"""Those that a network scores after a lap. They vary far less."""
_THOUSANDTHS: Final = 1000


def standings(record: Record, index: int) -> list[list[float]]:
    """For each frame of the replay, each seat's chance."""
    frames = key_frames(record, index)
    wanted = set(frames)
    rows = [standing(each) for n, each in enumerate(steps(record, index)) if n in wanted]
    return held(frames, rows)


def key_frames(record: Record, index: int) -> list[int]:
    """Where the chances are worked out: at the deal, before each turn or call, and at the end."""
    actions = record.rounds[index].actions
    turns = {n for n, action in enumerate(actions) if action.do in ("draw", "take", "call")}
    return sorted({0, *turns, len(actions)})


def held(frames: Sequence[int], rows: Sequence[list[float]]) -> list[list[float]]:
    """The first key frames' rows, each repeated up to the next."""
    known = frames[len(rows) - 1] + 1 if rows else 0
    return [rows[bisect_right(frames, frame) - 1] for frame in range(known)]


def standing(position: Round) -> list[float]:
    seats = range(position.players)
    if position.outcome:
        return _rounded([float(seat in position.outcome.winners) for seat in seats])
    view = position.view(0)
    # Of seat 0's picture, only what is public stays: the turns so far, and the tells.
    root = imagine(view, remember(view, position.events(0)))
    root.state = state = Referee(position).fork()
    state.reshuffles, state.reshuffled = (), 0
    state.deck.sort(key=lambda card: card.name)
    swollen = any(state.count(seat) > state.book.hand_size for seat in seats)
    called = position.board().caller is not None
    network = None if swollen or called else network_for(position.rules, len(seats))
    deals = SHORT_DEALS if network else ceil(DEALS * min(1, 4 / len(seats)))
    population = population_for(position.rules, len(seats))
    shares = [kind.share for kind in KINDS.values()]
    rng, wins = Random(0), [0.0 for _ in seats]
    for _ in range(deals):
        world = root.copy()
        rng.shuffle(world.state.deck)
        world.state.seed = luck = rng.getrandbits(32)
        players = [rng.choice(kind) for kind in rng.choices(population, shares, k=len(seats))]
        ended = play_on(world, players, Dice(luck), len(seats) if network else MAX_TURNS)
        for seat in seats:
            if network and not ended:
                wins[seat] += network.chance(world.state, seat)
            else:
                wins[seat] += win_share(world, seat)
    return _rounded(wins)


def _rounded(wins: list[float]) -> list[float]:
    """Shares of the whole, in thousandths that still add up. The largest remainders round up."""
    exact = [_THOUSANDTHS * each / sum(wins) for each in wins]
    parts = [int(each) for each in exact]
    by_remainder = sorted(range(len(parts)), key=lambda seat: parts[seat] - exact[seat])
    for seat in by_remainder[: _THOUSANDTHS - sum(parts)]:
        parts[seat] += 1
    return [each / _THOUSANDTHS for each in parts]
