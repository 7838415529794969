"""Trains the expert's network against itself, its past selves and the population.

A run keeps its state in FOLDER. Stop it at any time, and give the same command to go on. The same
seed gives the same weights on one kind of processor, whether or not the run was stopped.
To play with them, copy FOLDER/weights.bin to src/cabo/bots/learned.
"""

import argparse
import copy
import gc
import sys
import time
from pathlib import Path
from random import Random
from typing import Any, Final

import torch

from tools.train.learning import Learner
from tools.train.models import Critic, Player
from tools.train.playing import Play
from tools.train.tables import Tables

_STEPS: Final = 64
# A stage starts at fresh tables and ends in a checkpoint, so a resumed run loses nothing.
_UPDATES_A_STAGE: Final = 30
_PAST_SELVES: Final = 12
# The choices over which the learner stops leaning on `steady`.
_WEANING: Final = 1e6


class Run:
    def __init__(self, seed: int) -> None:
        torch.manual_seed(seed)
        self.player, self.critic = Player(), Critic()
        self.learner = Learner(self.player, self.critic, seed)
        self.average = self.learner.average_player
        self.tables = Tables(Random(f"training/{seed}"))
        self.past_selves = [copy.deepcopy(self.player.state_dict())]
        self.seed, self.choices, self.seconds = seed, 0, 0.0

    def _parts(self) -> list[Any]:
        models = [self.player, self.critic, self.average, self.learner.average_critic]
        return [*models, *self.learner.optimisers]

    def save(self, file: Path) -> None:
        parts = [part.state_dict() for part in self._parts()]
        torch.save((parts, self.past_selves, self.choices, self.seconds), file.with_suffix(".new"))
        file.with_suffix(".new").replace(file)

    def load(self, file: Path) -> None:
        parts, self.past_selves, self.choices, self.seconds = torch.load(file)
        for part, saved in zip(self._parts(), parts, strict=True):
            part.load_state_dict(saved)

    def stage(self, goal: float, rate: float) -> str:
        began, playing = time.process_time(), 0.0
        rng = self.tables.rng = Random(f"training/{self.seed}/{self.choices}")
        self.learner.reseed(rng.getrandbits(64))
        play = Play(self.tables, self.player, self.learner.average_critic, rng.getrandbits(64))
        for _ in range(_UPDATES_A_STAGE):
            play.past_self.load_state_dict(rng.choice(self.past_selves))
            left = max(0.0, 1 - self.choices / goal)
            playing -= time.process_time()
            steps = play.gather(
                _STEPS, 0.004 + 0.006 * left, 0.1 * max(0.0, 1 - self.choices / _WEANING)
            )
            playing += time.process_time()
            errors = self.learner.learn(steps, rate * (0.02 + min(1.0, 1.25 * left)))
            self.choices += sum(len(step.keys) for step in steps)
        self.past_selves = [*self.past_selves, copy.deepcopy(self.average.state_dict())]
        if len(self.past_selves) > _PAST_SELVES:
            del self.past_selves[rng.randrange(_PAST_SELVES // 2)]
        spent = time.process_time() - began
        self.seconds += spent
        return (
            f"{self.choices / 1e6:.1f} million choices in {self.seconds:.0f} s of CPU time, "
            f"{playing / spent:.0%} of it playing. Errors: player {errors[0]:.4f}, "
            f"critic {errors[1]:.4f}, reader {errors[2]:.3f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/tool train", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--millions", type=float, default=50, help="of choices to learn from")
    parser.add_argument("--rate", type=float, default=0.003, help="the learning rate at first")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    torch.set_num_threads(1)
    # The tables make no cycles, and collecting would take a tenth of the time.
    gc.set_threshold(1_000_000)
    args.folder.mkdir(parents=True, exist_ok=True)
    run, checkpoint = Run(args.seed), args.folder / "checkpoint.pt"
    if checkpoint.exists():
        run.load(checkpoint)
    while run.choices < 1e6 * args.millions:
        print(run.stage(1e6 * args.millions, args.rate), file=sys.stderr)
        run.save(checkpoint)
        (args.folder / "weights.bin").write_bytes(run.average.stored())


if __name__ == "__main__":
    main()
