"""How each level fares against the one below, and against a heuristic that is new to them.

Budgets are counts of rollouts, so the shares are the same on any machine.
"""

import argparse
import json
import sys

import msgspec

from cabo import make_rules
from cabo.bots.arena import play_deals, report
from cabo.engine import compiled

RIVAL = "benchmarks.rival:Threshold"
# The seats, and the deals that bring the interval within two points where that is asked for.
CONTESTS = {
    "casual_v_novice": (["casual", "novice"], 1300),
    "steady_v_casual": (["steady", "casual"], 1300),
    "expert_v_steady": (["expert", "steady"], 1200),
    "expert_v_3_steady": (["expert", "steady", "steady", "steady"], 200),
    "steady_v_rival": (["steady", RIVAL], 1300),
    "expert_v_rival": (["expert", RIVAL], 200),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", nargs="+", default=["classic", "piggyback"])
    parser.add_argument("--contests", nargs="+", choices=CONTESTS, default=list(CONTESTS))
    parser.add_argument("--deals", type=int, help="for every contest, in place of its own number")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int)
    args = parser.parse_args()
    figures: dict[str, object] = {"compiled": compiled()}
    for rules in args.rules:
        for name in args.contests:
            bots, deals = CONTESTS[name]
            played = play_deals(
                bots, make_rules(rules), args.deals or deals, args.seed, args.workers
            )
            found = report(bots, list(played))
            if found.fault:
                sys.exit(f"{found.fault.bot}: {found.fault.error}")
            figure = msgspec.to_builtins(found.bots[0]) | {
                "deals": found.deals,
                "capped": found.capped,
            }
            figures[f"{rules}/{name}"] = figure
            print(rules, name, figure, file=sys.stderr)
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
