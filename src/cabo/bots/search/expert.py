"""The expert: tries each move in many imagined deals, and drops the losers as it goes."""

from collections.abc import Sequence
from math import ceil, inf, log2, sqrt
from time import perf_counter
from typing import Final, Literal, cast

from cabo.bots.belief.habits import KindChances
from cabo.bots.belief.population import expert_habits
from cabo.bots.belief.seat import Belief
from cabo.bots.heuristic.policy import choose, wants_call
from cabo.bots.knowledge.world import NOWHERE, Move
from cabo.bots.search.candidates import candidates
from cabo.bots.search.evaluator import NO_CALL, PASS, MoveEvaluator
from cabo.bots.search.match_value import MatchValue
from cabo.bots.search.trained import network_of
from cabo.engine.actions import Action, Verb

OptionalMove = Literal["snap", "call"]
"""What a seat may do out of turn, and so may also leave undone."""

ROLLOUTS: Final = 3000
"""The rollouts for one decision at a table of up to four. Bigger tables get fewer."""
TURNS_A_ROLLOUT: Final = 60
"""The turns that a rollout may average. Where rollouts run longer, it makes do with fewer."""

_BATCH: Final = 24
# Against the clock the first batch is small, since nothing is known of the machine's speed.
_FIRST_TIMED_BATCH: Final = 8
# The turns to play before a network is asked.
_DEPTH: Final = 2
# A move is dropped once it trails the leader by this many standard errors.
_HOPELESS: Final = 2.5
# The heuristic's move stands, unless another beats it by this many.
_CONVINCING: Final = 0.7
# Among equal chances, prefer fewer points.
_PER_POINT: Final = 0.0005


def options(belief: Belief) -> list[Move]:
    """The moves that the expert weighs for the seat that is to act, `steady`'s first."""
    world, seat = belief.world, belief.seat
    return candidates(world, seat, choose(world, belief.style, seat))


def search(belief: Belief, seed: int, effort: float, slack: float, seconds: float = inf) -> Move:
    """The best move for the seat that is to act. The heuristic's wins if it is within `slack`.

    With `seconds`, it makes do with the rollouts that fit, so the move may depend on the machine.
    """
    return _best(options(belief), belief, seed, effort, slack, seconds)


def search_call(
    belief: Belief, seed: int, effort: float, slack: float, seconds: float = inf
) -> bool:
    """Whether to call, for the seat that has just moved."""
    usual = wants_call(belief.world, belief.style, belief.seat)
    verbs = ["call", NO_CALL] if usual else [NO_CALL, "call"]
    return _best([(do, NOWHERE) for do in verbs], belief, seed, effort, slack, seconds)[0] == "call"


def _best(
    moves: list[Move], belief: Belief, seed: int, effort: float, slack: float, seconds: float
) -> Move:
    """Finds the best move by successive halving. The first of `moves` is the heuristic's."""
    usual, count = moves[0], len(moves)
    allowed = budget = left = int(ROLLOUTS * effort * min(1, 4 / belief.players))
    if count == 1 or budget < 4 * count:
        return usual
    evaluator = _own_evaluator(belief, seed)
    results: dict[Move, list[float]] = {move: [] for move in moves}
    halvings = ceil(log2(count))
    most_turns = budget * TURNS_A_ROLLOUT
    began = perf_counter()
    while 1 < len(moves) <= left and evaluator.turns_played < most_turns:
        batch = max(_BATCH, len(results[moves[0]]) // 2)
        if seconds < inf and left == budget:
            batch = _FIRST_TIMED_BATCH
        batch = max(1, min(batch, min(left, budget // halvings) // len(moves)))
        sampled = evaluator.run(moves, batch, _PER_POINT, most_turns)
        for move, more in zip(moves, sampled, strict=True):
            results[move] += [each + slack for each in more] if move == usual else more
        left -= batch * len(moves)
        if seconds < inf:
            done = budget - left
            affordable = int(done * seconds / max(perf_counter() - began, 1e-3))
            budget = max(done, min(allowed, affordable))
            left = budget - done
        moves.sort(key=lambda move: -sum(results[move]))
        room = max(2, ceil(count / 2 ** (halvings * (budget - left) // budget)))
        moves[1:] = [
            move
            for place, move in enumerate(moves[1:], 1)
            if (place < room or move == usual)
            and _lead(results[moves[0]], results[move], slack) < _HOPELESS
        ]
    stands = usual in moves and _lead(results[moves[0]], results[usual]) < _CONVINCING
    return usual if stands else moves[0]


def _own_evaluator(belief: Belief, seed: int) -> MoveEvaluator:
    """An evaluator in which the expert's own seat always has the expert's habits."""
    past, own = belief.past, expert_habits(belief.rules, belief.players)
    seats = belief.kind_chances.copy()
    seats[belief.seat] = KindChances([[own]], [1.0])
    sampler = belief.sampler(seed, seats)
    if past.scores is None:
        return MoveEvaluator(sampler, own, network_of(belief.world), _DEPTH)
    # A match counts points, of which a network knows nothing.
    match_value = MatchValue(past.scores, past.rounds, belief.world.estimator.mean)
    return MoveEvaluator(sampler, own, None, _DEPTH, match_value)


def _lead(leaders: list[float], results: list[float], start: float = 0.0) -> float:
    """How far the leader is ahead, in standard errors, if it is given a head `start`."""
    gaps = [lead - result for lead, result in zip(leaders, results, strict=True)]
    gap = sum(gaps)
    # The constant allows for an upset that hasn't been sampled yet.
    error = sqrt(0.1 + sum([each * each for each in gaps]) - gap * gap / len(gaps))
    return (gap + start * len(gaps)) / error


def outcomes(
    belief: Belief,
    actions: Sequence[Action | None],
    *,
    seed: int,
    samples: int,
    forgoing: OptionalMove = "snap",
) -> list[list[float]]:
    """For each action, the seat's chance of winning the round in each of `samples` imagined deals.

    All actions meet the same deals, as do two calls with one seed. The deals fit what the seat
    has seen. The seat finishes its turn well, and then everyone plays on as the kind of player that
    they seem to be. Any action that the engine accepts will do, misuse and wrong snaps too; None
    lets the open discard pass, or the call after a move if that is what the seat is `forgoing`.
    No rollout goes past `rollout.MAX_TURNS`, whatever the rules.
    """
    nothing = (PASS if forgoing == "snap" else NO_CALL, NOWHERE)
    moves: list[Move] = [(each.do, each.at) if each else nothing for each in actions]
    own = expert_habits(belief.rules, belief.players)
    # Deeper than the search, so that a network's blind spot can't both choose a move and praise it.
    evaluator = MoveEvaluator(
        belief.sampler(seed), own, network_of(belief.world), belief.players + _DEPTH
    )
    return evaluator.run(moves, samples, 0.0)


def as_action(move: Move, seat: int) -> Action:
    return Action(cast(Verb, move[0]), seat, move[1])
