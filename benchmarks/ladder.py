"""Whether the ladder's rungs rise: how often the same players win at each, on the same deals."""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import log10, sqrt
from random import Random
from statistics import fmean, stdev

from cabo import make_rules
from cabo.bots.builtin.characters import CHARACTERS, LADDER
from cabo.bots.kit.runner import RoundRunner
from cabo.engine import compiled

CLIMBERS = ("novice", "casual", "steady")
CLIMBERS_RATING = 1000
RULES = make_rules("classic")


def won(opponents: tuple[str, ...], seed: int, deal: int) -> bool:
    """The climbers take turns, and so does the first seat."""
    climber, first = CLIMBERS[deal % len(CLIMBERS)], deal // len(CLIMBERS) % (len(opponents) + 1)
    seats = [CHARACTERS[name] for name in opponents]
    runner = RoundRunner([climber, *seats], RULES, Random(f"{seed}/{deal}"), first)
    runner.play()
    assert runner.round.outcome, "the round never ended"
    return 0 in runner.round.outcome.winners


def estimate(values: list[int]) -> dict[str, float]:
    """A mean, and how far its 95% interval reaches."""
    reach = 1.96 * stdev(values) / sqrt(len(values))
    return {"mean": round(fmean(values), 3), "reach": round(reach, 3)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=6000)
    parser.add_argument("--expert-deals", type=int, default=900, help="shared out among experts")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    wins, rungs = [], []
    with ProcessPoolExecutor() as pool:
        for opponents, _ in LADDER:
            experts = sum(CHARACTERS[name].level == "expert" for name in opponents)
            deals = args.expert_deals // experts if experts else args.deals
            play = partial(won, opponents, args.seed)
            wins.append(list(map(int, pool.map(play, range(deals), chunksize=10))))
            share = fmean(wins[-1])
            rating = round(CLIMBERS_RATING + 400 * log10((1 - share) / share))
            rungs.append(
                {"rung": opponents, "deals": deals, "won": estimate(wins[-1]), "rating": rating}
            )
            print(rungs[-1], file=sys.stderr)
    drops = [
        estimate([low - high for low, high in zip(below, above, strict=False)])
        for below, above in pairwise(wins)
    ]
    rising = all(drop["mean"] > drop["reach"] for drop in drops)
    print(json.dumps({"compiled": compiled(), "rising": rising, "rungs": rungs, "drops": drops}))


if __name__ == "__main__":
    main()
