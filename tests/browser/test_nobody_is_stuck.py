"""Whenever a table waits for a player, pressing things on their page gets it going again."""

from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from cabo.protocol.messages import Update, Welcome
from tests.support.evenings import Evening, answers

REPLAYED_TABLE = Path(__file__).parents[2] / "web/test/replayed-table.js"


def steps_of(guest):
    """All that the guest was sent, each with the commands that the table then wanted of them."""
    table = None
    for wire, message in zip(guest.wire, guest.heard, strict=True):
        if not isinstance(message, Update | Welcome):
            continue
        table = message.table or table
        view = SimpleNamespace(table=table, pace=message.pace, you=message.you)
        awaited = table.paused or message.you.member in message.pace.awaited
        offered = answers(view, Random(0)) if awaited else []
        wanted = [kind.__struct_config__.tag for kind, *_ in offered]
        yield {"message": wire.decode(), "wanted": wanted}


@pytest.mark.parametrize("seed", range(6))
def test_whoever_is_awaited_has_something_to_press(site, seed):
    evening = Evening(seed)
    for _ in evening.steps(160):
        pass
    page = site.host().page
    page.add_init_script(path=REPLAYED_TABLE)
    tried = 0
    for guest in (guest for night in evening.nights for guest in night.guests):
        steps = list(steps_of(guest))
        page.reload()
        # The page is still laid out, but not painted, which would take half of the time.
        page.evaluate("document.documentElement.style.opacity = 0")
        assert page.evaluate("(steps) => replay(steps)", steps) is None
        tried += sum(bool(step["wanted"]) for step in steps)
    assert tried > 20
