"""At a table that a phone hosts, nobody's sleep or change of network costs a player their time."""

import pytest

from tests.support.tables import Night


class PhoneNight(Night):
    grace = 20


def at_first_turn(night=PhoneNight):
    """The table, whose turn it is, and another player. The table has long been awake."""
    night = night(people=3, clock_s=10)
    night.wait(100)
    guests = night.deal()
    night.all_pass()
    mover = guests[night.table.live.referee.actor]
    return night, mover, next(guest for guest in guests if guest is not mover)


def test_after_the_hosts_reload_the_clock_waits_for_a_guest_who_is_slow_to_return():
    night, mover, other = at_first_turn()
    night.restart()
    other.connect()
    entries = len(night.log)
    night.wait(19)
    mover.connect()
    assert len(night.log) == entries
    assert mover.pace.clock_ms == 10_000


def test_play_goes_on_without_a_guest_who_never_returns():
    night, _mover, other = at_first_turn()
    night.restart()
    other.connect()
    night.wait(21)
    assert other.events("draw")


def test_nothing_waits_once_everyone_is_back():
    night, _mover, other = at_first_turn()
    night.restart()
    for guest in night.guests:
        guest.connect()
    night.wait(11)
    assert other.events("draw")


def test_a_player_who_loses_their_line_gets_their_whole_clock_back_once():
    night, mover, other = at_first_turn()
    for left in (10_000, 2_000):
        night.wait(4)
        mover.drop()
        night.wait(4)
        mover.connect()
        assert mover.pace.clock_ms == other.pace.clock_ms == left


def test_somebody_elses_reconnection_leaves_the_clock_alone():
    night, mover, other = at_first_turn()
    night.wait(4)
    other.drop()
    other.connect()
    assert mover.pace.clock_ms == 6_000


def test_a_server_restarts_no_clock():
    night, mover, _ = at_first_turn(Night)
    night.wait(4)
    mover.drop()
    mover.connect()
    assert mover.pace.clock_ms == 6_000


@pytest.mark.parametrize("line_is_dead", [True, False])
def test_a_guests_clock_runs_out_only_once_they_have_answered_a_ping(line_is_dead):
    night, mover, other = at_first_turn()
    night.wait(9)
    night.runner.answered_ping(mover, night.now)
    night.settle()
    night.wait(4)
    assert not other.events("draw")
    if line_is_dead:
        mover.drop()
    else:
        night.runner.answered_ping(mover, night.now)
        night.settle()
    assert bool(other.events("draw")) != line_is_dead
