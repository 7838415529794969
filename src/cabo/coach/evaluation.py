"""Rates one decision. The network screens it, and only a suspect is played out at length."""

from math import ceil
from statistics import fmean
from typing import Final, NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from cabo.bots.heuristic.policy import wanted_snap
from cabo.bots.search.evaluator import Evaluator
from cabo.coach.decisions import Decision
from cabo.coach.lapses import is_lapse
from cabo.coach.lessons import Comparison, comparison
from cabo.coach.options import Option, alike, best_first, lead_of, options, shares
from cabo.engine.actions import Action
from cabo.protocol.review import Verdict

SUSPECT: Final = 0.01
"""The loss, by the network, from which a move is played out against the better one."""
GLANCE: Final = 24
"""Imagined deals for the chance after a move that isn't suspected."""
BATCH: Final = 100
"""Imagined deals for a suspect. It gets more while its verdict is in doubt."""
MAX_BATCHES: Final = 4
FRESH: Final = 64
"""Further deals for a loss that is confirmed, which give its reason."""

_FINALISTS: Final = 6
# How far the network's loss strays from that in very many deals: this much, and a share of it.
_NETWORK_ERROR: Final = 0.03
_NETWORK_SHARE: Final = 0.25


class _Threshold(NamedTuple):
    """The loss that earns a verdict: a share of the best chance, within bounds.

    At a big table nobody has much to lose, so a fixed threshold would let anything pass.
    """

    least: float
    share: float
    most: float

    def at(self, best: float) -> float:
        return min(self.most, max(self.least, self.share * best))


INACCURACY: Final = _Threshold(0.02, 0.2, 0.035)
LAPSE: Final = _Threshold(0.02, 0.0, 0.02)
"""In place of `INACCURACY`, for a move against a seen card: that is never a matter of style."""
BLUNDER: Final = _Threshold(0.04, 0.4, 0.15)

# Each stage has deals of its own, or the luck that picked a move would count again in its gain.
_CHOOSING: Final = 0
EXPLAINING: Final = 1
_TESTING: Final = 2


class Evaluation(Struct, frozen=True):
    win_chance: float
    best: Action | None
    """None where it was best not to snap and the seat had no move to make, or best not to call."""
    best_win_chance: float
    verdict: Verdict
    comparison: Comparison | None = None
    """Every flagged move has one."""

    @property
    def loss(self) -> float:
        return self.best_win_chance - self.win_chance


class Samples(Struct, frozen=True):
    """A suspect's evaluation that is under way."""

    best: Action | None
    rated: float | None = None
    """The loss by the network, if it rated both moves."""
    wins: list[list[float]] = field(default_factory=lambda: [[], []])
    """For the move made and for `best`, its share of the win in each deal so far."""
    steps: int = 0
    confirmed: bool = False
    """Whether only the reason is left to find."""


def evaluate(decision: Decision) -> Evaluation:
    """Rates a decision. The same decision always gets the same answer."""
    progress = advance(decision, None)
    while isinstance(progress, Samples):
        progress = advance(decision, progress)
    return progress


def advance(decision: Decision, so_far: Samples | None) -> Samples | Evaluation:
    """One short step of `evaluate`, so that a server can do other people's work in between."""
    if so_far:
        return _explained(decision, so_far) if so_far.confirmed else _tested(decision, so_far)
    played = decision.played
    if played and played.do == "choose":
        return _good(decision, None)  # Before any is seen, one card is as good as another.
    snapping = decision.optional_move == "snap" and (played is None or played.do == "snap")
    snap = wanted(decision) if snapping else None
    if snap or (snapping and (played is None or decision.view.board.actor != decision.seat)):
        return _good(decision, None) if snap == played else Samples(snap)
    rated = ranked(decision)
    best = rated[0]
    same = [each for each in rated if each.move == played]
    same = same or [each for each in rated if alike(decision, each.move, played)]
    if best in same:
        return _good(decision, best.chance)
    if not same:
        return Samples(best.move)
    loss = best.chance - same[0].chance
    if loss < SUSPECT:
        return _good(decision, same[0].chance)
    return Samples(best.move, loss if _trusted(decision) else None)


def ranked(decision: Decision) -> list[Option]:
    """The options, best first. Where the network isn't trusted, imagined deals rank its best."""
    rated = options(decision)
    if len(rated) == 1 or _trusted(decision):
        return rated
    moves = [each.move for each in rated[:_FINALISTS]]
    wins = shares(decision, moves, step_size(decision, 2 * GLANCE), _CHOOSING)
    return best_first([Option(move, fmean(own)) for move, own in zip(moves, wins, strict=True)])


def _trusted(decision: Decision) -> bool:
    """Whether to go by the network. Last turns are quickly played out, and better judged so."""
    return Evaluator(decision.belief).can_rate() and not decision.belief.world.ending()


def wanted(decision: Decision) -> Action | None:
    """The snap to make, if there is one."""
    at = wanted_snap(decision.belief.world, decision.seat)
    return Action("snap", decision.seat, at) if at else None


def step_size(decision: Decision, deals: int) -> int:
    """Fewer deals at a big table, where a deal has more turns and each turn costs more."""
    return ceil(deals / ceil(decision.belief.players / 8) ** 2)


def _good(decision: Decision, rated: float | None) -> Evaluation:
    """`rated` is the network's chance, which counts as much as a few deals do."""
    played, estimates = decision.played, []
    verb = played.do if played else None
    if rated is not None and _trusted(decision) and verb != "call":
        # The network has the seat play on as the expert would, which tells most in an open round.
        estimates.append(max(0, rated) * (1 + rated) / 2)
    # Draws are a third of all moves, and the next move's chance follows at once.
    if not (estimates and verb == "draw"):
        deals = step_size(decision, GLANCE if estimates else 2 * GLANCE)
        estimates.append(fmean(shares(decision, [played], deals, _TESTING)[0]))
    chance = round(fmean(estimates), 3)
    return Evaluation(chance, played, chance, "good")


def _tested(decision: Decision, so_far: Samples) -> Samples | Evaluation:
    moves, deals = [decision.played, so_far.best], step_size(decision, BATCH)
    more = shares(decision, moves, deals, _TESTING + so_far.steps)
    wins = [old + new for old, new in zip(so_far.wins, more, strict=True)]
    samples = replace(so_far, wins=wins, steps=so_far.steps + 1)
    if len(wins[0]) < BATCH:
        return samples
    gap, error = _estimate(samples)
    needed = _inaccuracy(decision, samples.best).at(fmean(wins[1]))
    final = len(wins[0]) >= MAX_BATCHES * BATCH
    if gap + error < needed or (final and gap < needed - error / 2):
        return _evaluation(decision, samples, None)
    return replace(samples, confirmed=final or gap - error >= needed)


def _explained(decision: Decision, so_far: Samples) -> Evaluation:
    deals = max(FRESH // 2, step_size(decision, FRESH))
    found, fresh = comparison(decision, so_far.best, deals, EXPLAINING)
    wins = [old + new for old, new in zip(so_far.wins, fresh, strict=True)]
    return _evaluation(decision, replace(so_far, wins=wins), found)


def _gap(samples: Samples) -> tuple[float, float]:
    """The mean gain of the better move, and its standard error."""
    made, best = samples.wins
    return lead_of(best, made)


def _estimate(samples: Samples) -> tuple[float, float]:
    """The gain by the deals and the network together, each weighed by its precision, and its error.

    The network's part also keeps a lucky run of deals from overstating a flagged move's loss.
    """
    gap, error = _gap(samples)
    if samples.rated is None:
        return gap, error
    deals, network = error**-2, (_NETWORK_ERROR + _NETWORK_SHARE * samples.rated) ** -2
    return (deals * gap + network * samples.rated) / (deals + network), (deals + network) ** -0.5


def _inaccuracy(decision: Decision, best: Action | None) -> _Threshold:
    return LAPSE if is_lapse(decision, best) else INACCURACY


def _evaluation(decision: Decision, samples: Samples, found: Comparison | None) -> Evaluation:
    """With nothing `found` to explain a loss by, the move passes."""
    made, (sampled, error) = round(fmean(samples.wins[0]), 3), _gap(samples)
    best = round(min(1, made + _estimate(samples)[0]), 3)
    gap = best - made
    # With no word from the network, the deals must be convincing by themselves.
    if found and sampled > error * (2 if samples.rated is None else 1):
        if gap >= BLUNDER.at(best):
            return Evaluation(made, samples.best, best, "blunder", found)
        if gap >= _inaccuracy(decision, samples.best).at(best):
            return Evaluation(made, samples.best, best, "inaccuracy", found)
    # Advice that comes with no reason would only puzzle.
    return Evaluation(made, decision.played or samples.best, made, "good")
