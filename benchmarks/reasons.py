"""Counts the moves that the coach flags, and how many of them it can give a specific reason for.

Each round is played at a table of two to four, seated at random from `novice`, `casual` and the
strangers. Half of the rounds are `classic` or `piggyback`, and the rest share the other presets.
"""

import argparse
import json
import os
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.strangers import STRANGERS
from cabo import make_rules
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import evaluate
from cabo.coach.review import annotate
from cabo.engine import compiled
from cabo.engine.rules import PRESETS
from cabo.record.format import Record, parse_record, to_record
from cabo.words import english

PLAYERS: list[Entrant] = ["novice", "casual", *STRANGERS.values()]
NAMES = ("Ann", "Bo", "Cy", "Di")
MAIN = ("classic", "piggyback")
OTHERS = [name for name in PRESETS if name not in MAIN]


class Tally(NamedTuple):
    decisions: int
    flagged: list[tuple[str, str]]
    """Each flagged move's reason, and the coach's words."""
    rating_seconds: float
    wording_seconds: float


def played(seed: int, index: int) -> Record:
    rng = Random(f"reasons/{seed}/{index}")
    rules = make_rules(rng.choice(OTHERS if index % 2 else MAIN))
    runner = RoundRunner(rng.choices(PLAYERS, k=rng.randint(2, 4)), rules, rng)
    runner.play()
    return parse_record(to_record([runner.round], NAMES[: runner.round.players]))


def reviewed(seed: int, index: int) -> Tally:
    record = played(seed, index)
    found = decisions(record, 0)
    began = time.process_time()
    ratings = [evaluate(each) for each in found]
    rated = time.process_time()
    notes = [annotate(*each, record.players) for each in zip(found, ratings, strict=True)]
    worded = time.process_time()
    flagged = [(each.reason, english(each.remark.about)) for each in notes if each.reason]
    return Tally(len(found), list(flagged), rated - began, worded - rated)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each flagged move's words")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        tallies = list(pool.map(partial(reviewed, args.seed), range(args.rounds)))
    flagged = [each for tally in tallies for each in tally.flagged]
    for reason, words in flagged if args.show else []:
        print(f"{reason}: {words}")
    reasons = Counter(reason for reason, _ in flagged)
    wording = sum(tally.wording_seconds for tally in tallies)
    figures = {
        "rounds": args.rounds,
        "decisions": sum(tally.decisions for tally in tallies),
        "flagged": len(flagged),
        "specific_share": round(1 - reasons["other"] / len(flagged), 3) if flagged else None,
        "reasons": dict(reasons.most_common()),
        "wording_share": round(wording / sum(tally.rating_seconds for tally in tallies), 3),
        "compiled": compiled(),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
