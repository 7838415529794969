"""Counts the observations that each kind of player produces, to tell the kinds apart by.

Run it after any change to the heuristic, the population or the observations:

    scripts/tool observe classic/2 piggyback/4
"""

import argparse
import json
from collections import Counter, defaultdict
from math import log
from pathlib import Path
from random import Random

from cabo import Round, make_rules
from cabo.bots.belief.observations import observations
from cabo.bots.belief.population import KINDS, population
from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.styles import tuned_numbers
from cabo.bots.knowledge.imagine import world_of
from cabo.bots.knowledge.world import NOWHERE
from cabo.bots.search.rollout import MAX_TURNS, play_on
from cabo.engine.referee import Referee
from cabo.engine.state import NOBODY

BOTS = Path(__file__).parents[1] / "src/cabo/bots"
# Its deals start here, far from those that strength is reported on.
FIRST_SEED = 10**12
SAMPLED_PLAYERS = 500
# A kind's odds lean this far towards everyone's, so that no one action rules a kind out.
LEAN = 0.06
# An observation that was seen less often than this says nothing.
RARE = 20


def counted(key: str, hands: int) -> list[Counter[str]]:
    counts: list[Counter[str]] = [Counter() for _ in KINDS]
    rules, players = make_rules(key.partition("/")[0]), int(key.partition("/")[2])
    numbers, rng = tuned_numbers(), Random(f"signs/{key}")
    shares, expert = [kind.share for kind in KINDS.values()], numbers.get(f"{key}/expert")
    for seed in range(FIRST_SEED, FIRST_SEED + hands // players):
        if seed % SAMPLED_PLAYERS == 0:
            kinds = population(numbers[key], expert or numbers[key], rng.getrandbits(32))
            people = [rng.choice(each) for each in rng.choices(kinds, shares, k=SAMPLED_PLAYERS)]
        dealt = Round.deal(rules, players, first=seed % players, seed=seed)
        world, seats = world_of(Referee(dealt).fork()), rng.choices(people, k=players)
        events = world.state.log = []
        if play_on(world, seats, FastRandom(seed * 48271), MAX_TURNS):
            world.play(NOBODY, "reveal", NOWHERE)
        given = observations(rules, players, events)
        for habits, own in zip(seats, given, strict=True):
            counts[habits.kind].update(own)
    return counts


def odds(counts: list[Counter[str]]) -> dict[str, list[int]]:
    """For each observation and kind: the log of its odds over everyone's, in tenths."""
    everyone = sum(counts, Counter[str]())
    situations = defaultdict(list)
    for key in sorted(everyone):
        situations[key.partition(":")[0]].append(key)
    found = {}
    for keys in situations.values():
        for key in keys:
            usual = everyone[key] / sum(everyone[other] for other in keys)
            own = [(n[key] + 2 * usual) / (sum(n[other] for other in keys) + 2) for n in counts]
            if everyone[key] >= RARE:
                found[key] = [round(10 * log(LEAN + (1 - LEAN) * each / usual)) for each in own]
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("keys", nargs="+", metavar="PRESET/PLAYERS")
    parser.add_argument("--hands", type=int, default=30_000)
    args = parser.parse_args()
    sizes = {}
    for key in args.keys:
        found = odds(counted(key, args.hands))
        path = BOTS / "belief/observation_odds" / f"{key.replace('/', '-')}.json"
        path.write_text(json.dumps(found, separators=(",", ":")) + "\n")
        sizes[key] = len(found)
    print(json.dumps({"observations": sizes}))


if __name__ == "__main__":
    main()
