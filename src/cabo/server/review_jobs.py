"""Reads posted records. A long one takes seconds, so these run in the coach's processes."""

from typing import Final

import msgspec

from cabo.coach.decisions import Decision, decisions
from cabo.coach.frames import frames
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Replay
from cabo.record.files import decode_record
from cabo.record.format import Record, RecordError
from cabo.record.replay import replay
from cabo.record.telling import player_names

MAX_ACTIONS: Final = 2000


def _one_round(record: Record, index: int) -> Record:
    if not record.rounds:
        raise RecordError("The record has no round in it.")
    if len(record.rounds[index].actions) > MAX_ACTIONS:
        raise RecordError(f"The round has over {MAX_ACTIONS:,} actions: use `cabo review` for it.")
    return msgspec.structs.replace(record, rounds=[record.rounds[index]])


def laid_out(body: bytes, asked: str | None) -> bytes:
    """A `Replay`, as JSON."""
    record = decode_record(body)
    indexes = [str(index) for index in range(len(record.rounds))]
    if asked is not None and asked not in indexes:
        raise RecordError(f"The record has no round {asked[:20]!r}.")
    index = len(indexes) - 1 if asked is None else int(asked)
    alone = _one_round(record, index)
    laid = Replay(
        player_names(record),
        record.rules,
        index,
        len(record.rounds),
        frames(record, index),
        replay(alone)[0].outcome,
        msgspec.to_builtins(alone, str_keys=True),
    )
    return msgspec.json.encode(laid)


def to_weigh(body: bytes) -> tuple[list[Decision], list[str], Outcome | None]:
    record = _one_round(decode_record(body), -1)
    return decisions(record, 0), player_names(record), replay(record)[0].outcome
