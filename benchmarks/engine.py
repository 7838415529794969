"""Random two-player play through the public API, beside OpenSpiel's crazy_eights.

A step lists the legal actions and applies one at random; starting each game is in the time too.
Each contender has a process of its own, and they take turns, so that all meet the same machine.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from random import Random
from statistics import median

import cabo
from cabo.engine import compiled

ROOT = Path(__file__).parents[1]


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


def steps_per_s(contender: str, seconds: float) -> float:
    if contender != "open_spiel" and compiled() != (contender == "compiled"):
        sys.exit(f"{cabo.__file__} is not the {contender} engine.")
    play = (open_spiel_games if contender == "open_spiel" else cabo_games)(Random(0))
    steps, began = 0, time.process_time()
    while (spent := time.process_time() - began) < seconds:
        steps += sum(play() for _ in range(50))
    return steps / spent


def measure(contender: str, path: Path, seconds: float) -> float:
    command = [sys.executable, "-m", "benchmarks.engine", f"--only={contender}"]
    env = {**os.environ, "PYTHONPATH": str(path)}
    return float(subprocess.check_output([*command, f"--seconds={seconds}"], env=env, cwd=ROOT))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1.0, help="of CPU time for each turn")
    parser.add_argument("--turns", type=int, default=5)
    parser.add_argument("--only", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.only:
        print(steps_per_s(args.only, args.seconds))
        return
    with tempfile.TemporaryDirectory() as scratch:
        built = Path(cabo.__file__).parents[1] if compiled() else Path(scratch)
        if not compiled():
            subprocess.run([sys.executable, ROOT / "hatch_build.py", built], check=True)
        paths = {"compiled": built, "pure": ROOT / "src", "open_spiel": ROOT / "src"}
        turns = [
            {name: measure(name, path, args.seconds) for name, path in paths.items()}
            for _ in range(args.turns)
        ]
    speed = {name: median(turn[name] for turn in turns) for name in paths}
    figures = {f"{name}_steps_per_s": round(each) for name, each in speed.items()}
    ratios = {
        f"{name}_ratio": round(speed[name] / speed["open_spiel"], 3) for name in list(paths)[:2]
    }
    print(json.dumps(figures | ratios))


if __name__ == "__main__":
    main()
