"""The score sheet of a match, and when a match ends."""

from msgspec import Struct

from cabo.engine.outcome import Outcome
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import MAX_ROUNDS, Rules
from cabo.words import Message, msg


class Sheet(Struct, frozen=True):
    """A match's scores: one row for each finished round, with a column for each seat."""

    points: list[list[int]] = []
    scores: list[list[int]] = []
    """Running totals. One that landed on the limit may have been halved."""
    winners: list[int] = []
    """Empty until the match is over."""


def scored(sheet: Sheet, rules: Rules, outcome: Outcome, *, bounded: bool = True) -> Sheet:
    """The sheet with one more round on it.

    Unless it is `bounded`, a match to a points limit ends only when a score passes that limit.
    Stored matches were played that way.
    """
    longer = Sheet(sheet.points.copy(), sheet.scores.copy())
    add_round(longer, rules, outcome, bounded=bounded)
    return longer


def add_round(sheet: Sheet, rules: Rules, outcome: Outcome, *, bounded: bool = True) -> None:
    """As `scored`, but in place, so that a long match isn't copied for every round."""
    before = sheet.scores[-1] if sheet.scores else [0] * len(outcome.points)
    scores = [score + points for score, points in zip(before, outcome.points, strict=True)]
    limit = rules.points_limit
    over = len(sheet.scores) + 1 >= most_rounds(rules)
    if isinstance(limit, int):
        if rules.exact_limit_reset:
            scores = [limit // 2 if score == limit else score for score in scores]
        over = max(scores) > limit or (bounded and (over or max(scores) < -limit))
    lowest = [seat for seat, score in enumerate(scores) if over and score == min(scores)]
    sheet.points.append(outcome.points)
    sheet.scores.append(scores)
    sheet.winners[:] = outcome.winners if rules.rounds == 1 else lowest


def most_rounds(rules: Rules) -> int:
    """The most rounds that a match may last. One to a points limit is capped, so that it ends."""
    limit = rules.points_limit
    return max(limit, MAX_ROUNDS) if isinstance(limit, int) else int(rules.rounds)


def next_starter(rules: Rules, first: int, outcome: Outcome) -> int:
    """Who starts the round after one that `first` started.

    The loser is whoever scored most without winning. A tie goes to the next seat after `first`.
    """
    players = len(outcome.points)
    seats = [(first + step) % players for step in range(1, players + 1)]
    if rules.next_starter == "winner":
        return next(seat for seat in seats if seat in outcome.winners)
    if rules.next_starter == "loser":
        return max(seats, key=lambda seat: (seat not in outcome.winners, outcome.points[seat]))
    return seats[0]


def may_never_end(rules: Rules) -> Message | None:
    """Why no score need ever pass the points limit, with the fix; or None if scores can grow."""
    if rules.points_limit == "none":
        return None
    book = rulebook(rules)
    points = sorted([card.points for card in book.pack_cards] * (book.fixed_packs or 1))
    if sum(points[-rules.hand_size :]) <= 0:
        return msg("unplayable-no-points")
    always_tied = points[0] == points[-1] and not (book.snapping or book.exchange_sets)
    # Then everyone wins and scores nothing, or everyone lands on the limit and is halved.
    if always_tied and (rules.scores_zero == "winner" or rules.exact_limit_reset):
        return msg("unplayable-always-tied")
    return None
