"""The expert: plays the move that the network rates highest."""

from typing import cast

from cabo.bots.belief.seat import Belief
from cabo.bots.knowledge.world import Move
from cabo.bots.search.evaluator import Evaluator
from cabo.engine.actions import Action, Verb


def best_move(belief: Belief, calling: bool = False) -> Move:
    """The best move for the seat that is to act, or with `calling` for one that has just moved."""
    evaluator = Evaluator(belief)
    moves = evaluator.moves(calling)
    if len(moves) == 1 or not evaluator.can_rate():
        return moves[0]
    chances = evaluator.rate(moves)
    return moves[chances.index(max(chances))]


def as_action(move: Move, seat: int) -> Action:
    return Action(cast(Verb, move[0]), seat, move[1])
