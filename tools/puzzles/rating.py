"""Rates puzzles on the ladder's scale, from what their positions look like.

The bots that rate the ladder try half of the puzzles. A logistic regression finds how their
success depends on a puzzle's traits, such as its theme, its lead and whether it is obvious.
Every puzzle gets the rating that this predicts, so the other half can test it.
"""

from collections.abc import Sequence
from math import exp, log
from operator import mul
from statistics import fmean
from typing import Final, get_args

from msgspec.structs import replace

from cabo.bots import decide
from cabo.bots.builtin.quirks import Quirks
from cabo.protocol.puzzles import Theme
from cabo.puzzles.choices import likeness
from cabo.puzzles.collection import Stored, read
from tools.puzzles.finding import opened

PANEL: Final = ("novice", "casual", "steady")
PANEL_RATING: Final = 1000
"""What `scripts/bench ladder` takes those three to be worth together."""
TRIES: Final = 12
_STEPS: Final = 1000
_NO_SNAPS: Final = Quirks(never=("snap",))


def sets_ratings(puzzle: Stored) -> bool:
    return int(puzzle.id, 16) % 2 == 0


def solved_by(levels: Sequence[str], puzzle: Stored) -> list[float]:
    """How often each level finds the answer. One that forgets, forgets other cards each time."""
    candidate, answer = opened(puzzle)

    def solves(level: str, attempt: int) -> bool:
        seed = TRIES * puzzle.seed + attempt
        move = decide(level, candidate.view, candidate.events, seed=seed, quirks=_NO_SNAPS)
        return candidate.alike(move, answer)

    return [fmean(solves(level, attempt) for attempt in range(TRIES)) for level in levels]


def _traits(puzzle: Stored) -> list[float]:
    """No trait may come from a bot's answer, or the bots couldn't test the ratings.

    The answer's verb is left out too, or a player of one rating would always need the same one.
    """
    candidate, answer = opened(puzzle)
    answers = len({likeness(candidate.belief, move) for move in candidate.moves})
    own, rival = candidate.picture.own, candidate.picture.rivals[0]
    right, wrong = candidate.effect(answer), candidate.effect(read(puzzle.tempting)[0])
    shared = [log(answers / 3), right.twins > 0, candidate.view.board.deck <= 2 * puzzle.players]
    # These count differently in each theme. A picture's totals are in quarters of a point.
    by_theme = [
        *(1, log(puzzle.lead / 15), candidate.is_obvious(answer), puzzle.preset == "classic"),
        *(puzzle.players == 2, own.blind > 0, len(own.spots) / 4, own.total / 80),
        _within_one((right.saved + right.shed - wrong.saved - wrong.shed) / 20),
        _within_one((rival.total - own.total) / 40),
    ]
    themed = [each * (puzzle.theme == theme) for theme in get_args(Theme) for each in by_theme]
    return shared + themed


def _within_one(value: float) -> float:
    return max(-1, min(1, value))


def _fitted(rows: list[list[float]], solved: list[float]) -> list[float]:
    """The weights of a logistic regression, by gradient descent. They are kept small."""
    weights, columns = [0.0] * len(rows[0]), list(zip(*rows, strict=True))
    for _ in range(_STEPS):
        misses = [
            share - 1 / (1 + exp(-sum(map(mul, weights, row))))
            for row, share in zip(rows, solved, strict=True)
        ]
        slopes = [sum(map(mul, misses, column)) / len(rows) for column in columns]
        kept = 1 - 2 / len(rows)
        weights = [kept * weight + 2 * slope for weight, slope in zip(weights, slopes, strict=True)]
    return weights


def rated(puzzles: list[Stored]) -> list[Stored]:
    tried = list(filter(sets_ratings, puzzles))
    weights = _fitted(list(map(_traits, tried)), [fmean(solved_by(PANEL, each)) for each in tried])

    def rating(puzzle: Stored) -> int:
        log_odds = sum(map(mul, weights, _traits(puzzle)))
        return round(PANEL_RATING - 400 * log_odds / log(10))

    return [replace(each, rating=rating(each)) for each in puzzles]
