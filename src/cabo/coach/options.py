"""A decision's moves, as the network rates them and as they turn out in imagined deals."""

from math import sqrt
from statistics import fmean
from typing import Final, NamedTuple

from cabo.bots.knowledge.world import NO_CALL, NOWHERE, PASS, Move
from cabo.bots.search.evaluator import Evaluator
from cabo.bots.search.expert import as_action
from cabo.coach.decisions import Decision
from cabo.engine.actions import Action, Position

SLIGHT: Final = 0.02


class Option(NamedTuple):
    move: Action | None
    """None for not calling after a move."""
    chance: float
    """Of winning, if the seat plays on as the expert would."""


def options(decision: Decision) -> list[Option]:
    """The moves worth weighing, best first, for a seat that is to act or may call. Snaps aren't."""
    evaluator = Evaluator(decision.belief)
    moves = evaluator.moves(decision.optional_move == "call")
    found = [
        Option(None if move[0] == NO_CALL else as_action(move, decision.seat), chance)
        for move, chance in zip(moves, evaluator.rate(moves), strict=True)
    ]
    return best_first(found)


def best_first(found: list[Option]) -> list[Option]:
    """The first, which at the outset is `steady`'s, stays ahead of any that is slightly better."""
    return sorted(found, key=lambda each: -each.chance - (SLIGHT if each is found[0] else 0))


def alike(decision: Decision, one: Action | None, other: Action | None) -> bool:
    """Whether two moves differ in nothing that their player knows."""
    if not (one and other) or one.do != other.do:
        return one == other
    world, seat = decision.belief.world, decision.seat

    def known(at: Position) -> tuple[int | str, ...]:
        owner, slot = at
        card, knowers = world.seen(seat, owner, slot), world.state.known[owner][slot]
        if card is None:
            return owner, knowers, -1, world.caps[owner][slot]
        return owner, knowers, card.rank, card.points, card.power

    return sorted(map(known, one.at)) == sorted(map(known, other.at))


def shares(
    decision: Decision, moves: list[Action | None], deals: int, seed: int
) -> list[list[float]]:
    """For each move, its share of the win in each of the same imagined deals."""
    imagined = [as_move(decision, each) for each in moves]
    return Evaluator(decision.belief).play_out(imagined, deals, seed)


def lead_of(ours: list[float], theirs: list[float]) -> tuple[float, float]:
    """The mean difference of two moves' `shares`, and its standard error."""
    gaps = [a - b for a, b in zip(ours, theirs, strict=True)]
    mean = fmean(gaps)
    # The 1 allows for an upset that hasn't been sampled yet.
    return mean, sqrt(1 + sum((each - mean) ** 2 for each in gaps)) / len(gaps)


def as_move(decision: Decision, action: Action | None) -> Move:
    if action:
        return action.do, action.at
    return (PASS if decision.optional_move == "snap" else NO_CALL), NOWHERE
