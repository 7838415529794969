"""Tunes the heuristic's numbers by an evolution strategy, and writes them to styles.json.

    scripts/tool tune classic/2 piggyback/4/expert --generations 30

For `steady`, candidates meet a field of styles scattered about the current one, among them some
that call by their own total, call late or go by points alone, so that what is learnt doesn't hang
on one opponent. A key that ends in `/expert` has the numbers that the expert imagines itself
playing by. Its candidates meet the population.
"""

import argparse
import json
import math
from collections.abc import Iterator
from pathlib import Path
from random import Random

from cabo import Round, make_rules
from cabo.bots.belief.habits import Habits
from cabo.bots.belief.population import KINDS, population
from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.imagine import world_of
from cabo.bots.knowledge.world import World
from cabo.bots.search.rollout import MAX_TURNS, play_on, win_share
from cabo.engine.referee import Referee

BOTS = Path(__file__).parents[1] / "src/cabo/bots"
STYLES = BOTS / "heuristic/styles.json"
# Tuning deals start here, far from those that strength is reported on.
FIRST_SEED = 10**12
PAIRS = 16
# Numbers that multiply points move in smaller steps than those that are points.
FACTORS = ("race", "feeding", "gift", "_share", "spite", "_rest", "_caller", "_total", "_worst")

Numbers = dict[str, float]


def step(name: str) -> float:
    return 0.15 if name.endswith(FACTORS) else 0.8


def clamped(numbers: Numbers) -> Numbers:
    """Bounds the numbers, or tuning learns to bluff by throwing good cards away."""
    kept = {
        name: x if name.startswith(("lead", "pair")) else max(0.0, x) for name, x in numbers.items()
    }
    return kept | {"keeping": max(-1.0, min(1.0, numbers["keeping"]))}


def rival_styles(numbers: Numbers, rng: Random) -> list[Numbers]:
    # Ignores the rivals' cards, and calls on any hand up to a total of its own.
    total = rng.uniform(4, 10)
    by_total = {name: 0.0 for name in numbers if name.startswith("lead")}
    by_total |= {"lead": -20 * total, "lead_total": 20, "lead_unknown": 20, "limit_doubt": 1}
    # Goes by points, with little thought for pairs, rivals or unknown cards.
    plain = dict.fromkeys(("feeding", "feeding_card", "arming", "gift", "pair", "keeping"), 0.0)
    plain |= {"curiosity": rng.uniform(2, 7), "taking": 1, "taking_share": 1, "swap_doubt": 1}
    habits = [{}, {}, {"lead": numbers["lead"] + 3}, by_total, plain, by_total | plain]
    return [
        {name: value + rng.gauss(0, step(name) / 2) for name, value in (numbers | habit).items()}
        for habit in habits
    ]


def deal(key: str, seed: int) -> World:
    preset, players = key.split("/")[0], players_of(key)
    dealt = Round.deal(make_rules(preset), players, first=seed % players, seed=seed)
    return world_of(Referee(dealt).fork())


def players_of(key: str) -> int:
    return int(key.split("/")[1])


def sample_players(key: str, rng: Random, count: int) -> list[Habits]:
    """Fresh members of the population, with each kind as common as the expert expects it to be."""
    styles, table = json.loads(STYLES.read_text()), key.removesuffix("/expert")
    kinds = population(
        styles[table], styles.get(f"{table}/expert", styles[table]), rng.getrandbits(32)
    )
    shares = [kind.share for kind in KINDS.values()]
    return [rng.choice(members) for members in rng.choices(kinds, shares, k=count)]


def tables(
    key: str, rng: Random, rounds: int, sampled: int
) -> Iterator[tuple[World, list[Habits], FastRandom]]:
    """Deals, each with its players and its luck. Fresh players are drawn every `sampled` deals."""
    for count, seed in enumerate(range(FIRST_SEED, FIRST_SEED + rounds)):
        if count % sampled == 0:
            people = sample_players(key, rng, sampled)
        yield deal(key, seed), rng.choices(people, k=players_of(key)), FastRandom(seed * 48271)


def strength(numbers: Numbers, games: list[tuple[World, list[Habits], int]]) -> float:
    player, won = Habits(Style(**numbers), {}), 0.0
    for dealt, rivals, luck in games:
        world = dealt.copy()
        play_on(world, [player, *rivals], FastRandom(luck), MAX_TURNS)
        won += win_share(world, 0)
    return won / len(games)


def tune(key: str, numbers: Numbers, generations: int, rounds: int, rng: Random) -> Numbers:
    weights = [math.log(PAIRS + 0.5) - math.log(place + 1) for place in range(PAIRS)]
    history = []
    for _ in range(generations):
        rivals = [Habits(Style(**each), {}) for each in rival_styles(numbers, rng)]
        if key.endswith("/expert"):
            rivals = sample_players(key, rng, rounds)
        games = [
            (deal(key, seed), rng.choices(rivals, k=players_of(key) - 1), rng.getrandbits(32))
            for seed in (FIRST_SEED + rng.getrandbits(40) for _ in range(rounds))
        ]
        nudges = [{name: rng.gauss(0, step(name)) for name in numbers} for _ in range(PAIRS)]
        tried = [
            {name: value + sign * nudge[name] for name, value in numbers.items()}
            for nudge in nudges
            for sign in (1, -1)
        ]
        best = sorted(tried, key=lambda each: -strength(each, games))[:PAIRS]
        numbers = clamped(mean(best, weights))
        history.append(numbers)
    settled = history[generations * 2 // 3 :]
    return {name: round(value, 2) for name, value in mean(settled, [1.0] * len(settled)).items()}


def mean(styles: list[Numbers], weights: list[float]) -> Numbers:
    pairs = list(zip(styles, weights, strict=True))
    return {name: sum(s[name] * w for s, w in pairs) / sum(weights) for name in styles[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="+", metavar="PRESET/PLAYERS[/expert]")
    parser.add_argument("--generations", type=int, default=30)
    parser.add_argument("--rounds", type=int, default=600, help="for each candidate")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    shares = {}
    for key in args.keys:
        rng = Random(f"{args.seed}/{key}")
        # The expert numbers always start from `steady`'s, so that a run repeats.
        old = json.loads(STYLES.read_text())[key.removesuffix("/expert")]
        new = tune(key, old, args.generations, args.rounds, rng)
        rivals = (
            sample_players(key, rng, 1000)
            if key.endswith("/expert")
            else [Habits(Style(**old), {})]
        )
        games = [
            (deal(key, FIRST_SEED + n), rng.choices(rivals, k=players_of(key) - 1), n)
            for n in range(10_000)
        ]
        shares[key] = {"old": round(strength(old, games), 3), "new": round(strength(new, games), 3)}
        styles = json.loads(STYLES.read_text()) | {key: new}
        lines = [f'  "{name}": {json.dumps(numbers)}' for name, numbers in styles.items()]
        STYLES.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    print(json.dumps({"win_share": shares}))


if __name__ == "__main__":
    main()
