"""A person is their key: at the door, in the seat, as the founder, and when removed."""

from functools import partial
from pathlib import Path

import pytest

from cabo.protocol import commands
from cabo.protocol.messages import Farewell
from cabo.protocol.options import Options
from cabo.protocol.refusal import Refusal
from cabo.table.members import seat_requests, seating
from cabo.table.members.access import FORMER_MEMBERS_KEPT, token_hash
from cabo.table.members.permissions import AWAY_BEFORE_VOUCHING
from tests.support.seasons import standings_of
from tests.support.tables import Night

FIXTURES = Path(__file__).parents[1] / "fixtures"


def keyed(people=3, rules="classic", **options):
    night = Night(rules, people, **options)
    for guest in night.guests:
        guest.show_key(f"key of {guest.name}")
    return night, *night.guests


def finish(night):
    """The clock and the stand-ins play the round out, after a call."""
    while night.table.stage != "results":
        for guest in night.guests:
            if not guest.closed:
                guest.do(commands.Pause, False)
                guest.do(commands.Back)
                guest.ready()
                guest.move("call")
        night.wait(10)


def play(night):
    host = next(g for g in night.guests if not g.closed and g.you.member == g.table.host)
    assert host.do(commands.Start, host.pace.prompt) is None
    finish(night)


def answer(guest, on=True, index=0):
    requests = guest.table.seat_requests + guest.table.join_requests
    return guest.do(commands.Approve, requests[index].id, on)


def state(night, device):
    return seat_requests.state_of(night.table, device.token).state


def rounds(night):
    return {player.name: player.rounds for player in standings_of(night).players}


def test_a_key_opens_the_same_seat_on_a_second_device_and_the_first_stays():
    night, _, bo, _ = keyed()
    night.deal()
    phone = night.join(name="Anybody", key=bo.key)
    assert phone.you.seat == bo.you.seat and not bo.closed and len(night.table.members) == 3


def test_a_place_never_changes_keys():
    night, ann, _, _ = keyed()
    ann.show_key("a key from a guest's link")
    assert not seating.place_of(night.table, "a key from a guest's link")


def test_somebody_who_leaves_in_mid_round_is_back_in_their_seat():
    night, ann, bo, _ = keyed()
    night.deal()
    bo.do(commands.Leave)
    back = night.join(name="P1", key=bo.key)
    assert back.you.seat == 1 and not ann.member(bo).stand_in
    finish(night)
    assert rounds(night) == {"P0": 1, "P1": 1, "P2": 1}


def test_a_leaver_keeps_their_name_and_wins_through_a_lock_and_a_restart():
    night, ann, bo, _ = keyed()
    play(night)
    night.table.members[1].wins = 5
    bo.do(commands.Leave)
    night.join(name="P1", key="a stranger's key")
    play(night)
    ann.do(commands.SetOptions, Options(locked=True))
    night.restart()
    ann.connect()
    night.join(name="Robert", key=bo.key)
    assert ann.member(bo).wins == 5
    play(night)
    assert rounds(night) == {"P0": 3, "P1": 2, "P2": 3, "P1 2": 2}


def test_a_founder_who_leaves_is_still_the_founder():
    night, ann, bo, _ = keyed()
    ann.do(commands.Leave)
    assert bo.table.host == 1 and bo.do(commands.Remove, 2) == "host_only"
    back = night.join(key=ann.key)
    assert back.do(commands.Remove, 2) is None


@pytest.mark.parametrize("when", ["lobby", "game", "results", "locked"])
def test_a_guest_cant_approve_their_own_request_for_a_connected_hosts_seat(when):
    night, ann, bo, _ = keyed()
    if when == "game":
        night.deal()
    elif when == "results":
        play(night)
    elif when == "locked":
        ann.do(commands.SetOptions, Options(locked=True))
    second = night.ask_for_seat("P0")
    assert answer(bo) == "host_only" and state(night, second) == "waiting" and not ann.closed


def test_a_founder_without_her_key_gets_her_seat_between_rounds_but_not_her_powers():
    night, ann, bo, _ = keyed(clock_s=120)
    night.deal()
    ann.drop()
    new = night.ask_for_seat("P0", key="new key")
    assert answer(bo) is None
    night.wait(AWAY_BEFORE_VOUCHING + 1)
    assert state(night, new) == "waiting" and seat_requests.state_of(night.table, new.token).vouched
    finish(night)
    assert new.connect().you.member == 0 and new.table.host == 0
    assert new.do(commands.Remove, 1) == new.do(commands.Keep, "Mine") == "host_only"

    old = night.join(key=ann.key)
    assert new.heard[-1] == Farewell("moved") and not seating.place_of(night.table, "new key")
    assert old.do(commands.Keep, "Fridays") is None and rounds(night)["P0"] == 1


def test_a_guests_word_lapses_when_the_owner_turns_up():
    night, ann, bo, _ = keyed()
    play(night)
    ann.drop()
    night.wait(11)
    second = night.ask_for_seat("P0")
    answer(bo)
    night.wait(11)
    ann.connect()
    assert state(night, second) == "closed"


def test_a_token_from_before_keys_takes_its_seat_back_too():
    night = Night(people=3)
    ann, bo, _ = night.guests
    play(night)
    ann.drop()
    night.ask_for_seat("P0")
    answer(bo)
    night.wait(AWAY_BEFORE_VOUCHING)
    assert seating.place_of(night.table, ann.token).state == "taken"
    assert night.join(key=ann.token).do(commands.Keep, "Fridays") is None


def test_two_requests_for_one_seat_both_wait():
    night, ann, bo, _ = keyed()
    first, second = night.ask_for_seat("P1", key="one"), night.ask_for_seat("P1", key="two")
    assert (state(night, first), state(night, second)) == ("waiting", "waiting")
    answer(ann, index=1)
    assert (state(night, first), state(night, second)) == ("closed", "approved") and bo.closed


@pytest.mark.parametrize("mid_round", [False, True])
def test_rounds_played_as_a_newcomer_join_the_seat_that_is_got_back(mid_round):
    night, ann, bo, _ = keyed()
    play(night)
    bo.do(commands.Leave)
    again = night.join(name="Bobby", key="new key")
    play(night)
    if mid_round:
        night.deal()
    new = night.ask_for_seat("P1", again.token, "new key")
    answer(ann)
    night.guests.append(new)
    new.connect()
    finish(night) if mid_round else play(night)
    assert rounds(night) == {"P0": 3, "P1": 3, "P2": 3}
    assert seating.holder_of(night.table, "new key").name == "P1"


def test_an_acting_host_keeps_the_game_going_and_no_more():
    night, ann, bo, _ = keyed(rules={"rounds": 3})
    night.deal()
    ann.drop()
    night.wait(11)
    late = night.join()
    assert [member.name for member in bo.table.members if member.removable] == [late.name]
    for command in [
        (commands.Remove, 0),
        (commands.Remove, 2),
        (commands.StandIn, 2),
        (commands.ToLobby, bo.pace.prompt),
        (commands.EndEvening, bo.pace.prompt),
        (commands.SetOptions, Options(locked=True)),
    ]:
        assert bo.do(*command) == "host_only"
    assert bo.do(commands.StandIn, 0) is bo.do(commands.Remove, late.you.member) is None
    finish(night)
    assert bo.do(commands.Start, bo.pace.prompt) is None


def test_an_acting_host_may_end_a_match_of_their_own():
    _, ann, bo, _ = keyed()
    ann.do(commands.Leave)
    bo.do(commands.Start, bo.pace.prompt)
    assert bo.do(commands.ToLobby, bo.pace.prompt) is None


def test_a_removed_player_stays_out_in_any_browser_until_the_host_lets_them_in():
    night, ann, bo, cy = keyed()
    play(night)
    bo.do(commands.Say, "Something rude")
    ann.do(commands.Remove, 1)
    play(night)
    night.restart()
    assert not ann.connect().chat
    cy.connect()
    for role, key in [("person", bo.key), ("person", "other"), ("program", None), ("screen", None)]:
        with pytest.raises(Refusal, match="must let you in"):
            night.join(role, key=key)
    with pytest.raises(Refusal, match="Nobody at this table"):
        night.ask_for_seat("P1", key="other")

    sorry = night.ask_for_seat("Somebody", key=bo.key, new=True)
    (request,) = ann.table.join_requests
    assert (request.name, request.removed, request.approvers) == ("P1", True, [0])
    friend = night.ask_for_seat("Di", key="key of Di", new=True)
    assert answer(cy, index=1) == "host_only" and answer(ann) is answer(ann) is None
    assert (sorry.connect().you.member, friend.connect().you.member) == (1, 3)
    ann.do(commands.SetWaitingRoom, False)
    assert night.join().you.member == 4


def test_removing_an_impostor_doesnt_shut_out_the_seats_owner():
    night, ann, bo, cy = keyed()
    play(night)
    ann.drop()
    cy.drop()
    night.ask_for_seat("P2", key="impostor")
    answer(bo)
    night.wait(AWAY_BEFORE_VOUCHING)
    ann.connect()
    ann.do(commands.Remove, 2)
    with pytest.raises(Refusal, match="must let you in"):
        night.join(key="impostor")
    assert night.join(key=cy.key).you.member == 2


def test_at_a_full_table_whoever_played_longest_ago_gives_way_and_can_still_return():
    night, ann, bo = keyed(2)
    ann.do(commands.Keep, "Fridays")
    for evening in range(24):
        night.join(max_watchers=2, name=f"Guest {evening}", key=f"key {evening}")
        play(night)
        ann.do(commands.EndEvening, ann.pace.prompt)
        night.restart()
        ann.connect()
        night.guests = [ann]
        night.join(max_watchers=2, key=bo.key)
        night.guests[-1].drop()
        night.wait(700)
        night.table.stop_expecting(night.now)
        night.join(max_watchers=2, name=f"Late {evening}").do(commands.Leave)
        night.join(max_watchers=2, key=bo.key)
    names = [member.name for member in night.table.members.values()]
    assert "P1" in names and "Guest 23" in names and "Guest 0" not in names
    assert night.join(max_watchers=2, key="key 0").you.member == 2
    assert rounds(night)["P1"] == 24


def test_a_flood_of_leavers_doesnt_make_the_table_forget_a_regular():
    night, _, bo, _ = keyed()
    play(night)
    bo.do(commands.Leave)
    play(night)
    for n in range(FORMER_MEMBERS_KEPT + 10):
        night.join(name="Mal", key=f"key {n}").do(commands.Leave)
    assert len(night.table.access.former) == FORMER_MEMBERS_KEPT
    assert night.join(key=bo.key).you.member == 1


def test_only_a_change_of_the_clock_refills_it():
    night, ann, _, _ = keyed()
    night.deal(ready=False)
    night.wait(20)
    ann.do(commands.SetOptions, Options(strict=True, speed="quick"))
    assert ann.pace.clock_ms == 40_000
    ann.do(commands.SetOptions, Options(clock_s=15))
    assert ann.pace.clock_ms == 15_000


def vouched_for_p2():
    """P1 has vouched a new device into P2's seat, with P2 and the founder away."""
    night, ann, bo, cy = keyed()
    play(night)
    ann.drop()
    cy.drop()
    new = night.ask_for_seat("P2", key="new key")
    answer(bo)
    return night, ann, bo, cy, new


def test_a_seat_held_on_a_guests_word_cant_be_given_up_for_another():
    night, _, mal, cy, second = vouched_for_p2()
    night.wait(AWAY_BEFORE_VOUCHING)
    night.ask_for_seat("P1", spare=second.token)
    back = night.join(key=cy.key)
    assert answer(mal) is None and not back.closed
    assert rounds(night) == {"P0": 1, "P1": 1, "P2": 1}


def test_a_key_that_was_vouched_for_and_put_out_doesnt_inherit_the_row():
    night, ann, _, cy, _ = vouched_for_p2()
    night.wait(AWAY_BEFORE_VOUCHING)
    night.join(key=cy.key).do(commands.Leave)
    ann.connect()
    night.join(name="Mal", key="new key")
    play(night)
    assert rounds(night) == {"P0": 2, "P1": 2, "P2": 1, "Mal": 1}


def test_somebody_vouched_for_keeps_the_seat_and_the_founder_can_confirm_them():
    night, ann, bo, _, _ = vouched_for_p2()
    night.wait(3 * AWAY_BEFORE_VOUCHING)
    night.ask_for_seat("P2", key="a guest's key")
    assert answer(bo) == bo.do(commands.Confirm, 2) == "host_only"
    ann.connect()
    assert ann.do(commands.Confirm, 2) is None and not ann.table.members[2].vouched


@pytest.mark.parametrize("removed", [False, True])
def test_a_guests_word_counts_for_nothing_once_the_founder_is_back(removed):
    night, ann, _, _, second = vouched_for_p2()
    ann.connect()
    if removed:
        ann.do(commands.Remove, 1)
    night.wait(3 * AWAY_BEFORE_VOUCHING)
    assert state(night, second) == ("closed" if removed else "waiting")


def test_a_guest_cant_veto_a_request():
    night, ann, bo, _ = keyed()
    play(night)
    ann.drop()
    new = night.ask_for_seat("P0")
    assert answer(bo, False) is None and state(night, new) == "waiting"


def test_whoever_runs_the_server_can_confirm_a_founder_whom_a_friend_let_in_first():
    night, ann, bo, _ = keyed()
    play(night)
    ann.drop()
    new = night.ask_for_seat("P0")
    answer(bo)
    night.wait(AWAY_BEFORE_VOUCHING)
    night.change(partial(seat_requests.approve_as_operator, token_hash(new.token)))
    new.connect()
    assert "keep" in new.table.host_may


def test_an_acting_host_cant_remove_a_connected_player_or_end_an_earlier_ones_match():
    night, ann, bo, cy = keyed()
    ann.do(commands.Leave)
    assert bo.do(commands.Remove, night.join().you.member) == "host_only"
    bo.do(commands.Sit, True)
    bo.drop()
    night.wait(11)
    cy.do(commands.Start, cy.pace.prompt)
    assert cy.do(commands.ToLobby, cy.pace.prompt) == "host_only"


def test_somebody_let_back_in_who_leaves_has_only_left():
    night, ann, bo, _ = keyed()
    ann.do(commands.Remove, 1)
    again = night.ask_for_seat("P1", key=bo.key)
    answer(ann)
    again.connect()
    again.do(commands.Leave)
    assert seating.place_of(night.table, bo.key, bo.token).state == "left"
    assert night.table.access.former[1].earlier == ()


def test_somebody_who_left_under_log_format_1_is_one_player_when_they_return():
    night = Night(people=1)
    night.log = (FIXTURES / "log-1-leavers.jsonl").read_bytes().splitlines()
    night.restart()
    night.guests = []
    night.join(key="token 56")
    night.join(name="P0", key="key of P0")
    play(night)
    assert rounds(night) == {"P0": 4, "p1": 2, "P2": 4}
