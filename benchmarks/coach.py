"""Counts the coach's flags and their reasons, and times `cabo review` on four-player rounds.

The counted rounds are played at tables of two to four, seated at random from `novice`, `casual`
and the strangers. Half are `classic` or `piggyback`, and the rest share the other presets. With
`--against`, another release reviews the same records.
"""

import argparse
import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.strangers import STRANGERS
from cabo import make_rules
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import Samples, advance
from cabo.coach.review import annotate
from cabo.engine import compiled
from cabo.engine.rules import PRESETS
from cabo.record.format import parse_record, to_record
from cabo.words import english

PLAYERS: list[Entrant] = ["novice", "casual", *STRANGERS.values()]
NAMES = ("Ann", "Bo", "Cy", "Di")
MAIN = ("classic", "piggyback")
OTHERS = [name for name in PRESETS if name not in MAIN]
TIMED = ["casual", "casual", "steady", "steady"]

Written = dict[str, Any]


def played(seats: Sequence[Entrant], preset: str, rng: Random) -> Written:
    runner = RoundRunner(seats, make_rules(preset), rng)
    runner.play()
    return to_record([runner.round], NAMES[: len(seats)])


def counted(seed: int, index: int) -> Written:
    rng = Random(f"reasons/{seed}/{index}")
    preset = rng.choice(OTHERS if index % 2 else MAIN)
    return played(rng.choices(PLAYERS, k=rng.randint(2, 4)), preset, rng)


def suspects(written: Written) -> list[tuple[str | None, str]]:
    """For each loss that is put to the last deals, its reason if it is flagged, and the words."""
    record = parse_record(written)
    found: list[tuple[str | None, str]] = []
    for decision in decisions(record, 0):
        step, confirmed = advance(decision, None), False
        while isinstance(step, Samples):
            confirmed = step.confirmed
            step = advance(decision, step)
        if confirmed:
            note = annotate(decision, step, record.players)
            found.append((note.reason, english(note.remark.about)))
    return found


def reviewed(python: str, written: Written, *options: str) -> tuple[bytes, float]:
    """What `cabo review` prints under that Python, and the CPU time of all its processes."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "round.json")
        file.write_text(json.dumps(written))
        began = sum(os.times()[2:4])
        printed = subprocess.check_output([python, "-m", "cabo", "review", file, *options])
        return printed, sum(os.times()[2:4]) - began


def flags(python: str, written: Written) -> int:
    listing = json.loads(reviewed(python, written, "--json")[0])
    return sum(each["verdict"] != "good" for own in listing.values() for each in own)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--timed", type=int, default=10, help="the rounds to time")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", action="store_true", help="print each flagged move's words")
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    parser.add_argument("--against", metavar="PYTHON", help="one with another release")
    args = parser.parse_args()
    records = [counted(args.seed, index) for index in range(args.rounds)]
    with ProcessPoolExecutor(args.workers) as pool:
        found = [each for own in pool.map(suspects, records) for each in own]
    for reason, words in found if args.show else []:
        if reason:
            print(f"{reason}: {words}")
    reasons = Counter(reason for reason, _ in found if reason)
    timed = [
        played(TIMED, MAIN[n % 2], Random(f"timed/{args.seed}/{n}")) for n in range(args.timed)
    ]
    pythons = [sys.executable, *filter(None, [args.against])]
    rows = [[reviewed(python, each)[1] for python in pythons] for each in timed]
    figures: dict[str, Any] = {
        "rounds": args.rounds,
        "flagged": reasons.total(),
        "unexplained_or_too_small": len(found) - reasons.total(),
        "reasons": dict(reasons.most_common()),
        "review_seconds": round(median(row[0] for row in rows), 2) if rows else None,
        "compiled": compiled(),
    }
    if args.against and records:
        theirs = sum(flags(args.against, each) for each in records)
        figures["flags_ratio"] = round(reasons.total() / theirs, 2)
    if args.against and rows:
        figures["review_ratio"] = round(sum(r[0] for r in rows) / sum(r[1] for r in rows), 2)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
