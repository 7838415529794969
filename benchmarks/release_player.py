"""Run by `release` under another release of Cabo: answers each line with that expert's move."""

import sys
import time
from functools import cache

import msgspec

import cabo
from cabo.bots import decide
from cabo.engine import compiled


@cache
def _rules(text: bytes) -> cabo.Rules:
    """One object for each set of rules, since the bots keep their tables on it."""
    return msgspec.json.decode(text, type=cabo.Rules)


def main() -> None:
    for line in sys.stdin.buffer:
        view, events, seed = msgspec.json.decode(line, type=tuple[cabo.View, list[cabo.Event], int])
        view = msgspec.structs.replace(view, rules=_rules(msgspec.json.encode(view.rules)))
        began = time.process_time()
        action = decide("expert", view, events, seed=seed)
        ms = 1000 * (time.process_time() - began)
        print(msgspec.json.encode((action, ms, compiled())).decode(), flush=True)


if sys.argv[1:] == ["--answer"]:
    main()
