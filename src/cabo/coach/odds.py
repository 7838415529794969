"""Weighs one decision: the move made against the expert's, on deals that fit what was seen."""

from math import sqrt
from statistics import fmean
from typing import Final, Literal, NamedTuple

from msgspec import Struct

from cabo.bots import decide
from cabo.bots.imagine import imagine, remember
from cabo.bots.sampling import Sampler
from cabo.bots.search import as_action, outcomes, search
from cabo.bots.styles import style_for
from cabo.coach.decisions import Decision
from cabo.coach.lapses import forgotten
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View

Verdict = Literal["good", "inaccuracy", "blunder"]

BATCH: Final = 400
"""Imagined deals for a chance. A move that looks worse gets more, until the doubt is settled."""
MAX_BATCHES: Final = 6
EFFORT: Final = 0.5
"""Of the expert's search, which only names the move to compare with."""
STANDARD_ERRORS: Final = 2.5
EDGE: Final = 1.35
"""What the others' slips multiply a sound player's odds by, while the round has far to go.

The imagined players never slip. It was fitted on mixed tables, but not on the benchmark's seeds.
"""


class _Bar(NamedTuple):
    """The loss that earns a verdict: a share of the best chance, within bounds.

    At a big table nobody has much to lose, so fixed bars would let anything pass.
    """

    least: float
    share: float
    most: float

    def at(self, best: float) -> float:
        return min(self.most, max(self.least, self.share * best))


INACCURACY: Final = _Bar(0.02, 0.25, 0.05)
LAPSE: Final = _Bar(0.02, 0.0, 0.02)
"""In place of `INACCURACY`, for a move against a seen card: that is never a matter of style."""
BLUNDER: Final = _Bar(0.04, 0.4, 0.15)

# The move is chosen on one seed's deals and measured on others', or its luck would count twice.
_CHOOSING: Final = 0
_MEASURING: Final = 1


class Odds(Struct, frozen=True):
    win_chance: float
    best: Action | None
    """None where it was best not to snap, and the seat had no move to make."""
    best_win_chance: float
    verdict: Verdict
    within_limit: float | None = None
    """For a call under a limit, the chance that the hand was within it."""

    @property
    def loss(self) -> float:
        return self.best_win_chance - self.win_chance


def weigh(decision: Decision) -> Odds:
    """The same decision always gets the same answer."""
    view, events, played = decision.view, decision.events, decision.played
    within = _within_limit(view, events) if played and played.do == "call" else None
    rival = _rival(decision)
    if _same(rival, played):
        chance = win_chance(view, events, played)
        return Odds(chance, played, chance, "good", within)
    made, best, verdict = _compare(decision, rival)
    if best <= made and played:
        return Odds(made, played, made, "good", within)
    best = max(made, best)
    return Odds(made, rival, best, verdict, within)


def hint(view: View, events: list[Event]) -> tuple[Action | None, float]:
    """What the expert would do now, and the chance of winning after it."""
    action = decide("expert", view, events, seed=_CHOOSING)
    return action, win_chance(view, events, action)


def win_chance(view: View, events: list[Event], action: Action | None) -> float:
    shares = outcomes(view, events, [action], seed=_MEASURING, samples=BATCH)[0]
    return _chance(view, [action], fmean(shares))


def _chance(view: View, moves: list[Action | None], share: float) -> float:
    """Every move of one decision gets the same edge, so it never changes which is best."""
    calls = any(move and move.do == "call" for move in moves)
    edge = 1 if calls or view.board.caller is not None or view.board.cut_short else EDGE
    return round(edge * share / (edge * share + 1 - share), 3)


def _rival(decision: Decision) -> Action | None:
    """The move to compare with. Snaps and moves are separate choices, each judged once."""
    view, events, played = decision.view, decision.events, decision.played
    if played is None or played.do == "snap":
        snap = decide("steady", view, events, seed=_CHOOSING, snap_only=True)
        if snap or view.board.actor != view.seat:
            return snap
    memory = remember(view, events)
    style = style_for(view.rules, len(view.board.hands))
    return as_action(search(imagine(view, memory), memory, style, _CHOOSING, EFFORT), view.seat)


def _same(one: Action | None, other: Action | None) -> bool:
    if one and other and one.do == other.do == "swap":
        return set(one.at) == set(other.at)
    return one == other


def _compare(decision: Decision, rival: Action | None) -> tuple[float, float, Verdict]:
    """The two chances, sampled until the verdict is beyond doubt or the batches run out."""
    view, moves = decision.view, [decision.played, rival]
    bar = LAPSE if forgotten(decision) else INACCURACY
    made: list[float] = []
    best: list[float] = []
    for batch in range(MAX_BATCHES):
        more = outcomes(view, decision.events, moves, seed=_MEASURING + batch, samples=BATCH)
        made += more[0]
        best += more[1]
        gaps = [b - m for m, b in zip(made, best, strict=True)]
        gap = fmean(gaps)
        # The 1 allows for an upset that hasn't been sampled yet.
        error = sqrt(1 + sum((each - gap) ** 2 for each in gaps)) / len(gaps)
        lesser, greater = fmean(made), fmean(best)
        low, verdict, high = (_grade(lesser + n * error, greater, bar) for n in (1, 0, -1))
        if high == "good" or (low == high and gap > (STANDARD_ERRORS + 1) * error):
            break
    verdict = verdict if gap > STANDARD_ERRORS * error else "good"
    return _chance(view, moves, lesser), _chance(view, moves, greater), verdict


def _grade(made: float, best: float, inaccuracy: _Bar) -> Verdict:
    if best - made >= BLUNDER.at(best):
        return "blunder"
    return "inaccuracy" if best - made >= inaccuracy.at(best) else "good"


def _within_limit(view: View, events: list[Event]) -> float | None:
    memory = remember(view, events)
    book = memory.book
    if not book.limited:
        return None
    sampler = Sampler(imagine(view, memory), memory, _MEASURING)
    hands = (sampler.sample().state.hands[view.seat] for _ in range(2 * BATCH))
    return round(fmean(book.total(hand) <= book.call_limit for hand in hands), 3)
