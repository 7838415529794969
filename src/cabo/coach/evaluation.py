"""Rates one decision: the move made against the expert's, on deals that fit what was seen."""

from math import ceil, sqrt
from statistics import fmean
from typing import Final, NamedTuple

from msgspec import Struct

from cabo.bots import decide
from cabo.bots.belief.seat import Belief
from cabo.bots.search.expert import OptionalMove, as_action, best_move, outcomes
from cabo.coach.decisions import Decision
from cabo.coach.reasons import explain
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.review import Verdict

BATCH: Final = 400
"""Imagined deals for a verdict. A move that looks worse gets more, until the doubt is settled."""
ENOUGH_PRECISION: Final = 0.025
"""The standard error at which a plainly good move needs no more deals."""
MAX_BATCHES: Final = 6
EFFORT: Final = 0.5
"""The effort of the expert's search, which only names the move to compare with."""
STANDARD_ERRORS: Final = 2.5


class _Threshold(NamedTuple):
    """The loss that earns a verdict: a share of the best chance, within bounds.

    At a big table nobody has much to lose, so a fixed threshold would let anything pass.
    """

    least: float
    share: float
    most: float

    def at(self, best: float) -> float:
        return min(self.most, max(self.least, self.share * best))


INACCURACY: Final = _Threshold(0.02, 0.25, 0.05)
LAPSE: Final = _Threshold(0.02, 0.0, 0.02)
"""In place of `INACCURACY`, for a move against a seen card: that is never a matter of style."""
BLUNDER: Final = _Threshold(0.04, 0.4, 0.15)

# The move is chosen on one seed's deals and measured on others', or its luck would count twice.
_CHOOSING: Final = 0
_MEASURING: Final = 1


class Evaluation(Struct, frozen=True):
    win_chance: float
    best: Action | None
    """None where it was best not to snap and the seat had no move to make, or best not to call."""
    best_win_chance: float
    verdict: Verdict
    within_limit: float | None = None
    """For a call under a limit, the chance that the hand was within it."""

    @property
    def loss(self) -> float:
        return self.best_win_chance - self.win_chance


class Samples(Struct, frozen=True):
    """An evaluation that is under way."""

    moves: list[Action | None]
    """The move made, then the expert's if that is another."""
    wins: list[list[float]]
    """For each move, its share of the win in each deal so far."""
    steps: int = 0


def evaluate(decision: Decision, so_far: Samples | None = None) -> Evaluation:
    """Rates a decision. The same decision always gets the same answer."""
    progress = advance(decision, so_far)
    while isinstance(progress, Samples):
        progress = advance(decision, progress)
    return progress


def advance(decision: Decision, so_far: Samples | None) -> Samples | Evaluation:
    """One short step of `evaluate`, so that a server can do other people's work in between."""
    view, played, belief = decision.view, decision.played, decision.belief
    if so_far is None:
        expert = _experts_move(decision)
        moves = [played] if _same(expert, played) else [played, expert]
        return Samples(moves, [[] for _ in moves])
    # At a bigger table a deal has more turns, and each turn costs more.
    steps_a_batch = ceil(len(view.board.hands) / 4) ** 2
    before, quarter = len(so_far.wins[0]), ceil(BATCH / 4)
    deals = min(ceil(BATCH / steps_a_batch), quarter if before < BATCH else BATCH)
    seed = _MEASURING + so_far.steps
    more = outcomes(belief, so_far.moves, seed=seed, samples=deals, forgoing=decision.optional_move)
    wins = [old + new for old, new in zip(so_far.wins, more, strict=True)]
    samples, batches = Samples(so_far.moves, wins, so_far.steps + 1), len(wins[0]) // BATCH
    verdict: Verdict | None = None
    if batches > before // BATCH:
        verdict = _verdict(decision, samples, final=batches == MAX_BATCHES)
    elif not batches and len(wins[0]) >= quarter and _error(wins[0]) <= ENOUGH_PRECISION:
        # A chance near 0 or 1 varies little, so a good move may need fewer deals.
        verdict = "good" if _verdict(decision, samples, final=False) == "good" else None
    return _evaluation(decision, samples, verdict) if verdict else samples


def hint(view: View, events: list[Event]) -> Decision:
    """The seat's decision, with the move that a review would hold up as the best.

    A review has one round to go by, so neither looks at a match's scores or its earlier rounds.
    """
    action = decide("expert", view, events, seed=_CHOOSING, effort=EFFORT, slack=LAPSE.least)
    forgone: OptionalMove = "call" if view.board.may_call == view.seat else "snap"
    return Decision(0, view.seat, action, None, None if action else forgone, view, events)


def win_chance(decision: Decision) -> float:
    """The chance after the move that was made, without looking for a better one."""
    return evaluate(decision, Samples([decision.played], [[]])).win_chance


def _experts_move(decision: Decision) -> Action | None:
    """The move to compare with. Snaps, late calls and moves are separate choices."""
    view, belief, played = decision.view, decision.belief, decision.played
    if played and played.do == "choose":
        return played  # Before any is seen, one card is as good as another.
    if decision.optional_move == "call":
        calls = best_move(belief, _CHOOSING, EFFORT, LAPSE.least, calling=True)[0] == "call"
        return Action("call", view.seat) if calls else None
    if played is None or played.do == "snap":
        snap = decide("steady", view, decision.events, seed=_CHOOSING, snap_only=True)
        if snap or played is None or view.board.actor != view.seat:
            return snap
    return as_action(best_move(belief, _CHOOSING, EFFORT, LAPSE.least), view.seat)


def _same(one: Action | None, other: Action | None) -> bool:
    if one and other and one.do == other.do == "swap":
        return set(one.at) == set(other.at)
    return one == other


def _error(values: list[float]) -> float:
    mean = fmean(values)
    # The 1 allows for an upset that hasn't been sampled yet.
    return sqrt(1 + sum((each - mean) ** 2 for each in values)) / len(values)


def _verdict(decision: Decision, samples: Samples, final: bool) -> Verdict | None:
    """The verdict so far. None while it is in doubt, unless these are the `final` samples."""
    if len(samples.wins) == 1:
        return "good"
    made, best = samples.wins
    gaps = [b - m for m, b in zip(made, best, strict=True)]
    gap, error = fmean(gaps), _error(gaps)
    slight = gap + error >= LAPSE.least and gap - error < INACCURACY.at(fmean(best))
    lapse = slight and explain(decision, samples.moves[1]).lapse
    inaccuracy = LAPSE if lapse else INACCURACY
    low, verdict, high = (
        _grade(fmean(made) + n * error, fmean(best), inaccuracy) for n in (1, 0, -1)
    )
    if final or high == "good" or (low == high and gap > (STANDARD_ERRORS + 1) * error):
        return verdict if gap > STANDARD_ERRORS * error else "good"
    return None


def _grade(made: float, best: float, inaccuracy: _Threshold) -> Verdict:
    if best - made >= BLUNDER.at(best):
        return "blunder"
    return "inaccuracy" if best - made >= inaccuracy.at(best) else "good"


def _evaluation(decision: Decision, samples: Samples, verdict: Verdict) -> Evaluation:
    played, moves = decision.played, samples.moves
    within = _within_limit(decision.belief) if played and played.do == "call" else None
    made, best = (round(fmean(samples.wins[index]), 3) for index in (0, -1))
    if best <= made and played:
        return Evaluation(made, played, made, "good", within)
    return Evaluation(made, moves[-1], max(made, best), verdict, within)


def _within_limit(belief: Belief) -> float | None:
    book = belief.memory.book
    if not book.limited:
        return None
    sampler = belief.sampler(_MEASURING)
    hands = (sampler.sample().state.hands[belief.seat] for _ in range(2 * BATCH))
    return round(fmean(book.total(hand) <= book.call_limit for hand in hands), 3)
