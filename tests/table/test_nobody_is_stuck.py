"""Whoever the table waits for has something to send, and a table left alone comes to rest.

tests/browser/test_nobody_is_stuck.py asks the same of the page's buttons.
"""

from random import Random

import pytest

from cabo.protocol import commands
from cabo.table.decide import decide
from cabo.table.play.moves import PlayCommand, decide_play
from tests.support.evenings import RULES, Evening, answers
from tests.support.tables import Night

HANDS = ("KS 9D AH 2C", "5S 5D QC 10H")


def would_count(night, guest, kind, *args):
    """Whether the table would act on this, asked without sending it."""
    table, command = night.table, kind("probe", *args)
    member = table.members[guest.you.member]
    if isinstance(command, PlayCommand):
        return decide_play(table, member, command, night.now, 0.1) is not None
    return decide(table, member, command) is not None


def check_nobody_is_stuck(night, here):
    table = night.table
    if not here or table.stage == "lobby":
        return
    offered = {guest: answers(guest, Random(0)) for guest in here}
    timer_runs = night.runner.wake_at is not None
    if table.paused:
        assert timer_runs or any(offered.values())
        return
    awaited = [guest for guest in here if guest.you.member in guest.pace.awaited]
    if table.stage == "results" and table.between_games() and len(table.lineup()) < 2:
        return  # There is nobody to play with, which asking for another round says.
    for guest in awaited:
        assert offered[guest], f"Nothing to press: {guest.state}"
        assert all(would_count(night, guest, *command) for command in offered[guest])
    host_can_deal = table.stage == "results" and table.host in table.present
    assert awaited or timer_runs or host_can_deal


@pytest.mark.parametrize("seed", range(4 * len(RULES)))
def test_nobody_is_stuck_and_a_table_left_alone_comes_to_rest(seed):
    evening = Evening(seed)
    for night in evening.steps(300):
        check_nobody_is_stuck(night, evening.here())
    night.wait(3 * 3600)
    assert night.runner.wake_at is None
    check_nobody_is_stuck(night, evening.here())
    assert night.table.members == night.reloaded().members


def playing(**options):
    night = Night(**options)
    a, b = night.deal(*HANDS, pile="4H", deck="3S 3D 3H 3C 2S 2D 2H")
    night.all_pass()
    return night, a, b


def draw_and_discard(night, guest):
    assert guest.move("draw") is None
    guest.move("discard")
    night.wait(3)


def test_a_late_arrival_who_sat_down_is_asked_for_the_next_round():
    night, a, b = playing(clock_s="off")
    cy = night.join()
    cy.do(commands.Sit, True)
    a.move("call")
    draw_and_discard(night, b)
    night.wait(5)
    for guest in (a, b):
        guest.do(commands.Again, guest.pace.prompt)
    assert cy.you.may_ask and not a.you.may_ask and a.pace.awaited == [cy.you.member]
    cy.do(commands.Again, cy.pace.prompt)
    assert cy.you.seat == 2


def test_a_frozen_page_gets_a_stand_in_after_two_missed_clocks():
    night, a, b = playing()
    for _ in range(2):
        draw_and_discard(night, a)
        assert not a.member(b).stand_in
        night.wait(63)
    draw_and_discard(night, a)
    assert a.member(b).stand_in and a.member(b).present


def test_any_command_forgives_a_missed_clock():
    night, a, b = playing()
    for _ in range(3):
        draw_and_discard(night, a)
        night.wait(63)
        b.do(commands.Say, "Sorry, the door")
    assert not a.member(b).stand_in


def test_a_move_chosen_during_a_hold_is_no_missed_clock():
    night, a, b = playing()
    draw_and_discard(night, a)
    night.wait(63)
    a.move("draw")
    a.move("discard")
    assert b.pace.hold and b.move("draw") is None
    night.wait(3)
    assert not a.member(b).stand_in and b.you.held


def test_idle_tabs_pause_the_table_after_a_lap_and_anyone_resumes_it():
    night, a, b = playing()
    night.wait(24 * 3600)
    assert [event.seat for event in a.events("draw")] == [0, 1]
    assert a.table.paused and a.table.idle and night.runner.wake_at is None
    assert night.join("screen").do(commands.Pause, False) == "host_only"
    assert b.do(commands.Pause, False) is None
    assert not a.table.paused and not a.table.idle and a.pace.clock_ms == 60_000


def test_only_the_host_ends_the_hosts_pause():
    night, a, b = playing()
    a.do(commands.Pause, True)
    assert b.do(commands.Pause, False) == "host_only" and night.table.paused


def test_a_program_that_comes_back_resumes_an_idle_table():
    night = Night(people=1)
    program = night.join("program")
    a, _ = night.deal()
    program.drop()
    night.wait(3600)
    assert a.table.idle
    program.connect()
    assert not a.table.paused


def test_bots_whose_round_never_ends_stop_in_the_end():
    rules = {"base": "classic", "snapping": "off", "call_limit": 0, "values": {"king": 13}}
    night = Night(rules, people=1, bots=["novice"] * 2)
    (watcher,) = night.guests
    watcher.do(commands.Sit, False)
    night.deal()
    night.wait(24 * 3600)
    assert night.runner.wake_at is None and len(watcher.events("draw", "take")) > 10


def test_a_pause_keeps_the_time_that_was_left():
    night, a, _ = playing(clock_s=30)
    night.wait(8)
    a.do(commands.Pause, True)
    night.wait(500)
    a.do(commands.Pause, False)
    assert a.pace.clock_ms == 22_000


def test_too_few_packs_is_said_as_soon_as_it_is_so():
    night = Night({"base": "classic", "packs": 1}, people=1, bots=["novice"] * 11)
    (a,) = night.guests
    assert a.table.cannot_deal is None
    a.do(commands.AddBot)
    assert a.table.cannot_deal.args == {"players": 13, "most": 12}
    assert a.do(commands.Start, a.pace.prompt) == "not_now"


def test_one_who_slept_through_the_results_is_told_them():
    night, a, b = playing()
    a.move("call")
    since = b.state.seq
    b.drop()
    night.wait(60)
    totals, seen = a.table.outcome.totals, a.state.seq
    a.do(commands.Again, a.pace.prompt)
    last = b.connect(since).last
    assert (last.names, last.totals) == (["P0", "P1"], totals)
    assert b.connect(seen).last is None
