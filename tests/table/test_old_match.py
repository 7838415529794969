"""A match to a points limit has bounds, except in a log that was written before it had any."""

import msgspec

from cabo.engine.rules import STANDARD_VALUES
from cabo.table.log.entries import Checkpoint, decode_entry, encode_entry
from cabo.table.table import Table
from tests.support.tables import Night

FALLING = {"points_limit": 10, "values": dict.fromkeys(STANDARD_VALUES, -5) | {"ace": 5}}


def in_format_1(body):
    entry = decode_entry(body)
    if isinstance(entry, Checkpoint):
        return encode_entry(msgspec.structs.replace(entry, format=1))
    return body


def test_falling_scores_end_a_match_but_not_one_in_a_log_of_format_1():
    night = Night(FALLING)
    ann, bo = night.deal("2S 3S 4S 5S", "2H 3H 4H AH", pile="KC", deck="6C")
    for guest, verb in ((ann, "call"), (bo, "draw"), (bo, "replace")):
        night.all_pass()
        assert guest.move(verb, *([(1, 3)] if verb == "replace" else [])) is None
    night.wait(10)
    assert night.table.sheet.scores == [[-20, -20]] and night.table.sheet.winners == [0, 1]

    old = Table.load("TABLE", [(seq, in_format_1(body)) for seq, body in night.rows()], 0)
    assert old.sheet.scores == [[-20, -20]] and old.sheet.winners == []
