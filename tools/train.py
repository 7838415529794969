"""Fits the expert's value networks to rounds between members of the population.

Run it after any change to the heuristic or to the population:

    scripts/tool train classic/2 piggyback/4
"""

import argparse
import json
from array import array
from random import Random
from typing import Any

import numpy as np

from cabo.bots.belief.population import expert_habits
from cabo.bots.search.network import FEATURES, features
from cabo.bots.search.rollout import play_on, win_share
from tools.tune import BOTS, players_of, tables

# A multiple of four, as the network reads them.
HIDDEN = 20
BATCH = 512
# The features kept for a hand. Shorter lists are padded with one whose weights stay zero.
WIDTH = 24
PADDING = [FEATURES] * WIDTH
# The share of rounds in which one seat has the expert's habits, as in every search.
WITH_EXPERT = 0.7
SAMPLED_PLAYERS = 2000

Array = np.ndarray[Any, Any]


def self_play(key: str, rounds: int) -> tuple[Array, Array]:
    """Each seat's features at some of the turns, and its share of that round's win."""
    players, rng = players_of(key), Random(key)
    seen, results = array("H"), array("f")
    for world, seats, random in tables(key, rng, rounds, SAMPLED_PLAYERS):
        positions = 0
        if rng.random() < WITH_EXPERT:
            seats[0] = expert_habits(world.state.book.rules, players)
        while not play_on(world, seats, random, 1 + random.below(2 * players)):
            positions += 1
            for active in features(world, seats):
                seen.extend((active + PADDING)[:WIDTH])
        results.extend([win_share(world, seat) for seat in range(players)] * positions)
    return np.array(seen).reshape(-1, players, WIDTH), np.array(results).reshape(-1, players)


def forward(weights: Array, active: Array) -> tuple[Array, Array, Array]:
    """The inputs, the hidden layer and the chances. The last row of `weights` is the output's."""
    hands = active.reshape(-1, WIDTH)
    cells = (np.arange(len(hands))[:, None] * (FEATURES + 1) + hands).ravel()
    counts = np.bincount(cells, minlength=len(hands) * (FEATURES + 1))
    inputs = counts.reshape(len(hands), -1)[:, :FEATURES].astype(np.float32)
    hidden = np.maximum(inputs @ weights[:-1], 0)
    odds = np.exp(hidden @ weights[-1]).reshape(active.shape[:2])
    return inputs, hidden, odds / odds.sum(axis=1, keepdims=True)


def fit(active: Array, won: Array, epochs: int) -> Array:
    """Adam on the cross-entropy, with a rate that falls to nothing."""
    rng = np.random.default_rng(0)
    weights = rng.normal(0.02, 0.05, (FEATURES + 1, HIDDEN)).astype(np.float32)
    weights[-1] = np.resize([0.5, -0.5], HIDDEN)
    speed, size = np.zeros_like(weights), np.zeros_like(weights)
    steps = epochs * len(won) // BATCH
    for step in range(1, steps + 1):
        batch = rng.integers(len(won), size=BATCH)
        inputs, hidden, chances = forward(weights, active[batch])
        error = (chances - won[batch]).ravel() / BATCH
        slope = np.vstack(
            [inputs.T @ (np.outer(error, weights[-1]) * (hidden > 0)), error @ hidden]
        )
        slope += 2e-5 * weights
        speed += 0.1 * (slope - speed)
        size += max(0.002, 1 / step) * (slope**2 - size)
        weights -= 0.006 * (1 - step / steps) * speed / (np.sqrt(size) + 1e-8)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="+", metavar="PRESET/PLAYERS")
    parser.add_argument("--rounds", type=int, default=400_000)
    parser.add_argument("--epochs", type=int, default=3)
    args = parser.parse_args()
    losses = {}
    for key in args.keys:
        active, won = self_play(key, args.rounds)
        held_out = len(won) // 50
        weights = fit(active[held_out:], won[held_out:], args.epochs)
        chances = forward(weights, active[:held_out])[2]
        losses[key] = round(float(-(won[:held_out] * np.log(chances)).sum() / held_out), 4)
        path = BOTS / "search/networks" / f"{key.replace('/', '-')}.json"
        rows = [[round(weight, 3) for weight in row] for row in weights.tolist()]
        path.write_text(json.dumps(rows, separators=(",", ":")) + "\n")
    print(json.dumps({"held_out_cross_entropy": losses}))


if __name__ == "__main__":
    main()
