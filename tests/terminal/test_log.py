"""The terminal's log and keys follow what the table says, as the page's do."""

import json
from pathlib import Path

import msgspec
import pytest

from cabo import make_rules
from cabo.engine.events import Event
from cabo.protocol.messages import Notice, Update, Welcome
from cabo.record.narration import event_message
from cabo.terminal.log import GameLog, notice_message
from cabo.words import YOU, english
from tests.support.tables import Night

SHARED = json.loads((Path(__file__).parents[1] / "fixtures/log-cases.json").read_text())


@pytest.mark.parametrize("case", SHARED, ids=lambda case: case["text"])
def test_tells_it_as_the_page_does(case):
    if "event" in case:
        rules = make_rules("classic", **case.get("rules", {}))
        event = msgspec.convert(case["event"], Event)
        message = event_message(event, [YOU, "Bo"].__getitem__, rules)
    else:
        message = notice_message(msgspec.convert(case["notice"], Notice), 0)
    assert english(message) == case["text"]


def log_of(guest):
    log = GameLog()
    for message in guest.heard:
        if isinstance(message, Welcome | Update):
            log.read(message, guest.table, 0)
    return " ".join(line.text for line in log.lines)


def test_the_log_forgets_a_discard_that_a_rival_takes():
    night = Night(relaxed=True)
    ann, bo = night.deal("KS 9D AH 2C", "5S 5D QC 10H", pile="4H", deck="3S")
    night.all_pass()
    ann.move("draw")
    ann.move("discard")
    night.all_pass()
    assert log_of(ann).endswith("You discarded the 3♠.")
    bo.move("take")
    assert log_of(ann).endswith("4♥. You drew a card. You discarded a card. P1 took the discard.")
