"""Times what users touch, at a usual size and at ten times that. Linux only."""

import argparse
import asyncio
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.everyday import commands, library, routes, screens
from benchmarks.everyday.stopwatch import Stopwatch
from cabo.engine import compiled

GROUPS = {
    "commands": commands.measure,
    "library": library.measure,
    "routes": routes.measure,
    "screens": screens.measure_on_server,
    "site": screens.measure_on_site,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench everyday", description=__doc__)
    parser.add_argument("--group", nargs="+", choices=GROUPS, default=GROUPS)
    parser.add_argument("--only", default="", metavar="TEXT", help="the lines whose names have it")
    args = parser.parse_args()
    figures: dict[str, object] = {"compiled": compiled()}
    for group in args.group:
        watch = Stopwatch(args.only)
        with TemporaryDirectory() as folder:
            asyncio.run(GROUPS[group](watch, Path(folder)))
        watch.print_table(group)
        figures[group] = watch.figures()
    print(json.dumps(figures))


if __name__ == "__main__":
    main()
