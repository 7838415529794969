"""Random two-player play through the public API, beside OpenSpiel's crazy_eights.

A step lists the legal actions and applies one at random; starting each game is in the time too.
Each contender has a process of its own. They take many short turns, so that all meet the same
machine, and the median turn is reported.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

import cabo
from cabo.engine import compiled

ROOT = Path(__file__).parents[1]
TURN_S = 0.02


def cabo_games(rng: Random) -> Callable[[], int]:
    def play() -> int:
        state, steps = cabo.Round.deal("classic", 2, seed=rng.getrandbits(32)), 0
        while not state.over:
            state.apply(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def open_spiel_games(rng: Random) -> Callable[[], int]:
    """Its chance nodes, which deal one card each, count as steps. A Cabo deal counts as none."""
    game = import_module("pyspiel").load_game("crazy_eights", {"players": 2})

    def play() -> int:
        state, steps = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
            steps += 1
        return steps

    return play


def serve(contender: str) -> None:
    """Plays one short turn for each line read, and prints its steps a second."""
    if contender != "open_spiel" and compiled() != (contender == "compiled"):
        sys.exit(f"{cabo.__file__} is not the {contender} engine.")
    play = (open_spiel_games if contender == "open_spiel" else cabo_games)(Random(0))
    for _ in sys.stdin:
        steps, began = 0, time.process_time()
        while (spent := time.process_time() - began) < TURN_S:
            steps += sum(play() for _ in range(20))
        print(steps / spent, flush=True)


def start(contender: str, path: Path) -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-m", "benchmarks.engine", f"--serve={contender}"],
        env={**os.environ, "PYTHONPATH": str(path)},
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def take_turn(process: "subprocess.Popen[str]") -> float:
    assert process.stdin and process.stdout
    print(file=process.stdin, flush=True)
    return float(process.stdout.readline())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--turns", type=int, default=150, help="for each contender")
    parser.add_argument("--serve", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.serve:
        serve(args.serve)
        return
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as stack:
        built = Path(cabo.__file__).parents[1] if compiled() else Path(scratch)
        if not compiled():
            subprocess.run([sys.executable, ROOT / "hatch_build.py", built], check=True)
        paths = {"compiled": built, "pure": ROOT / "src", "open_spiel": ROOT / "src"}
        running = {name: stack.enter_context(start(name, path)) for name, path in paths.items()}
        turns = [{name: take_turn(running[name]) for name in paths} for _ in range(args.turns)]
    speed = {name: median(turn[name] for turn in turns) for name in paths}
    figures = {f"{name}_steps_per_s": round(each) for name, each in speed.items()}
    ratios = {
        f"{name}_ratio": round(speed[name] / speed["open_spiel"], 3) for name in list(paths)[:2]
    }
    print(json.dumps(figures | ratios))


if __name__ == "__main__":
    main()
