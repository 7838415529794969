"""To everyone else, a claim whose card is never shown looks like a pass: same bytes, same times."""

import pytest

from cabo.protocol import commands
from tests.support.dealers import StackedDealer
from tests.support.tables import Guest, Night

CHAIN = {"base": "classic", "snapping": "chain"}


@pytest.fixture(autouse=True)
def timed_wires(monkeypatch):
    send = Guest.send

    def timed(guest, message):
        send(guest, message)
        # The harness numbers its own commands, and that count runs on between tables.
        guest.wire[-1] = (guest.night.now, guest.wire[-1].partition(b',"ack"')[0])

    monkeypatch.setattr(Guest, "send", timed)


def heard_with_welcomes(*guests):
    for guest in guests:
        for since in (None, 0):
            guest.drop()
            guest.connect(since)
    return [guest.wire for guest in guests]


def against_bots(rules, seed, last_hand, relaxed):
    """The first bot knows of a five. The second may."""
    night = Night(rules, 1, ["steady", "steady"], StackedDealer(seed), relaxed=relaxed)
    night.guests[0].allowance = 0.4
    screen = night.join("screen")
    you, _ = night.deal("KS 9D AH 2C", "3S 3D 5D 10H", last_hand, pile="5H")
    you.pass_()
    night.wait(5)
    note = night.table.live.notes[-1]
    return heard_with_welcomes(you, screen), note.late


@pytest.mark.parametrize("rules", ["classic", CHAIN], ids=["first", "chain"])
@pytest.mark.parametrize("relaxed", [False, True])
def test_a_bot_that_loses_a_race_keeps_its_card_secret(rules, relaxed):
    races_lost = 0
    for seed in range(12):
        holding, late = against_bots(rules, seed, "4S 4D 5S 10C", relaxed)
        if late == [2]:
            races_lost += 1
            assert holding == against_bots(rules, seed, "4S 4D 6S 10C", relaxed)[0]
    assert races_lost


def among_people(rules, delay, then):
    night = Night(rules, people=3)
    a, b, c = night.deal("5C 9D AH 2C", "5S 5D QC 10H", "6S 6D 3H 8C", pile="5H")
    night.wait(0.5)
    a.snap((0, 0), ms=480)
    night.wait(delay)
    then(b)
    night.wait(5)
    a.move("draw")
    return heard_with_welcomes(a, c), b


@pytest.mark.parametrize("rules", ["classic", CHAIN], ids=["first", "chain"])
def test_a_person_who_loses_a_close_race_is_the_only_one_told(rules):
    claimed, loser = among_people(rules, 0.02, lambda b: b.snap((1, 0), ms=510))
    assert claimed == among_people(rules, 0.02, Guest.pass_)[0]
    for since, part in ((None, "log"), (0, "missed")):
        moments = getattr(loser.connect(since), part)
        assert [n.rival for m in moments for n in m.notices if n.kind == "too_late"] == ["P0"]


@pytest.mark.parametrize("rules", ["classic", CHAIN], ids=["first", "chain"])
def test_a_claim_that_arrives_after_the_result_leaves_no_trace(rules):
    claimed, loser = among_people(rules, 0.5, lambda b: b.snap((1, 0), ms=990))
    assert claimed == among_people(rules, 0.5, lambda b: None)[0]
    assert loser.refusal(loser.last) == "too_late"


def test_a_claim_on_a_card_that_has_just_gone_is_settled_in_private():
    night = Night({"base": "classic", "snapping": "everyone", "snap_cards": "anyone"}, people=3)
    a, b, c = night.deal("5C 9D AH 2C", "5S 5D QC 10H", "6S 6D 3H 8C", pile="5H")
    night.wait(0.5)
    a.snap((0, 0), ms=450)
    b.do(commands.Snap, b.discard, b.state.seq, ((0, 0),), 500)
    told = len(c.heard)
    night.wait(0.2)
    assert b.notices("too_late") and not b.you.pending
    assert [[event.kind for event in update.events] for update in c.heard[told:]] == [["snap"]]
