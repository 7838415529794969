"""Annotates a round's decisions, and picks the moments that say most about each player."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from cabo.coach.commentary import Commentary, remark
from cabo.coach.decisions import Decision, DecisionPoint, decisions_at
from cabo.coach.evaluation import Evaluation
from cabo.coach.lapses import is_lapse
from cabo.coach.lessons import lesson
from cabo.coach.reasons import Why
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Annotation, Cause, Highlight
from cabo.record.format import Record
from cabo.record.replay import steps
from cabo.words import Message

LESSONS: Final = 3
HIGHLIGHTS: Final = 3
SWING: Final = 0.2
"""A change in a chance that is well over its sampling error."""


class Rated(NamedTuple):
    point: DecisionPoint
    evaluation: Evaluation


class _Candidate(NamedTuple):
    """A decision that may become a highlight."""

    weight: float
    rated: Rated
    following: Rated | None
    """The same seat's next decision."""

    @property
    def interest(self) -> float:
        """A call is worth telling even when little hung on it."""
        played = self.rated.point.played
        return self.weight + (2 * SWING if played and played.do == "call" else 0)


def annotate(decision: Decision, found: Evaluation, names: Sequence[str]) -> Annotation:
    why, chances = _why(found), (found.win_chance, found.best_win_chance)
    return Annotation(
        decision.action,
        decision.seat,
        decision.missed == "snap",
        found.win_chance,
        found.best,
        found.best_win_chance,
        found.verdict,
        remark(decision, names, lambda commentary: commentary.verdict(found.best, why)),
        missed_call=decision.missed == "call",
        reason=why.reason if why else None,
        lesson=lesson(decision, found.comparison, chances, names) if found.comparison else None,
        by=decision.by,
    )


def _why(found: Evaluation) -> Why | None:
    return found.comparison.why if found.comparison else None


def lessons(judgements: Sequence[Annotation], seat: int) -> list[int]:
    """Where the seat's costliest mistakes are, costliest first. No two have one reason."""
    own = [(n, e) for n, e in enumerate(judgements) if e.seat == seat and e.lesson and not e.by]
    chosen: dict[str | None, int] = {}
    for n, each in sorted(own, key=lambda pair: pair[1].win_chance - pair[1].best_win_chance):
        chosen.setdefault(each.reason, n)
    return list(chosen.values())[:LESSONS]


def highlights(
    record: Record, index: int, rated: Sequence[Rated], names: Sequence[str]
) -> list[list[Highlight]]:
    """Each seat's highlights, in the order of play. The outcome only decides what is luck."""
    *_, last = steps(record, index)
    found = []
    for seat in range(len(names)):
        own = [each for each in rated if each.point.seat == seat]
        ranked = sorted(_candidates(own, last.outcome), key=lambda each: -each.interest)
        chosen = sorted(ranked[:HIGHLIGHTS], key=lambda each: each.rated.point.action)
        found.append([_highlight(record, index, each, names, last.outcome) for each in chosen])
    return found


def _candidates(own: list[Rated], outcome: Outcome | None) -> Iterator[_Candidate]:
    """Weighs a seat's decisions as highlights. A mistake weighs more than luck."""
    for rated, following in zip(own, [*own[1:], None], strict=False):
        point, found = rated
        verb = point.played.do if point.played else None
        if point.by or (verb in (None, "choose") and found.verdict == "good"):
            continue
        if found.verdict != "good":
            weight = 3 * found.loss + SWING
        else:
            weight = abs(_luck(rated, following, outcome))
            if following and weight < SWING and verb == "draw":
                continue
        yield _Candidate(weight, rated, following)


def _luck(rated: Rated, following: Rated | None, outcome: Outcome | None) -> float:
    """How far the seat's chance moved before its next decision, or by the end of the round."""
    if following:
        return following.evaluation.best_win_chance - rated.evaluation.win_chance
    return (rated.point.seat in outcome.winners) - rated.evaluation.win_chance if outcome else 0


def _highlight(
    record: Record, index: int, chosen: _Candidate, names: Sequence[str], outcome: Outcome | None
) -> Highlight:
    weight, rated, following = chosen
    found, luck = rated.evaluation, _luck(rated, following, outcome)
    points = [each.point for each in (rated, following) if each]
    decision, *later = decisions_at(record, index, points)
    why = _why(found)
    by_luck = abs(luck) >= SWING if following else abs(luck) > 0.5

    def say(commentary: Commentary) -> Message:
        if found.verdict == "good" and following and by_luck:
            return commentary.swing(later[0], luck > 0)
        if found.verdict == "good" and outcome and not following:
            return commentary.ending(found.win_chance, outcome)
        return commentary.verdict(found.best, why)

    cause: Cause = "sound"
    if why:
        cause = "memory" if is_lapse(decision, found.best) else "choice"
    elif by_luck:
        cause = "good_luck" if luck > 0 else "bad_luck"
    said = remark(decision, names, say)
    reason, weight = why.reason if why else None, round(weight, 3)
    return Highlight(decision.action, cause, found.verdict, said, reason=reason, weight=weight)
