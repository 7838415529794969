"""Each member's animal and colour."""

import json
from pathlib import Path

import msgspec
import pytest

from cabo.protocol.commands import ClientMessage, Portray
from cabo.protocol.http import Join, NewTable, Resume
from cabo.table.dealing import Dealer
from cabo.table.members import seating
from cabo.table.opening import open_table
from tests.support.tables import Night


def portraits(night):
    return [(member.animal, member.colour) for member in night.guests[0].table.members]


def test_nobody_starts_with_anothers_animal_or_colour():
    night = Night(people=8, bots=["steady"] * 4)
    animals, colours = zip(*portraits(night), strict=True)
    assert len(set(animals)) == len(set(colours)) == 12 and None not in animals + colours


def test_a_bot_is_the_animal_that_it_is_named_for():
    bots = Night(people=1, bots=["steady"] * 15).guests[0].table.members[1:]
    assert [bot.animal for bot in bots] == [bot.name.lower() for bot in bots]


def test_bots_keep_their_animals_when_somebody_else_takes_a_persons_seat():
    record = json.loads((Path(__file__).parents[1] / "fixtures/record-1.json").read_text())
    record["players"] = ["Ann", "Otter", "Heron"]
    resume = Resume(record=record, round=0, action=0, seat=2)
    _, ann, otter = open_table(NewTable("Heron", resume=resume), "x", Dealer()).members
    assert otter.animal == "otter" and ann.animal not in ("otter", "heron")


def test_a_newcomer_gets_what_they_ask_for_unless_the_colour_is_taken():
    night = Night(people=1, request=NewTable("P0", animal="owl", colour="plum"))
    night.change(lambda table: seating.join(table, Join("Bo", animal="owl", colour="plum"), "x"))
    assert portraits(night) == [("owl", "plum"), ("owl", "sky")]


def test_a_change_in_play_reaches_everyone_and_outlasts_a_restart():
    night = Night(people=2)
    _, bo = night.deal()
    bo.do(Portray, "pig", "teal")
    bo.do(Portray, None, "pink")
    assert portraits(night)[1] == ("pig", "pink")
    assert (night.reloaded().members[1].animal, night.reloaded().members[1].colour) == (
        "pig",
        "pink",
    )


def test_an_unknown_animal_is_refused():
    with pytest.raises(msgspec.ValidationError, match="animal"):
        msgspec.json.decode(b'{"type": "portray", "id": "1", "animal": "<b>"}', type=ClientMessage)
