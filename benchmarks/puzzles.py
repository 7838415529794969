"""Whether the puzzles' ratings mean what they say, and their answers lead on other deals.

The ratings are tested on the stored puzzles that didn't set them. The network helped to choose
those, which flatters the expert, so the levels are also ranked on new ones, from rollouts alone.
"""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import islice, pairwise
from math import sqrt
from random import Random
from statistics import fmean, stdev

from cabo.bots.builtin.levels import LEVELS
from cabo.engine import compiled
from cabo.puzzles.collection import Stored, collection, read
from cabo.puzzles.jobs import judge
from tools.puzzles.finding import MARGIN, find, opened
from tools.puzzles.rating import PANEL, PANEL_RATING, sets_ratings, solved_by

BANDS = 4
# Far from the rounds of the stored puzzles.
FIRST_NEW_SEED = 10**9


def _variance_of_mean(values: Sequence[float]) -> float:
    return stdev(values) ** 2 / len(values)


def ranking(levels: Sequence[str], solved: list[list[float]]) -> dict[str, object]:
    """Each level's share, and whether each step up exceeds its 95% interval."""
    columns = list(zip(*solved, strict=True))
    steps = [[b - a for a, b in zip(*pair, strict=True)] for pair in pairwise(columns)]
    return {
        "puzzles": len(solved),
        "solved": {
            level: round(fmean(each), 3) for level, each in zip(levels, columns, strict=True)
        },
        "holds": all(fmean(step) > 1.96 * sqrt(_variance_of_mean(step)) for step in steps),
    }


def bands(ratings: Sequence[int], solved: Sequence[float]) -> dict[str, object]:
    """The share solved in each quarter by rating. It must fall, and overall beyond doubt."""
    order = sorted(range(len(ratings)), key=ratings.__getitem__)
    parts = [order[len(order) * n // BANDS : len(order) * (n + 1) // BANDS] for n in range(BANDS)]
    shares = [[solved[index] for index in part] for part in parts]
    means = list(map(fmean, shares))
    reach = 1.96 * sqrt(_variance_of_mean(shares[0]) + _variance_of_mean(shares[-1]))
    expected = [1 / (1 + 10 ** ((rating - PANEL_RATING) / 400)) for rating in ratings]
    return {
        "rating": [round(fmean(ratings[index] for index in part)) for part in parts],
        "expected": [round(fmean(expected[index] for index in part), 3) for part in parts],
        "solved": [round(each, 3) for each in means],
        "holds": all(a > b for a, b in pairwise(means)) and means[0] - means[-1] > reach,
    }


def answers(puzzles: list[Stored], seed: int) -> dict[str, object]:
    """Whether the answers lead on deals that the tool never saw, and the coach can say why."""
    leads = [candidate.measured(answer, seed).lead for candidate, answer in map(opened, puzzles)]
    explained = fmean(judge(each, read(each.answer)[0]).lesson is not None for each in puzzles)
    clear = fmean(lead >= MARGIN for lead in leads)
    return {
        "puzzles": len(puzzles),
        "least_lead": round(min(leads), 3),
        "mean_lead": round(fmean(leads), 3),
        "clear": round(clear, 3),
        "explained": round(explained, 3),
        "holds": min(leads) > 0 and min(clear, explained) >= 0.98,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new", type=int, default=300, help="puzzles to find by rollouts alone")
    parser.add_argument("--answers", type=int, default=200, help="stored ones to play out again")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    stored = list(collection().values())
    held_out = [each for each in stored if not sets_ratings(each)]
    solved = [solved_by(PANEL, each) for each in held_out]
    # Filling the rarest themes would take most of the time, so it stops half-way.
    new = islice(find(2 * args.new, FIRST_NEW_SEED * args.seed, screened=False), args.new)
    checks = {
        "ratings": bands([each.rating for each in held_out], list(map(fmean, solved))),
        "levels": ranking(PANEL, solved),
        "levels_on_new": ranking(LEVELS, [solved_by(LEVELS, each) for each in new]),
        "answers": answers(Random(args.seed).sample(stored, args.answers), args.seed),
    }
    print(json.dumps({"compiled": compiled(), **checks}))
    sys.exit(not all(each["holds"] for each in checks.values()))


if __name__ == "__main__":
    main()
