"""The expert: plays the move that the network rates highest."""

from collections.abc import Sequence
from typing import Final, Literal, cast

from cabo.bots.belief.seat import Belief
from cabo.bots.knowledge.world import NO_CALL, NOWHERE, PASS, Move
from cabo.bots.search.evaluator import Evaluator
from cabo.engine.actions import Action, Verb

OptionalMove = Literal["snap", "call"]
"""What a seat may do out of turn, and so may also leave undone."""

# With fewer different points than this, ties are far commoner than the network expects.
_FEWEST_POINTS: Final = 7


def best_move(belief: Belief, slack: float = 0.0, calling: bool = False) -> Move:
    """The best move for the seat that is to act, or with `calling` for one that has just moved.

    The heuristic's move wins if it is within `slack`.
    """
    evaluator = Evaluator(belief)
    moves = evaluator.moves(calling)
    if len(moves) == 1 or sum(map(bool, belief.picture.pack.by_points)) < _FEWEST_POINTS:
        return moves[0]
    chances = evaluator.rate(moves)
    chances[0] += slack
    return moves[chances.index(max(chances))]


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
