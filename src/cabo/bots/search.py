"""The expert: tries each move in many imagined deals, and drops the losers as it goes."""

from collections.abc import Sequence
from hashlib import blake2b
from math import ceil, log2, sqrt
from typing import Final, cast

from cabo.bots.candidates import candidates
from cabo.bots.imagine import imagine, remember
from cabo.bots.memory import Memory
from cabo.bots.policy import choose
from cabo.bots.rollout import PASS, try_moves
from cabo.bots.sampling import Sampler
from cabo.bots.style import Style
from cabo.bots.styles import style_for
from cabo.bots.world import NOWHERE, Move, World
from cabo.engine.actions import Action, Verb
from cabo.engine.events import Event
from cabo.engine.view import View

ROLLOUTS: Final = 2000
"""For one decision at a table of two. Rollouts are longer at bigger tables, so those get fewer."""

_BATCH: Final = 24
# A move is dropped once it trails the leader by this many standard errors.
_HOPELESS: Final = 2.5
# The heuristic is usually right, so its move starts this many wins ahead.
_HEAD_START: Final = 2.0
# Among equal chances, prefer fewer points: a match counts them, and it steadies the estimate.
_PER_POINT: Final = 0.004


def search(world: World, memory: Memory, style: Style, seed: int, effort: float) -> Move:
    seat = memory.seat
    usual = choose(world, style, seat)
    moves = candidates(world, seat, usual)
    budget = int(ROLLOUTS * effort * min(1, 4 / len(memory.hands)))
    if len(moves) == 1 or budget < 4 * len(moves):
        return usual
    sampler = Sampler(world, memory, _mixed(seed, memory))
    results: dict[Move, list[float]] = {move: [] for move in moves}

    def score(move: Move) -> float:
        return sum(results[move]) + (_HEAD_START if move == usual else 0)

    total, halvings = budget, ceil(log2(len(moves)))
    count = len(moves)
    while len(moves) > 1 and budget >= len(moves):
        batch = min(max(_BATCH, len(results[moves[0]]) // 2), budget // len(moves))
        batch = max(1, min(batch, total // halvings // len(moves)))
        tried = try_moves(sampler, style, seat, moves, batch, _PER_POINT)
        for move, more in zip(moves, tried, strict=True):
            results[move] += more
        budget -= batch * len(moves)
        moves.sort(key=score, reverse=True)
        room = max(2, ceil(count / 2 ** int(halvings * (total - budget) / total)))
        moves = [moves[0], *(m for m in moves[1:room] if _may_catch(results[m], results[moves[0]]))]
    return moves[0]


def _may_catch(results: list[float], leaders: list[float]) -> bool:
    gaps = [lead - result for lead, result in zip(leaders, results, strict=True)]
    gap = sum(gaps)
    # The 1 allows for an upset that hasn't been sampled yet.
    spread = 1 + sum([each * each for each in gaps]) - gap * gap / len(gaps)
    return gap < _HOPELESS * sqrt(spread)


def options(view: View, events: list[Event]) -> list[Action]:
    """The moves that the expert would weigh for the seat that is to act, `steady`'s first."""
    world = imagine(view, remember(view, events))
    usual = choose(world, style_for(view.rules, len(view.board.hands)), view.seat)
    return [as_action(move, view.seat) for move in candidates(world, view.seat, usual)]


def outcomes(
    view: View, events: list[Event], actions: Sequence[Action | None], *, seed: int, samples: int
) -> list[list[float]]:
    """For each action, the seat's share of the win in each of `samples` imagined deals.

    All actions meet the same deals, as do two calls with one seed. The deals fit what the seat
    has seen, and everyone plays on as `steady`. Any action that the engine accepts will do,
    misuse and wrong snaps too; None lets the open discard pass.
    """
    memory = remember(view, events)
    sampler = Sampler(imagine(view, memory), memory, _mixed(seed, memory))
    style = style_for(view.rules, len(view.board.hands))
    moves: list[Move] = [(each.do, each.at) if each else (PASS, NOWHERE) for each in actions]
    return try_moves(sampler, style, view.seat, moves, samples, 0.0)


def as_action(move: Move, seat: int) -> Action:
    return Action(cast(Verb, move[0]), seat, move[1])


def _mixed(seed: int, memory: Memory) -> int:
    """A seed for this decision, so that a round's searches don't share their errors."""
    key = f"{seed}/{memory.seat}/{memory.turns}/{memory.discards}"
    return int.from_bytes(blake2b(key.encode(), digest_size=4).digest())
