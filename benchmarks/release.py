"""Today's `expert` against another release's, which thinks in a process of its own."""

import os
import subprocess
import sys
from functools import cache
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, quantiles, stdev
from typing import NamedTuple

import msgspec

import cabo
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.engine import compiled


@cache
def _process(source: Path) -> "subprocess.Popen[bytes]":
    command = [sys.executable, Path(__file__).with_name("release_player.py"), "--answer"]
    # With no folder of the script's on its path, benchmarks/site.py can't shadow Python's own.
    env = os.environ | {"PYTHONPATH": str(source), "PYTHONSAFEPATH": "1"}
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env)  # type: ignore[arg-type]


class Duel(NamedTuple):
    """One deal: today's share of it, and the CPU time of each side's moves."""

    share: float
    today_ms: list[float]
    release_ms: list[float]
    compiled_alike: bool


def duel(source: Path, rules: cabo.Rules, seats: int, seed: str) -> Duel:
    """The two take alternate seats, and then change places. `source` holds the release's `cabo`."""
    today_ms: list[float] = []
    release_ms: list[float] = []
    builds = {compiled()}

    class Released(cabo.Steady):
        """It snaps as `steady` does, as every release's expert has."""

        def __init__(self) -> None:
            self.seed = self.random.getrandbits(64)

        def asked(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action | None:
            process = _process(source)
            assert process.stdin and process.stdout
            process.stdin.write(msgspec.json.encode((view, events, self.seed)) + b"\n")
            process.stdin.flush()
            answer = process.stdout.readline()
            action, ms, built = msgspec.json.decode(
                answer, type=tuple[cabo.Action | None, float, bool]
            )
            builds.add(built)
            if view.board.actor == view.seat:
                release_ms.append(ms)
            return action

        def move(self, view: cabo.View, events: list[cabo.Event]) -> cabo.Action:
            action = self.asked(view, events)
            assert action
            return action

        def calls_after_move(self, view: cabo.View, events: list[cabo.Event]) -> bool:
            return self.asked(view, events) == cabo.Action("call", view.seat)

    share = 0.0
    for side in (0, 1):
        bots: list[Entrant] = ["expert" if n % 2 == side else Released for n in range(seats)]
        runner = RoundRunner(bots, rules, Random(f"release/{seed}"))
        runner.play()
        assert runner.round.outcome, "the round never ended"
        share += fmean(seat % 2 == side for seat in runner.round.outcome.winners) / 2
        today_ms += [ms for times in runner.think_ms[side::2] for ms in times]
    return Duel(share, today_ms, release_ms, len(builds) == 1)


def summary(duels: list[Duel]) -> dict[str, object]:
    """An even match is a share of 0.5 at any table. The interval is at 95%, over deals."""
    shares = [each.share for each in duels]
    # A win and a loss are added, so that a few like deals aren't certain.
    reach = 1.96 * stdev([*shares, 0, 1]) / sqrt(len(shares) + 2)
    today = [ms for each in duels for ms in each.today_ms]
    release = [ms for each in duels for ms in each.release_ms]
    return {
        "win_share": round(fmean(shares), 4),
        "interval": [round(min(1, max(0, fmean(shares) + way * reach)), 4) for way in (-1, 1)],
        "deals": len(duels),
        "mean_ms": round(fmean(today), 2),
        "p95_ms": round(quantiles(today, n=20)[-1], 2),
        "release_mean_ms": round(fmean(release), 2),
        "compiled_alike": all(each.compiled_alike for each in duels),
    }
