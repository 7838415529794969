"""Hosts, watchers, names and the next round."""

import pytest

from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.record.replay import replay, score_sheet
from cabo.table.log.history import finished_record
from cabo.table.members import seating
from cabo.table.members.names import free_name
from tests.support.tables import Night


def finish_round(night):
    night.all_pass()
    host = night.guests[0]
    night.guests[host.board.actor].move("call")
    while host.table.stage != "results":
        night.wait(10)


@pytest.mark.parametrize("mid_round", [False, True])
def test_hosting_passes_on_when_the_host_leaves(mid_round):
    night = Night(people=3)
    a, b, _ = night.deal() if mid_round else night.guests
    a.do(commands.Leave)
    assert a.closed == protocol.CLOSE_REMOVED and b.table.host == b.you.member
    assert not mid_round or b.member(a).stand_in


def test_an_absent_host_is_replaced_until_they_return():
    night = Night()
    a, b = night.guests
    a.drop()
    night.wait(9)
    assert b.table.host == 0
    night.wait(2)
    assert b.table.host == 1
    a.connect()
    assert b.table.host == 0


def test_a_removed_player_is_shut_out_and_a_bot_finishes_their_game():
    night = Night(people=3)
    a, b, _ = night.deal()
    a.do(commands.Remove, b.you.member)
    assert b.closed == protocol.CLOSE_REMOVED and not seating.holder_of(night.table, b.token)
    finish_round(night)
    a.do(commands.Start, a.pace.prompt)
    assert [member.name for member in a.table.members] == ["P0", "P2"]


def test_a_locked_table_takes_nobody_new_but_lets_its_players_back():
    night = Night()
    a, b = night.guests
    a.do(commands.SetOptions, Options(locked=True))
    with pytest.raises(Refusal, match="locked"):
        night.join()
    b.drop()
    assert b.connect().you.member == 1


def test_a_late_arrival_watches_and_can_sit_down_for_the_next_round():
    night = Night()
    a, b = night.deal()
    late = night.join()
    assert late.you.seat is None and late.board.hands == [[True] * 4] * 2
    late.do(commands.Sit, True)
    finish_round(night)
    assert not late.events("see")
    for guest in (a, b, late):
        assert a.table.stage == "results"
        guest.do(commands.Again, guest.pace.prompt)
    assert late.you.seat == 2 and late.table.stage == "ready"
    assert sum(member.wins for member in late.table.members) >= 1


def test_one_players_silence_cant_hold_up_the_next_round():
    night = Night()
    _, b = night.deal()
    finish_round(night)
    night.wait(600)
    b.do(commands.Again, b.pace.prompt)
    night.wait(59)
    assert b.table.stage == "results" and b.pace.waiting == [0]
    night.wait(2)
    assert b.table.stage == "ready"


def test_watchers_are_limited_and_one_who_has_gone_makes_room():
    night = Night()
    night.deal()
    first = night.join(max_watchers=1)
    with pytest.raises(Refusal, match="watching"):
        night.join(max_watchers=1)
    first.drop()
    assert len(night.join(max_watchers=1).table.members) == 3


def test_the_seventeenth_comer_watches():
    night = Night(people=1, bots=["steady"] * 15)
    late = night.join()
    assert not late.member(late).sitting and late.do(commands.Sit, True) == "full"


def test_names_are_tidied_and_kept_apart():
    members = Night().table.members.values()
    assert free_name("  p0\t\u200b", members) == "p0 2"
    for name in (" \u202e", "x" * 25):
        with pytest.raises(Refusal):
            free_name(name, members)


def test_the_memory_aid_needs_the_hosts_leave_and_everyone_sees_who_uses_it():
    night = Night()
    a, b = night.deal("KS 9D AH 2C", "5S 5D QC 10H", pile="4H")
    assert b.do(commands.UseAid, True) == "not_now"
    a.do(commands.SetOptions, Options(memory_aid=True))
    b.do(commands.UseAid, True)
    assert [face.card for face in b.you.known] == ["QC", "10H"]
    assert a.member(b).aid and not a.you.known
    a.do(commands.SetOptions, Options())
    assert not b.you.known


def test_a_match_rotates_the_first_player_and_its_record_holds_every_round():
    night = Night({"base": "tamalou", "rounds": 3})
    a, _ = night.guests
    marks = []
    for index in range(3):
        night.deal()
        assert a.table.round == index and a.board.actor == index % 2
        assert a.table.review is None and not a.table.sheet.winners
        opened = night.table.live.game.opened_at
        assert finished_record(night.rows()[opened - 1 :], night.table.mark) is None
        finish_round(night)
        marks.append(a.table.review)
    rows = night.rows()[opened - 1 :]
    assert [len(finished_record(rows, mark).rounds) for mark in marks] == [1, 2, 3]
    assert score_sheet(replay(finished_record(rows, marks[-1]))) == a.table.sheet
    assert a.table.sheet.winners
    assert sum(member.wins for member in a.table.members) == len(a.table.sheet.winners)
