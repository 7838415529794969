"""Each kind of game: what it allows, and how its checkpoints are read."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest

from cabo.protocol.http import NewTable, Resume
from cabo.protocol.messages import Daily
from cabo.protocol.options import Options
from cabo.table import views
from cabo.table.dealing import Dealer
from cabo.table.log.entries import decode_entry, encode_entry
from cabo.table.opening import open_table
from cabo.table.table import Table

FIXTURES = Path(__file__).parents[1] / "fixtures"
RECORD = json.loads((FIXTURES / "record-1.json").read_bytes())
# In the order of log-1-modes.jsonl, which holds the first entry that format 1 wrote for each.
REQUESTS = {
    "ordinary": {"bots": ["steady"], "start": True},
    "tutorial": {"tutorial": "classic"},
    "resumed": {"resume": Resume(RECORD, 0, 2, 1)},
    "daily": {"daily": date(2027, 1, 1)},
    "ladder": {"rung": 3},
}
FORMAT_1 = dict(
    zip(REQUESTS, (FIXTURES / "log-1-modes.jsonl").read_bytes().splitlines(), strict=True)
)


def opened(kind, **options):
    request = NewTable("Ann", options=Options(**options), **REQUESTS[kind])
    return encode_entry(open_table(request, "token", Dealer(Random([*REQUESTS].index(kind)))))


def view_of(checkpoint):
    return views.table_view(Table.load("TABLE", [(1, checkpoint)], 0))


@pytest.mark.parametrize("kind", REQUESTS)
def test_a_game_of_format_1_is_read_as_the_one_that_is_dealt_today(kind):
    assert decode_entry(FORMAT_1[kind]).game == decode_entry(opened(kind)).game
    view, stored = view_of(FORMAT_1[kind]), json.loads(FORMAT_1[kind])["game"]
    assert view.mode.kind == kind
    assert [view.tutorial, view.resumed, view.rung] == [
        stored[flag] for flag in ("tutorial", "resumed", "rung")
    ]
    assert view.daily == (stored["daily"] and Daily(stored["daily"]["day"]))


@pytest.mark.parametrize("kind", REQUESTS)
def test_a_mode_sets_the_lock_and_the_memory_aid(kind):
    options = view_of(opened(kind, memory_aid=True)).options
    free = kind in ("ordinary", "resumed")
    assert (options.locked, options.memory_aid) == (not free, free)
