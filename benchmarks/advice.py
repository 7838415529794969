"""Checks the coach's claims against how rounds really come out.

Each round is played at a table of two to four that mixes strangers with `casual`, `steady` and
`expert`, under either main preset, and the coach rates a few of its decisions, picked at random.
Their chances are compared with the result. Each flagged move and the coach's are then played out
on the true hands by the same players, with the rest of the deck shuffled afresh for each pair.
"""

import argparse
import json
import os
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from math import sqrt
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from msgspec.structs import replace

from benchmarks.strangers import STRANGERS
from cabo import Action, Bot, Event, Round, View, make_rules
from cabo.bots.kit.levels import bot_class
from cabo.bots.kit.runner import Entrant, RoundRunner
from cabo.coach.decisions import Decision, decision_points, decisions_at
from cabo.coach.evaluation import evaluate
from cabo.engine import compiled
from cabo.engine.referee import Referee
from cabo.engine.round import start
from cabo.record.format import parse_record, to_record
from cabo.record.replay import steps

LEVELS = ("casual", "steady", "expert")
PRESETS = ("classic", "piggyback")
BINS = 10
DECISIONS_A_ROUND = 6
PAIRS = 4


class Pair(NamedTuple):
    """A chance or a gain: what the coach said, and what came of it."""

    said: float
    real: float


def table(rng: Random) -> list[Entrant]:
    strangers = list(STRANGERS.values())
    seats: list[Entrant] = [rng.choice(strangers)]
    for _ in range(rng.randint(1, 3)):
        seats.append(rng.choice(LEVELS) if rng.random() < 0.5 else rng.choice(strangers))
    rng.shuffle(seats)
    return seats


def checked(seed: int, index: int) -> tuple[list[Pair], list[Pair]]:
    """One round's chances, and the gains of its flagged moves."""
    rng = Random(f"advice/{seed}/{index}")
    seats = table(rng)
    runner = RoundRunner(seats, make_rules(rng.choice(PRESETS)), rng)
    runner.play()
    record = parse_record(to_record([runner.round]))
    points = decision_points(record, 0)
    picked = sorted(rng.sample(range(len(points)), min(DECISIONS_A_ROUND, len(points))))
    chances, gains = [], []
    for decision in decisions_at(record, 0, [points[n] for n in picked]):
        found = evaluate(decision)
        chances.append(Pair(found.win_chance, share(runner.round, decision.seat)))
        if found.verdict != "good":
            position = next(islice(steps(record, 0), decision.action, None))
            real = fmean(gain(position, seats, decision, found.best, rng) for _ in range(PAIRS))
            gains.append(Pair(found.loss, real))
    return chances, gains


def share(finished: Round, seat: int) -> float:
    winners = finished.outcome.winners if finished.outcome else []
    return 1 / len(winners) if seat in winners else 0.0


def gain(
    position: Round, seats: list[Entrant], decision: Decision, best: Action | None, rng: Random
) -> float:
    shuffled, luck, shares = reshuffled(position, rng), rng.getrandbits(64), []
    for move in (decision.played, best):
        game, players = shuffled.copy(), list[Entrant](map(bot_class, seats))
        if move:
            game.apply(move)
        else:
            players[decision.seat] = forgoing(bot_class(seats[decision.seat]), decision)
        RoundRunner(players, game, Random(luck)).play()
        shares.append(share(game, decision.seat))
    return shares[1] - shares[0]


def reshuffled(position: Round, rng: Random) -> Round:
    """The position, with the cards that are still to be drawn in a new order."""
    referee, left = Referee(position), position.board().deck
    decks = [referee.deal.deck.copy(), *referee.reshuffles]
    drawn = len(decks[-1]) - left
    decks[-1][drawn:] = rng.sample(decks[-1][drawn:], left)
    deal = replace(referee.deal, deck=decks[0])
    game = start(position.rules, deal, decks[1:], rng.getrandbits(64))
    for action in position.actions:
        game.apply(action)
    return game


def forgoing(player: type[Bot], decision: Decision) -> type[Bot]:
    """The same player, who goes without the snap or the call that the decision was about."""

    def since(events: list[Event], *kinds: str) -> bool:
        return any(each.kind in kinds for each in events[len(decision.events) :])

    class Forgoing(player):  # type: ignore[valid-type,misc]
        def snap(self, view: View, events: list[Event]) -> Any:
            allowed = decision.optional_move == "call" or since(events, "discard", "replace")
            return super().snap(view, events) if allowed else None

        def calls_after_move(self, view: View, events: list[Event]) -> Any:
            allowed = decision.optional_move == "snap" or since(events, "draw", "take")
            return allowed and super().calls_after_move(view, events)

    return Forgoing


def binned(chances: Sequence[Pair]) -> list[list[Pair]]:
    bins = ([e for e in chances if min(BINS - 1, int(BINS * e.said)) == n] for n in range(BINS))
    return [each for each in bins if each]


def calibration_error(chances: Sequence[Pair]) -> float:
    return sum(abs(sum(e.said - e.real for e in each)) for each in binned(chances)) / len(chances)


def means(pairs: Sequence[Pair]) -> dict[str, float]:
    said, real = zip(*pairs, strict=True)
    return {"count": len(pairs), "said": round(fmean(said), 3), "real": round(fmean(real), 3)}


def real_share(rounds: list[list[Pair]]) -> dict[str, float]:
    """The share of the claimed gain that is real. A round's moves aren't independent."""
    said = sum(each.said for own in rounds for each in own)
    real = sum(each.real for own in rounds for each in own) / said
    error = sqrt(sum(sum(e.real - real * e.said for e in own) ** 2 for own in rounds)) / said
    return {"real_share": round(real, 2), "standard_error": round(error, 2)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    args = parser.parse_args()
    with ProcessPoolExecutor(args.workers) as pool:
        rounds = list(pool.map(partial(checked, args.seed), range(args.rounds), chunksize=10))
    chances = [each for own, _ in rounds for each in own]
    gains = [own for _, own in rounds if own]
    figures = {
        "rounds": args.rounds,
        "decisions": len(chances),
        "calibration_error": round(calibration_error(chances), 4),
        "bins": [means(each) for each in binned(chances)],
        "gain": means([e for own in gains for e in own]) | real_share(gains) if gains else None,
        "compiled": compiled(),
    }
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
