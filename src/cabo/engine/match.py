"""The score sheet of a match."""

from msgspec import Struct

from cabo.engine.outcome import Outcome
from cabo.engine.rules import Rules


class Sheet(Struct, frozen=True):
    """One row for each finished round, with a column for each seat."""

    points: list[list[int]] = []
    scores: list[list[int]] = []
    """Running totals. One that landed on the limit may have been halved."""
    winners: list[int] = []
    """Empty until the match is over."""


def scored(sheet: Sheet, rules: Rules, outcome: Outcome) -> Sheet:
    """The sheet with one more round on it."""
    before = sheet.scores[-1] if sheet.scores else [0] * len(outcome.points)
    scores = [score + points for score, points in zip(before, outcome.points, strict=True)]
    limit = rules.points_limit
    if isinstance(limit, int):
        if rules.exact_limit_reset:
            scores = [limit // 2 if score == limit else score for score in scores]
        over = max(scores) > limit
    else:
        over = len(sheet.scores) + 1 >= int(rules.rounds)
    if rules.rounds == 1:
        winners = outcome.winners
    else:
        winners = [seat for seat, score in enumerate(scores) if over and score == min(scores)]
    return Sheet([*sheet.points, outcome.points], [*sheet.scores, scores], winners)
