"""Compares the coach's chances with how rounds really came out, and times whole reviews.

Each round is played at a table of two to four that mixes strangers with `casual`, `steady` and
`expert`, under either preset. It gives one decision, picked at random from all its seats.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.strangers import STRANGERS
from cabo import Round, make_rules
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.coach.decisions import Decision, decisions
from cabo.coach.evaluation import evaluate, win_chance
from cabo.engine import compiled
from cabo.record.format import parse_record, to_record

LEVELS = ("casual", "steady", "expert")
PRESETS = ("classic", "piggyback")
BINS = 10
TIMED_ROUNDS = 10


class Forecast(NamedTuple):
    chance: float
    share: float
    """Of the win, as it came out: a tie is split."""


def played(seats: Sequence[Entrant], preset: str, rng: Random, effort: float = 1) -> Round:
    runner = RoundRunner(seats, make_rules(preset), rng)
    runner.play(effort=effort)
    return runner.round


def forecasts(seed: int, effort: float, index: int) -> tuple[Forecast, Forecast | None]:
    """For a random decision of one round, and for its call."""
    rng = Random(f"coach/{seed}/{index}")
    strangers = list(STRANGERS.values())
    seats: list[Entrant] = [rng.choice(strangers)]
    for _ in range(rng.randint(1, 3)):
        seats.append(rng.choice(LEVELS) if rng.random() < 0.5 else rng.choice(strangers))
    rng.shuffle(seats)
    finished = played(seats, rng.choice(PRESETS), rng, effort)
    winners = finished.outcome.winners if finished.outcome else []
    own = [each for each in decisions(parse_record(to_record([finished])), 0) if each.played]

    def forecast(decision: Decision, chance: float) -> Forecast:
        return Forecast(chance, 1 / len(winners) if decision.view.seat in winners else 0.0)

    picked = rng.choice(own)
    calls = (
        forecast(each, win_chance(each)) for each in own if each.played and each.played.do == "call"
    )
    return forecast(picked, evaluate(picked).win_chance), next(calls, None)


def binned(found: Sequence[Forecast]) -> list[list[Forecast]]:
    return [[f for f in found if min(BINS - 1, int(BINS * f.chance)) == n] for n in range(BINS)]


def calibration_error(found: Sequence[Forecast]) -> float:
    gaps = (abs(sum(f.chance - f.share for f in each)) for each in binned(found))
    return sum(gaps) / len(found)


def means(found: Sequence[Forecast]) -> dict[str, float]:
    chances, shares = zip(*found, strict=True)
    return {"count": len(found), "said": round(fmean(chances), 3), "won": round(fmean(shares), 3)}


def review_seconds(pythons: list[str], seed: int, index: int) -> list[float]:
    """The CPU time of `cabo review` on one four-player round, under each Python."""
    levels = ["casual", "casual", "steady", "steady"]
    record = to_record([played(levels, PRESETS[index % 2], Random(f"timed/{seed}/{index}"))])
    seconds = []
    with TemporaryDirectory() as folder:
        file = Path(folder, "round.json")
        file.write_text(json.dumps(record))
        for python in pythons:
            began = _spent_by_children()
            subprocess.run([python, "-m", "cabo", "review", file], check=True, capture_output=True)
            seconds.append(_spent_by_children() - began)
    return seconds


def _spent_by_children() -> float:
    return os.times().children_user + os.times().children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument(
        "--effort", type=float, default=0.25, help="of the experts' search; 1 takes thrice as long"
    )
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--against", metavar="PYTHON", help="one with another release, to time too")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        results = []
        one_round = partial(forecasts, args.seed, args.effort)
        for result in pool.map(one_round, range(args.decisions), chunksize=10):
            results.append(result)
            if len(results) % 100 == 0:
                error = calibration_error([picked for picked, _ in results])
                print(f"{len(results)} decisions: {error:.3f}", file=sys.stderr)
    pythons = [sys.executable, *filter(None, [args.against])]
    timed = [review_seconds(pythons, args.seed, index) for index in range(TIMED_ROUNDS)]
    seconds, *other = zip(*timed, strict=True)
    found = [picked for picked, _ in results]
    calls = [call for _, call in results if call]
    figures = {
        "decisions": len(found),
        "calibration_error": round(calibration_error(found), 4),
        "bins": [means(each) for each in binned(found) if each],
        "calls": means(calls) if calls else None,
        "review_seconds": {"median": round(median(seconds), 1), "max": round(max(seconds), 1)},
        "review_ratio": round(sum(seconds) / sum(other[0]), 2) if other else None,
        "expert_effort": args.effort,
        "compiled": compiled(),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
