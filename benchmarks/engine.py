"""How fast the engine plays rounds as people play them, compiled and uncompiled.

`casual` bots, which forget cards and sometimes snap wrongly, first play rounds of every preset at
tables of two to five. Only the replay of those rounds is timed, so no bot's thinking is in it. A
step lists the mover's legal actions, applies one, and reads the mover's view and events. Setting
each round up and scoring it are in the time too.

Each build has a process of its own. They take turns, so that both meet the same machine, and the
median turn is reported.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from itertools import cycle, islice, product
from pathlib import Path
from random import Random
from statistics import median

import cabo
from cabo.bots.kit.arena import play_round
from cabo.engine import compiled
from cabo.engine.referee import Referee
from cabo.engine.round import start
from cabo.engine.rules import PRESETS

ROOT = Path(__file__).parents[1]


def played_rounds(count: int) -> list[cabo.Round]:
    rng = Random(0)
    tables = islice(cycle(product(range(2, 6), PRESETS.values())), count)
    return [play_round(["casual"] * players, rules, rng) for players, rules in tables]


def replay(played: cabo.Round) -> None:
    referee = Referee(played)
    again = start(played.rules, referee.deal, referee.reshuffles)
    for action in played.actions:
        again.legal_actions(action.seat)
        again.apply(action)
        if action.seat is not None:
            again.view(action.seat)
        again.events(action.seat)
    if again.outcome is None:
        sys.exit("A round was not played to its end.")


def serve(build: str, count: int) -> None:
    """Replays all the rounds for each line read, and prints what it measured."""
    if compiled() != (build == "compiled"):
        sys.exit(f"{cabo.__file__} is not the {build} engine.")
    rounds = played_rounds(count)
    steps = sum(len(played.actions) for played in rounds)
    misses = sum(event.kind == "miss" for played in rounds for event in played.events())
    for _ in sys.stdin:
        began = time.process_time()
        for played in rounds:
            replay(played)
        print(json.dumps([time.process_time() - began, steps, misses]), flush=True)


def start_worker(build: str, path: Path, count: int) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", "benchmarks.engine", f"--serve={build}", f"--rounds={count}"],
        env={**os.environ, "PYTHONPATH": str(path)},
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def take_turn(worker: "subprocess.Popen[str]") -> list[float]:
    assert worker.stdin and worker.stdout
    print(file=worker.stdin, flush=True)
    measured: list[float] = json.loads(worker.stdout.readline())
    return measured


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="replayed in each turn")
    parser.add_argument("--turns", type=int, default=30, help="for each build")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(args.serve, args.rounds)
        return
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        built = Path(cabo.__file__).parents[1] if compiled() else Path(scratch)
        if not compiled():
            subprocess.run([sys.executable, ROOT / "hatch_build.py", built], check=True)
        workers = {
            build: stack.enter_context(start_worker(build, path, args.rounds))
            for build, path in {"compiled": built, "pure": ROOT / "src"}.items()
        }
        turns = [{build: take_turn(workers[build]) for build in workers} for _ in range(args.turns)]
    _, steps, misses = turns[0]["compiled"]
    figures = {
        f"{build}_steps_per_s": round(steps / median(turn[build][0] for turn in turns))
        for build in workers
    }
    rounds = {
        "steps_per_round": round(steps / args.rounds),
        "wrong_snap_share": round(misses / steps, 3),
    }
    print(json.dumps(figures | rounds))


if __name__ == "__main__":
    main()
