"""Finds the puzzles, rates them, and writes src/cabo/puzzles/puzzles.txt.

The same seed, bots and network give the same file.
"""

import argparse
import gzip
import json
from collections import Counter
from pathlib import Path

from msgspec.structs import astuple

from tools.puzzles.finding import find
from tools.puzzles.rating import rated

FILE = Path(__file__).parents[2] / "src/cabo/puzzles/puzzles.txt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1100)
    parser.add_argument("--seed", type=int, default=1, help="the first round's")
    parser.add_argument("--out", type=Path, default=FILE)
    args = parser.parse_args()
    if args.count < 100:
        parser.error("--count must be at least 100, to fit the ratings to")
    puzzles = rated(list(find(args.count, args.seed)))
    text = "".join(" ".join(map(str, astuple(each))) + "\n" for each in puzzles).encode()
    args.out.write_bytes(text)
    themes = Counter(each.theme for each in puzzles)
    presets = Counter(each.preset for each in puzzles)
    print(json.dumps({"themes": themes, "presets": presets, "gzipped": len(gzip.compress(text))}))


if __name__ == "__main__":
    main()
