"""A table that has no host."""

import pytest

from cabo.protocol import commands
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from tests.support.quick import Strangers


def ask_again(*guests):
    for guest in guests:
        assert guest.do(commands.Again, guest.pace.prompt) is None


def test_nobody_becomes_host_whoever_leaves_and_however_the_table_is_loaded():
    night = Strangers(3)
    ann, bo, cy = night.guests
    ann.do(commands.Leave)
    night.wait(15)
    night.restart()
    bo.connect()
    night.wait(15)
    assert (bo.table.host, bo.table.founder, bo.table.host_may) == (None, None, [])
    for command in (
        (commands.Pause, True),
        (commands.SetOptions, Options()),
        (commands.ToLobby, bo.pace.prompt),
        (commands.StandIn, bo.member(cy).id),
        (commands.Remove, bo.member(cy).id),
        (commands.AddBot,),
    ):
        assert bo.do(*command) == "host_only"


def test_there_are_reactions_and_a_clock_but_no_way_to_write():
    ann, bo = Strangers(2).guests
    for command in ((commands.Say, "hi"), (commands.Rename, "hi"), (commands.Share, True)):
        assert ann.do(*command) == "not_now"
    ann.do(commands.React, "clap")
    assert [each.reaction for each in bo.notices("react")] == ["clap"]
    assert bo.pace.clock_ms == 30_000


def test_the_link_lets_in_no_newcomer_and_no_leaver():
    night = Strangers(3)
    ann = night.guests[0]
    ann.do(commands.Leave)
    assert night.guests[1].member(ann).stand_in
    for attempt in (
        night.join,
        lambda: night.join("screen"),
        lambda: night.join(key=ann.token),
        lambda: night.ask_for_seat("P1"),
    ):
        with pytest.raises(Refusal, match="Nobody can join a quick game"):
            attempt()


def test_only_those_who_ask_are_dealt_the_next_game_which_is_still_quick():
    night = Strangers(3).played_out()
    ann, bo, cy = night.guests
    ask_again(ann, bo)
    night.wait(31)
    assert {ann.you.seat, bo.you.seat, cy.you.seat} == {0, 1, None}
    assert (cy.table.mode.kind, cy.table.host, cy.member(cy).sitting) == ("quick", None, False)


def test_one_who_asks_alone_waits_at_the_results_and_gets_no_lobby():
    night = Strangers(3).played_out()
    ann, bo, cy = night.guests
    ask_again(cy)
    cy.drop()
    ask_again(ann)
    night.wait(600)
    assert ann.table.stage == "results"
    ask_again(bo)
    assert (ann.table.stage, len(ann.table.seats)) == ("ready", 2)


def test_the_bots_stay_for_the_next_game():
    (ann,) = Strangers(1, bots=3).played_out().guests
    ask_again(ann)
    assert (ann.table.stage, len(ann.table.seats)) == ("ready", 4)
