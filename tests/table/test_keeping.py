"""A table with a name, and its regulars."""

from cabo.engine.rules import MAX_PLAYERS
from cabo.protocol import MAX_TITLE, commands
from cabo.table.table import EXPECTED_FOR
from tests.support.seasons import end_evening, finish, play
from tests.support.tables import Night


def kept(**night):
    night = Night(**night)
    assert night.guests[0].do(commands.Keep, "  Thursday\nclub\u202e ") is None
    return night


def dealt_in(night):
    night.guests[0].do(commands.Start, night.guests[0].pace.prompt)
    return [member.name for member in night.table.live.seats]


def test_only_the_host_names_it_and_the_name_lasts():
    night = kept()
    host, guest = night.guests
    assert guest.do(commands.Keep, "Mine") == "host_only"
    assert host.do(commands.Keep, "x" * (MAX_TITLE + 1)) == "bad_input"
    play(night)
    assert guest.table.title == night.reloaded().title == "Thursday club"
    host.do(commands.Keep, "")
    assert guest.table.title is None


def test_a_regular_who_has_not_come_keeps_their_place_but_is_not_dealt_in():
    night = kept(people=3, bots=["novice"])
    play(night)
    night.restart()
    ann, bo, late = night.guests
    ann.connect()
    bo.connect()
    assert not ann.member(late).sitting
    assert dealt_in(night) == ["P0", "P1", "Otter"]
    late.connect()
    finish(night)
    assert dealt_in(night) == ["P0", "P1", "P2", "Otter"]


def test_a_sleeping_phone_is_dealt_in_but_not_one_that_has_gone_home():
    night = kept(people=3)
    night.guests[2].drop()
    assert dealt_in(night) == ["P0", "P1", "P2"]
    finish(night)
    night.now += EXPECTED_FOR + 1
    assert dealt_in(night) == ["P0", "P1"]


def test_whoever_comes_first_cannot_undo_the_table():
    night = kept()
    night.restart()
    stranger = night.join()
    night.wait(11)
    assert stranger.table.host == stranger.you.member
    for command in ((commands.Keep, ""), (commands.Remove, 0), (commands.Remove, 1)):
        assert stranger.do(*command) == "host_only"
    night.guests[0].connect()
    assert night.guests[0].do(commands.Remove, 1) is None


def test_more_regulars_than_seats_can_still_play():
    night = kept(people=MAX_PLAYERS)
    night.restart()
    for guest in night.guests[:-1]:
        guest.connect()
    newcomer = night.join()
    night.guests[-2].connect()
    assert not newcomer.member(newcomer).sitting
    assert len(dealt_in(night)) == MAX_PLAYERS


def test_a_table_with_no_name_deals_everybody_in():
    night = Night(people=3)
    night.restart()
    night.guests[0].connect()
    assert dealt_in(night) == ["P0", "P1", "P2"]


def test_the_evening_ends_in_the_lobby_until_the_next_deal():
    night = Night()
    host, guest = night.deal()
    assert guest.do(commands.EndEvening, guest.pace.prompt) == "host_only"
    prompt = host.pace.prompt
    end_evening(night)
    assert guest.table.stage == "lobby" and guest.table.evening_ended
    night.deal()
    assert not guest.table.evening_ended
    assert host.do(commands.EndEvening, prompt) == "stale"
