"""How each level fares against the one below, and how `expert` and `steady` fare against strangers.

With --release, `expert` meets that release's. The shares are the same on any machine.
"""

import argparse
import json
import sys
from functools import partial
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, stdev

import msgspec

from benchmarks.mixtures import mixture
from benchmarks.release import Duel, duel, summary
from benchmarks.strangers import STRANGERS
from cabo import Rules, make_rules
from cabo.bots.kit.arena import DealResult, play_deals, report
from cabo.cores import usable_cores, worker_pool
from cabo.engine import compiled

STYLES = {name: f"{style.__module__}:{style.__name__}" for name, style in STRANGERS.items()}
# The seats, and the deals that bring the interval within two points where that is asked for.
LEVELS = {
    "casual_v_novice": (["casual", "novice"], 1300),
    "steady_v_casual": (["steady", "casual"], 1300),
    "expert_v_steady": (["expert", "steady"], 1000),
    "expert_v_3_steady": (["expert", "steady", "steady", "steady"], 200),
    "steady_v_rival": (["steady", STYLES["threshold"]], 1300),
    "expert_v_rival": (["expert", STYLES["threshold"]], 200),
}
# The strangers at each table, and the deals for each table.
STRANGE = {"strangers": (1, 150), "3_strangers": (3, 25)}
CONTESTS = [*STRANGE, *LEVELS]
# The deals against a release, by the number of seats, and for each mixture of house rules.
DUELS = {2: 1000, 4: 200, 6: 100}
MIXTURES, MIXTURE_DUELS = 50, 40


def played(
    bots: list[str], rules: str, deals: int, seed: int, args: argparse.Namespace
) -> list[DealResult]:
    dealt = play_deals(bots, make_rules(rules), deals, seed, args.workers)
    results = list(dealt)
    if fault := results[-1].fault:
        sys.exit(f"{fault.bot}: {fault.error}")
    return results


def against_a_level(rules: str, name: str, args: argparse.Namespace) -> dict[str, object]:
    bots, deals = LEVELS[name]
    found = report(bots, played(bots, rules, args.deals or deals, args.seed, args))
    standing: dict[str, object] = msgspec.to_builtins(found.bots[0])
    return standing | {"deals": found.deals, "capped": found.capped}


def against_strangers(rules: str, name: str, args: argparse.Namespace) -> dict[str, object]:
    """Each style has deals of its own. At a bigger table, the styles after it join in."""
    rivals, deals = STRANGE[name]
    order = [*STYLES, *STYLES]
    tables = {}
    for index in range(len(STYLES)):
        names, seed = order[index : index + rivals], args.seed * len(STYLES) + index
        expert, steady = (
            played([level, *map(STYLES.__getitem__, names)], rules, args.deals or deals, seed, args)
            for level in ("expert", "steady")
        )
        pairs = zip(expert, steady, strict=True)
        tables["+".join(names)] = [(one.shares[0], other.shares[0]) for one, other in pairs]
    pooled = compared([pair for pairs in tables.values() for pair in pairs])
    return pooled | {"styles": {names: compared(pairs) for names, pairs in tables.items()}}


def compared(shares: list[tuple[float, float]]) -> dict[str, object]:
    """From the two bots' shares of each deal. The interval is that of the lead, at 95%."""
    leads = [expert - steady for expert, steady in shares]
    lead, reach = fmean(leads), 1.96 * stdev(leads) / sqrt(len(leads))
    return {
        "expert": round(fmean(expert for expert, _ in shares), 4),
        "steady": round(fmean(steady for _, steady in shares), 4),
        "lead": round(lead, 4),
        "interval": (round(lead - reach, 4), round(lead + reach, 4)),
        "deals": len(shares),
    }


def duels(rules: Rules, seats: int, deals: int, name: str, args: argparse.Namespace) -> list[Duel]:
    seeds = [f"{args.seed}/{name}/{deal}" for deal in range(args.deals or deals)]
    with worker_pool(args.workers or usable_cores()) as pool:
        return list(pool.map(partial(duel, args.release, rules, seats), seeds))


def against_release(name: str, args: argparse.Namespace) -> dict[str, object]:
    """`name` is a preset, which is played at each size of table, or else `mixtures`."""
    if name != "mixtures":
        rules = make_rules(name)
        return {str(n): summary(duels(rules, n, DUELS[n], name, args)) for n in args.seats}
    tables = []
    for index in range(MIXTURES):
        rng = Random(f"measuring/{args.seed}/{index}")
        seats = rng.choice(args.seats)
        tables.append(duels(mixture(rng, seats), seats, MIXTURE_DUELS, str(index), args))
    each = [summary(table) for table in tables]
    return summary([one for table in tables for one in table]) | {"each": each}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["classic", "piggyback"])
    parser.add_argument("--contests", nargs="+", choices=CONTESTS, default=CONTESTS)
    parser.add_argument("--deals", type=int, help="for every table, in place of its own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    parser.add_argument(
        "--release",
        type=Path,
        metavar="DIR",
        help="in place of the contests, meet the expert of the `cabo` package in DIR, which "
        "`python hatch_build.py DIR` makes in that release's checkout. --rules may name `mixtures`",
    )
    parser.add_argument("--seats", nargs="+", type=int, choices=DUELS, default=list(DUELS))
    args = parser.parse_args()
    if args.release and not (args.release / "cabo").is_dir():
        parser.error(f"{args.release} has no folder `cabo`")
    figures: dict[str, object] = {"compiled": compiled()}
    for rules in args.rules:
        if args.release:
            figures[f"{rules}/release"] = figure = against_release(rules, args)
            print(rules, figure, file=sys.stderr)
        for name in [] if args.release else args.contests:
            measure = against_strangers if name in STRANGE else against_a_level
            figures[f"{rules}/{name}"] = figure = measure(rules, name, args)
            print(rules, name, figure, file=sys.stderr)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
