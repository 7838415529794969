"""Chooses the daily deals, and writes src/cabo/table/modes/daily.json. Run it when bots change.

A deal is chosen if play decides it: from the player's seat `expert` wins, and `novice` loses with
a far worse hand. It must also last long enough to be played.
"""

import argparse
import json
import sys
from concurrent.futures import ProcessPoolExecutor
from itertools import count, islice
from pathlib import Path

from cabo.engine.round import Round
from cabo.protocol.options import Level, Options
from cabo.table.dealing import Dealer
from cabo.table.log.entries import Member
from cabo.table.modes.daily import setup_of
from cabo.table.modes.mode import Ordinary
from cabo.table.opening import FIRST_SEQ, open_in_mode
from cabo.table.running.runner import TableRunner
from cabo.table.table import Table

TARGET = Path(__file__).parents[1] / "src/cabo/table/modes/daily.json"
LEAST_GAP = 8
TURNS = range(4, 11)
CANDIDATES_AT_ONCE = 100


class _Unheard:
    """A table plays only while somebody is connected."""

    allowance = 0.0

    def send(self, message: object) -> None: ...

    def close(self, code: int) -> None: ...


def played(seed: int, level: Level) -> Round:
    """The deal at a real table, so that snaps race as they will, with a bot in the first seat."""
    dealer = Dealer()
    player = Member(0, "Player", "bot", level=level)
    opened = open_in_mode(Ordinary(), setup_of(seed), player, Options(), dealer)
    watcher = Member(len(opened.members), "Watcher", "person", "hash", sitting=False)
    opened.members.append(watcher)
    opened.host = opened.founder = watcher.id
    table, now = Table("", FIRST_SEQ, opened, 0.0), 0.0
    runner = TableRunner(table, dealer)
    runner.connect(_Unheard(), watcher, None, now)
    assert table.live
    while not table.live.round.over:
        for question in runner.bots.questions():
            runner.bots.answer(table, question, question.answer())
        if entry := runner.propose(now):
            runner.committed(entry, now)
        else:
            assert runner.wake_at is not None
            now = runner.wake_at
    return table.live.round


def par(seed: int) -> int | None:
    """The expert's total, if the deal is one to choose."""
    careless = played(seed, "novice").outcome
    assert careless
    if 0 in careless.winners or careless.totals[0] < LEAST_GAP:
        return None
    careful = played(seed, "expert")
    assert careful.outcome
    total = careful.outcome.totals[0]
    turns = sum(action.seat == 0 and action.do in ("draw", "take") for action in careful.actions)
    decided = 0 in careful.outcome.winners and careless.totals[0] - total >= LEAST_GAP
    return total if decided and turns in TURNS else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=732)
    args = parser.parse_args()
    chosen: list[tuple[int, int]] = []
    candidates = count(1)
    with ProcessPoolExecutor() as pool:
        while len(chosen) < args.days:
            seeds = list(islice(candidates, CANDIDATES_AT_ONCE))
            for seed, total in zip(seeds, pool.map(par, seeds), strict=True):
                if total is not None:
                    chosen.append((seed, total))
            print(f"{len(chosen)} of {seeds[-1]}", file=sys.stderr)
    TARGET.write_text(json.dumps(chosen[: args.days], separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
