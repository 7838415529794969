"""The expert: plays the network's move, or searches if the cards' points are new to the network."""

from collections.abc import Sequence
from math import inf, sqrt
from time import perf_counter
from typing import Final, Literal, cast

from cabo.bots.belief.seat import Belief
from cabo.bots.knowledge.world import NO_CALL, NOWHERE, PASS, Move
from cabo.bots.search.evaluator import Evaluator
from cabo.engine.actions import Action, Verb

OptionalMove = Literal["snap", "call"]
"""What a seat may do out of turn, and so may also leave undone."""

ROLLOUTS: Final = 600
"""The most for one decision at a table of two. Bigger tables get fewer."""
TURNS_A_ROLLOUT: Final = 30
"""The turns that a rollout may average. Where rollouts run longer, it makes do with fewer."""

_BATCH: Final = 20
# A move is dropped once it trails the leader by this many standard errors.
_HOPELESS: Final = 2.0
# The heuristic's move stands, unless another beats it by this many.
_CONVINCING: Final = 1.0


def best_move(
    belief: Belief,
    seed: int,
    effort: float,
    slack: float,
    seconds: float = inf,
    calling: bool = False,
) -> Move:
    """The best move for the seat that is to act, or with `calling` for one that has just moved.

    The heuristic's move wins if it is within `slack`. With `seconds`, a search makes do with the
    rollouts that fit, so the move may depend on the machine.
    """
    evaluator = Evaluator(belief)
    moves = evaluator.moves(calling)
    if len(moves) == 1:
        return moves[0]
    if not evaluator.picture.pack.familiar:
        rollouts = int(ROLLOUTS * effort * 2 / belief.players)
        return _searched(evaluator, moves, seed, rollouts, slack, seconds)
    chances = evaluator.rate(moves)
    chances[0] += slack
    return moves[chances.index(max(chances))]


def _searched(
    evaluator: Evaluator, moves: list[Move], seed: int, left: int, slack: float, seconds: float
) -> Move:
    """Plays the moves out in `left` rollouts, and drops the losers as it goes."""
    results: dict[Move, list[float]] = {move: [] for move in moves}
    usual = moves[0]
    most_turns, deadline = left * TURNS_A_ROLLOUT, perf_counter() + seconds
    while 1 < len(moves) <= left // 4 and evaluator.turns_played < most_turns:
        batch = min(_BATCH, left // len(moves))
        sampled = evaluator.play_out(moves, batch, seed + left, thrifty=True)
        for move, more in zip(moves, sampled, strict=True):
            results[move] += [each + slack for each in more] if move == usual else more
        left -= batch * len(moves)
        moves.sort(key=lambda move: -sum(results[move]))
        moves = [move for move in moves if _lead(results[moves[0]], results[move]) < _HOPELESS]
        if perf_counter() > deadline:
            break
    stands = usual in moves and _lead(results[moves[0]], results[usual]) < _CONVINCING
    return usual if stands else moves[0]


def _lead(leaders: list[float], results: list[float]) -> float:
    """How far the leader is ahead, in standard errors."""
    gaps = [lead - result for lead, result in zip(leaders, results, strict=True)]
    gap = sum(gaps)
    # The constant allows for an upset that hasn't been sampled yet.
    return gap / sqrt(0.1 + sum([each * each for each in gaps]) - gap * gap / max(1, len(gaps)))


def outcomes(
    belief: Belief,
    actions: Sequence[Action | None],
    *,
    seed: int,
    samples: int,
    forgoing: OptionalMove = "snap",
) -> list[list[float]]:
    """`Evaluator.play_out` for actions. None is to go without the move that it is `forgoing`."""
    nothing = (PASS if forgoing == "snap" else NO_CALL, NOWHERE)
    moves: list[Move] = [(each.do, each.at) if each else nothing for each in actions]
    return Evaluator(belief).play_out(moves, samples, seed)


def as_action(move: Move, seat: int) -> Action:
    return Action(cast(Verb, move[0]), seat, move[1])
