"""A call that follows the move has its own time, and can't be lost to the next player."""

import pytest

from cabo.protocol import commands
from cabo.table.play.deadlines import CALL_WITHIN
from tests.support.tables import Night

HANDS = "KH 2D AH 2C", "5S 5D QC 10H"


def drawn(hands=HANDS, deck="3S 6S 6D 6C", table=None, **settings):
    """The first player holds the first card that they drew."""
    night = Night({"base": "classic", "call_when": "after", **settings}, **(table or {}))
    guests = night.deal(*hands, pile="4H", deck=deck)
    night.all_pass()
    night.wait(3)
    assert "call" not in [offer.do for offer in guests[0].you.offers]
    assert guests[0].move("call") == "illegal"
    guests[0].move("draw")
    return night, *guests


def end_turn(guest):
    assert guest.do(commands.Uncall, guest.pace.prompt) is None


@pytest.mark.parametrize("table", [{}, {"people": 1, "bots": ["novice"], "speed": "quick"}])
@pytest.mark.parametrize("snapping", ["off", "first"])
def test_there_is_time_to_add_up_and_call_however_eager_the_next_player(table, snapping):
    night, a, *people = drawn(table=table, snapping=snapping)
    a.move("discard")
    for b in people:
        assert b.move("draw") is None
    night.all_pass()
    night.wait(4.5)
    assert a.pace.deciding == 0 and a.board.holder is None
    assert a.move("call") is None and a.board.caller == 0
    assert all(b.you.held == "6S" for b in people)


def test_nobody_has_to_decline_and_the_next_player_gets_a_whole_clock():
    night, a, b = drawn(snapping="off")
    a.move("discard")
    assert b.pace.deciding == 0 and b.pace.clock_ms is None
    night.wait(CALL_WITHIN)
    assert b.pace.deciding is None and b.pace.clock_ms == 60_000
    assert b.move("draw") is None and b.you.held == "6S"
    assert a.move("call") == "illegal"


def test_ending_the_turn_plays_the_move_that_was_waiting():
    _, a, b = drawn(snapping="off")
    a.move("discard")
    b.move("draw")
    assert b.you.held is None
    end_turn(a)
    assert b.you.held == "6S"


def test_the_time_to_call_starts_when_a_look_is_put_back():
    night, a, b = drawn(deck="7S 6S", snapping="off")
    a.move("discard")
    a.move("look", (0, 0))
    b.move("draw")
    night.wait(4)
    a.do(commands.PutBack, a.you.look.id)
    night.wait(4.5)
    assert a.move("call") is None and b.board.caller == 0


def test_the_hold_looks_the_same_whether_or_not_a_call_is_waiting():
    def seen_by_the_next_player(calling):
        _, a, b = drawn()
        if calling:
            a.move("call")
        a.move("discard")
        return b.pace.deciding, b.pace.hold.ms, b.pace.clock_ms, b.board, b.you

    assert seen_by_the_next_player(True) == seen_by_the_next_player(False)


def test_a_turn_that_the_clock_played_is_not_waited_for_again():
    night, _, b = drawn(snapping="off")
    night.wait(60)
    assert b.move("draw") is None and b.you.held == "6S"


def test_a_call_made_ahead_is_a_secret_and_survives_a_restart():
    night, a, b = drawn(snapping="off")
    heard = len(b.wire)
    assert a.move("call") is None and a.you.calling and len(b.wire) == heard
    night.restart()
    a.connect(), b.connect()
    a.move("discard")
    assert b.board.caller == 0 and not a.you.calling


def test_a_call_can_be_taken_back_until_it_is_made():
    _, a, b = drawn(snapping="off")
    a.move("call")
    assert a.do(commands.Uncall, a.pace.prompt) is None
    a.move("discard")
    assert b.board.caller is None and b.pace.deciding == 0
    a.move("call")
    assert a.do(commands.Uncall, a.pace.prompt) == "too_late" and b.board.caller == 0


def test_a_call_in_the_hold_comes_before_the_draw_that_was_waiting_and_spoils_neither():
    night, a, b = drawn(deck="2S 6S")
    a.move("discard")
    b.move("draw")
    a.move("call")
    a.snap((0, 3))
    night.wait(3)
    assert [each.kind for each in b.events("snap", "call", "draw")][1:] == ["snap", "call", "draw"]


def test_a_call_waits_for_the_power_and_leaves_its_aim_alone():
    night, a, b = drawn(deck="7S")
    a.move("discard")
    a.move("look", (0, 0))
    a.move("call")
    night.all_pass()
    assert a.you.look.faces[0].card == "KH" and b.board.caller is None
    a.do(commands.PutBack, a.you.look.id)
    assert b.board.caller == 0


def test_a_call_that_follows_its_move_down_a_slow_line_beats_a_bot():
    night, a = drawn(table={"people": 1, "bots": ["steady"]}, snapping="off")
    prompt = a.pace.prompt
    a.move("discard")
    night.wait(1)
    assert a.do(commands.Move, prompt, "call") is None and a.board.caller == 0


def test_a_call_from_an_earlier_turn_is_not_kept_for_this_one():
    _, a, b = drawn(snapping="off")
    prompt = a.pace.prompt
    a.move("discard")
    end_turn(a)
    b.move("draw")
    assert a.do(commands.Move, prompt, "call") == "too_late"
    b.move("discard")
    end_turn(b)
    a.move("draw")
    assert a.do(commands.Move, prompt, "call") == "too_late" and not a.you.calling


def test_a_bot_starts_as_soon_after_an_ended_turn_as_under_the_usual_rule():
    def seconds_to_its_turn(call_when):
        rules = {"base": "classic", "call_when": call_when}
        night = Night(rules, people=1, bots=["steady"], hold_s=1.5)
        (a,) = night.deal(*HANDS, pile="4H", deck="3S 6S")
        night.wait(5)
        a.move("draw")
        a.move("discard")
        if call_when == "after":
            end_turn(a)
        began = night.now
        while a.board.holder is None:
            night.wait(0.05)
        return night.now - began

    assert seconds_to_its_turn("after") == seconds_to_its_turn("instead")


def test_a_quick_person_cannot_rob_a_bot_of_its_call():
    hands = "5S 5D QC 10H", "KH KD AH AC"
    night, a = drawn(hands, table={"people": 1, "bots": ["steady"]}, opening_looks=4)
    a.move("discard")
    while a.board.actor != 0:
        night.wait(0.05)
    a.move("draw")
    night.wait(3)
    assert a.board.caller == 1 and a.board.holder == 0
