"""A seat can be got back, but never by a name alone; and whoever loses one is told why."""

import pytest

from cabo import protocol
from cabo.protocol import commands
from cabo.protocol.http import Join
from cabo.protocol.messages import Farewell
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import Admitted
from cabo.table.members import seat_requests, seating
from cabo.table.members.access import token_hash
from cabo.table.members.names import free_name
from tests.support.tables import Guest, Night

HANDS = ("KS 9D AH 2C", "5S 5D QC 10H", "6S 6D 3H 8C")


def playing(**options):
    night = Night(people=3, **options)
    return night, *night.deal(*HANDS, pile="4H")


def approve(guest, on=True):
    return guest.do(commands.Approve, guest.table.seat_requests[0].id, on)


def state(night, guest):
    return seat_requests.state_of(night.table, guest.token).state


def test_the_host_approves_and_bo_has_his_seat_his_tally_and_no_faces():
    night, a, b, c = playing()
    night.table.members[1].wins = 3
    new = night.ask_for_seat(" p1 ")
    assert state(night, new) == "waiting" and not seating.holder_of(night.table, new.token)
    assert approve(c) == "host_only" and approve(a) is None
    assert state(night, new) == "approved" and not seating.holder_of(night.table, b.token)
    assert (b.heard[-1], b.closed) == (Farewell("moved", "P0"), protocol.CLOSE_MOVED)
    new.connect()
    assert new.you.seat == 1 and new.member(b).wins == 3 and not new.table.seat_requests
    assert not any(face.encode() in new.wire[0] for hand in HANDS for face in hand.split())
    assert c.notices("recovered")[0].by == "P0"


def test_the_old_device_can_approve_its_own_seat():
    night, _, b, _ = playing()
    new = night.ask_for_seat("P1")
    assert approve(b) is None and new.connect().you.seat == 1


def test_an_approval_from_outside_the_table_names_no_approver():
    night, a, _, _ = playing()
    night.ask_for_seat("P1")
    night.change(lambda table: Admitted(table.access.requests_for(1)[0].id))
    assert [notice.kind for notice in a.notices("recovered", "back")] == ["back"]


def test_a_stranger_cant_approve_themselves_by_coming_to_watch():
    night = Night(people=1, bots=["steady"])
    (a,) = night.deal()
    a.drop()
    stranger = night.join()
    night.wait(11)
    assert stranger.table.host == stranger.you.member
    night.ask_for_seat("P0")
    assert approve(stranger) == "host_only"


def test_a_place_taken_by_mistake_is_given_up_and_cant_approve():
    night = Night(people=3)
    a, b, mistake = night.guests
    night.ask_for_seat("P1", spare=mistake.token)
    assert approve(mistake) == "host_only" and approve(a) is None
    assert [member.name for member in a.table.members] == [a.name, b.name]
    assert not seating.place_of(night.table, mistake.token)


@pytest.mark.parametrize("ending", ["declined", "lapsed", "removed"])
def test_a_request_that_isnt_approved_never_works(ending):
    night, a, b, _ = playing(clock_s="off")
    new = night.ask_for_seat("P1")
    (request,) = a.table.seat_requests
    if ending == "declined":
        approve(a, False)
    elif ending == "lapsed":
        night.wait(seat_requests.LAPSES_AFTER)
    else:
        a.do(commands.Remove, b.you.member)
    assert a.do(commands.Approve, request.id, True) == "stale" and state(night, new) == "closed"


def test_a_request_outlasts_a_lock_a_deal_and_a_restart():
    night = Night()
    a, _ = night.guests
    a.do(commands.SetOptions, Options(locked=True))
    new = night.ask_for_seat("P1")
    night.deal(ready=False)
    night.restart()
    a.connect()
    assert approve(a) is None and new.connect().you.seat == 1


def test_only_a_person_who_is_still_there_can_be_asked_for():
    night = Night(bots=["steady"])
    a, b = night.deal()
    a.do(commands.Remove, b.you.member)
    for name in ("P1", "Otter", "Nobody", ""):
        with pytest.raises(Refusal, match="Nobody at this table"):
            night.ask_for_seat(name)


def test_the_removed_and_the_rest_are_told_who_did_it():
    night, a, b, c = playing()
    a.do(commands.Remove, b.you.member)
    assert b.heard[-1] == Farewell("removed", "P0") and c.notices("removed")[0].by == "P0"
    a.do(commands.ToLobby, a.pace.prompt)
    assert c.table.ended_by == "P0"
    assert night.reloaded().access.retired[token_hash(b.token)] == b.heard[-1]


def test_a_fifth_tab_sends_the_oldest_away_with_its_token():
    night = Night()
    _, b = night.guests
    for _ in range(4):
        Guest(night, b.name).connect()
    assert b.heard[-1] == Farewell("tabs") and b.connect().you.member == 1


def test_a_stand_in_that_the_host_called_outlasts_a_reconnection():
    _, a, b, _ = playing()
    a.do(commands.StandIn, b.you.member)
    b.drop()
    b.connect()
    assert a.member(b).stand_in
    b.do(commands.Back)
    assert not a.member(b).stand_in


def test_the_hosts_token_lets_a_screen_and_nothing_else_into_a_locked_table():
    night = Night()
    a, b = night.guests
    a.do(commands.SetOptions, Options(locked=True))
    assert seating.join(night.table, Join("TV", "screen", a.token), "new")
    for role, sponsor in (("screen", b.token), ("screen", None), ("person", None)):
        with pytest.raises(Refusal, match="locked"):
            seating.join(night.table, Join("TV", role, sponsor), "new")
    assert seating.join(night.table, Join("Cy", "person", a.token), "new") is None


def test_namesakes_are_numbered():
    night = Night(people=4)
    for guest in night.guests:
        guest.do(commands.Rename, "Bo")
    assert [member.name for member in guest.table.members] == ["Bo", "Bo 2", "Bo 3", "Bo 4"]
    assert night.reloaded().members == night.table.members


@pytest.mark.parametrize(
    "twin",
    ["BILL", "Bi11", "BiII", "\u0412ill", "\uff22ill", "Bi\u200dll", "Bill\u3164", "Bill\ufe0f"],
)
def test_a_name_that_looks_like_another_gets_a_number(twin):
    night = Night(people=1)
    night.guests[0].do(commands.Rename, "Bill")
    assert free_name(twin, night.table.members.values()).endswith(" 2")


@pytest.mark.parametrize("name", ["Billy", "Bíll", "Билл", "बिल", "👩‍👩‍👧", "❤️"])
def test_other_names_are_left_alone(name):
    night = Night(people=1)
    night.guests[0].do(commands.Rename, "Bill")
    assert free_name(name, night.table.members.values()) == name


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\ufe0f", "\u034f\u200d", "\u0301"])
def test_a_name_that_shows_nothing_is_refused(blank):
    assert Night().guests[0].do(commands.Rename, blank) == "bad_input"
