"""The library's functions for records, which take and return plain dicts."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from secrets import randbits
from typing import Any

import msgspec

from cabo.engine import match
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.record import files
from cabo.record.format import parse_record
from cabo.record.replay import replay


def from_record(record: Mapping[str, Any]) -> list[Round]:
    """Each round as it stands after its last action. An unfinished one can be played on."""
    rounds = replay(parse_record(record))
    for played in rounds:
        # A record holds only the reshuffles that have happened.
        Referee(played).seed_reshuffles(randbits(128))
    return rounds


def next_starter(rounds: Sequence[Round]) -> int:
    """The seat that starts the next round of a match, by its rules. Seat 0 starts the first."""
    if not rounds:
        return 0
    last = rounds[-1]
    if last.outcome is None:
        raise ValueError("The last round isn’t over, so the next has no starter yet.")
    return match.next_starter(last.rules, Referee(last).deal.first, last.outcome)


def read_record(path: str | Path) -> dict[str, Any]:
    """The record in a file, with its shape checked and every setting written out."""
    record: dict[str, Any] = json.loads(msgspec.json.encode(files.read_record(path)))
    return record


def write_record(path: str | Path, record: Mapping[str, Any]) -> None:
    """Saves a record as JSON. A malformed one is refused before the file is touched."""
    Path(path).write_bytes(msgspec.json.encode(parse_record(record)) + b"\n")
