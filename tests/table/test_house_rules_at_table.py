"""What chained snaps, empty hands and the choice of starter change at a live table."""

import pytest

from cabo.protocol import commands
from tests.support.tables import Night


def chain():
    night = Night({"base": "classic", "snapping": "chain"})
    a, b = night.deal("4S 4D 4C 2C", "4H 5D QC 10H", pile="3H", deck="3S")
    night.all_pass()
    a.move("draw")
    a.move("replace", (0, 0))
    night.wait(0.6)
    return night, a, b


def test_the_first_snapper_may_send_the_next_card_before_the_race_is_settled():
    night, a, b = chain()
    a.snap((0, 1), ms=560, run=False)
    a.snap((0, 2), ms=600, run=False)
    b.snap((1, 0), ms=580)
    night.wait(0.2)
    assert [event.at for event in b.events("snap")] == [((0, 1),), ((0, 2),)]
    assert [(each.name, each.rival) for each in b.notices("too_late")] == [("P1", "P0")]


def test_a_snap_that_comes_after_the_chain_is_taken_is_only_late():
    night, a, b = chain()
    a.snap((0, 1))
    night.wait(0.2)
    assert a.you.may_pass and not b.you.may_pass
    assert b.snap((1, 0), ms=800) == "too_late"
    assert not b.you.pending and not b.events("penalty")


def out_of_cards(**table):
    """The first player snaps both of their cards away, and the round goes on."""
    rules = {"base": "classic", "hand_size": 2, "snapping": "everyone", "empty_hand": "play_on"}
    night = Night(rules, **table)
    guests = night.deal("4S 4D", "QS QD", "JS JD", pile="4H")
    guests[0].snap((0, 0), (0, 1))
    night.wait(3)
    assert not any(guests[0].board.hands[0])
    return night, guests[0]


def test_one_who_is_out_watches_the_bots_finish_without_a_pause():
    night, a = out_of_cards(people=1, bots=["novice"] * 2)
    night.wait(3600)
    assert a.table.outcome and len(a.events("draw", "take")) > 3 and not a.notices("paused")


def test_an_idle_lap_leaves_out_those_who_are_out():
    night, a = out_of_cards(people=3)
    night.wait(3600)
    assert a.table.idle and [event.seat for event in a.events("draw")] == [1, 2]


@pytest.mark.parametrize(("rule", "starter"), [("rotates", 1), ("winner", 0), ("loser", 2)])
def test_who_starts_the_next_round(rule, starter):
    night = Night({"base": "classic", "rounds": 3, "next_starter": rule}, people=3)
    a, b, c = night.deal("KH KD AH AC", "5S 5D 2C 2H", "QS QD JS JD", pile="4H", deck="3S 3D")
    night.all_pass()
    a.move("call")
    for guest in (b, c):
        guest.move("draw")
        guest.move("discard")
        night.all_pass()
    night.restart()
    a.connect()
    a.do(commands.Start, a.pace.prompt)
    assert a.board.actor == starter
