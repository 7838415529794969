"""Clocks, stand-ins, pauses and coming back."""

import pytest

from cabo.protocol import commands
from tests.support.tables import Night

HANDS = ("KS 9D AH 2C", "5S 5D QC 10H")


def playing(deck="3S", **options):
    night = Night(**options)
    a, b = night.deal(*HANDS, pile="4H", deck=deck)
    night.all_pass()
    return night, a, b


def looking():
    night, a, b = playing("7C")
    a.move("draw")
    a.move("discard")
    night.all_pass()
    a.move("look", (0, 0))
    return night, a, b


def test_the_clock_plays_a_whole_safe_turn():
    night, a, b = playing("7C")
    assert b.pace.clock_ms == 60_000
    night.wait(59)
    assert not b.events("draw")
    night.wait(4)
    assert [e.kind for e in b.events("draw", "discard", "skip")] == ["draw", "discard", "skip"]
    assert night.table.live.round.hands[0] == HANDS[0].split()
    assert night.table.live.notes[0].by == "timeout" and a.board.actor == 1


def test_the_clock_covers_ready_and_a_relaxed_pass():
    night = Night(relaxed=True, clock_s=20)
    a, _ = night.deal(*HANDS, pile="4H", ready=False)
    night.wait(20)
    assert a.table.stage == "play" and a.pace.hold and a.you.look is None
    night.wait(20)
    assert a.pace.hold is None


def test_a_timeout_with_a_taken_card_gives_up_an_unknown_one_not_a_low_one():
    night, a, _ = playing()
    a.move("take")
    night.wait(60)
    assert a.events("replace")[0].at == ((0, 0),)


def test_a_player_who_snaps_after_a_timeout_gets_a_whole_clock_again():
    night = Night("cambio")
    a, _ = night.deal(*HANDS, pile="4H", deck="5H")
    night.all_pass()
    night.wait(60.5)
    a.snap((1, 0))
    night.wait(50)
    assert a.board.phase == "give"


def test_opening_cards_wait_for_a_player_who_was_away_at_the_deal():
    night = Night(clock_s=10)
    night.guests[1].drop()
    night.dealer.stack(*HANDS, pile="4H")
    a, b = night.guests
    a.do(commands.Start, a.pace.prompt)
    night.wait(38)
    assert [event.seat for event in a.events("draw")] == [0, 1]
    assert [face.card for face in b.connect().you.look.faces] == ["QC", "10H"]


def test_a_lifted_card_that_is_buried_doesnt_show_the_one_that_replaces_it():
    night = Night("piggyback")
    a, _ = night.deal(*HANDS, deck="7C 3S 4S")
    a.move("draw")
    a.move("discard")
    night.all_pass()
    a.move("look", (0, 0))
    a.snap((0, 0))
    night.wait(1)
    assert a.events("refill") and b"3S" not in b"".join(a.wire)


def test_alone_with_bots_there_is_no_clock():
    night = Night(people=1, bots=["steady"])
    (a,) = night.deal()
    night.wait(3600)
    assert a.board.actor == 0 and a.pace.clock_ms is None and night.runner.wake_at is None


def test_a_bot_stands_in_only_once_the_table_has_waited_for_the_absent_player():
    night, a, b = playing("3S 2D")
    b.drop()
    night.wait(50)
    a.move("draw")
    a.move("discard")
    night.wait(2.1 + 29.8)
    assert not a.member(b).stand_in and not a.member(b).present
    night.wait(5)
    assert a.member(b).stand_in and a.events("replace")[0].seat == 1
    assert night.table.live.notes[2].by == "stand_in"


def test_short_clocks_add_up_to_a_stand_in():
    night, a, b = playing(clock_s=10)
    b.drop()
    for _ in range(100):
        a.do(commands.React, "think")
        night.wait(1)
        if a.member(b).stand_in:
            break
    assert [notice.name for notice in a.notices("timeout")].count("P1") >= 2
    assert a.member(b).stand_in


def test_the_seat_comes_back_with_what_the_stand_in_saw_and_what_was_missed():
    night, a, b = playing("6S 2D")
    since = b.state.seq
    b.drop()
    a.move("draw")
    a.move("discard")
    night.wait(40)
    welcome = b.connect(since)
    missed = [event.kind for moment in welcome.missed for event in moment.events]
    assert missed[:4] == ["draw", "discard", "draw", "replace"] and "see" not in missed
    assert not a.member(b).stand_in and b.you.look.why == "stand_in"
    assert [face.card for face in b.you.look.faces] == ["2D"]
    b.do(commands.PutBack, b.you.look.id)
    assert b.you.look is None


def test_the_host_can_call_a_stand_in_and_the_player_can_take_the_seat_back():
    night = Night()
    a, b = night.deal(*HANDS, pile="4H", ready=False)
    a.ready()
    a.do(commands.StandIn, b.you.member)
    assert a.table.stage == "play" and b.snap((1, 0)) == "not_now"
    b.do(commands.Back)
    assert [face.card for face in b.you.look.faces] == ["QC", "10H"]


def test_play_waits_five_seconds_at_most_for_a_look():
    night, a, b = looking()
    assert a.you.look.faces[0].card == "KS" and b.pace.looking == [(0, [(0, 0)])]
    b.move("draw")
    night.wait(4.9)
    assert b.you.held is None
    night.wait(0.2)
    assert a.you.look is None and b.you.held


def test_a_look_outlasts_a_dropped_connection_but_not_being_put_back():
    night, a, _ = looking()
    a.drop()
    night.wait(20)
    assert a.connect().you.look.faces[0].card == "KS"
    a.do(commands.PutBack, a.you.look.id)
    a.drop()
    a.wire.clear()
    a.connect(0)
    assert b"KS" not in b"".join(a.wire)


def test_a_wrong_snaps_face_is_not_in_the_log_after_a_reload():
    night, a, b = playing()
    b.snap((1, 2))
    night.wait(1)
    a.drop()
    a.wire.clear()
    kinds = [event.kind for moment in a.connect().log for event in moment.events]
    assert "miss" in kinds and b"QC" not in b"".join(a.wire)


@pytest.mark.parametrize(
    "moves",
    [
        [("draw",)],
        [("draw",), ("discard",), ("look", (1, 0))],
        [("call",), ("draw",), ("replace", (1, 0))],
    ],
    ids=["holding", "mid-power", "results"],
)
def test_after_a_restart_the_same_prompt_comes_back(moves):
    night, a, b = playing("KC")
    for move in moves:
        night.guests[a.board.actor].move(*move)
        night.all_pass()
    before = (a.pace.prompt, a.you, a.board, a.table)
    night.restart()
    b.connect()
    a.connect()
    assert (a.pace.prompt, a.you, a.board, a.table) == before


def test_after_a_restart_deadlines_start_afresh():
    night, a, _ = playing()
    night.wait(55)
    night.now += 3600
    night.restart()
    assert a.connect().pace.clock_ms == 60_000
    night.wait(59)
    assert not a.events("draw")


def test_a_pause_stops_every_clock():
    night, a, b = playing()
    a.move("draw")
    a.move("discard")
    a.do(commands.Pause, True)
    b.drop()
    entries = len(night.log)
    night.wait(3600)
    assert len(night.log) == entries and a.snap((0, 0)) == "paused"
    a.do(commands.Pause, False)
    assert a.pace.hold.left_ms == a.pace.hold.ms


def test_a_table_with_only_a_screen_at_it_stops_until_someone_returns():
    night = Night(people=1, bots=["steady", "steady"])
    (a,) = night.deal(*HANDS, "6S 6D 3H 8C", pile="4H", deck="3S")
    night.join("screen")
    night.wait(3)
    a.move("draw")
    a.move("discard")
    a.drop()
    entries = len(night.log)
    assert night.runner.wake_at is None
    night.wait(3600)
    assert len(night.log) == entries
    a.connect()
    night.wait(10)
    assert a.events("draw", "take", "call")[-1].seat != 0


def test_an_old_socket_closing_after_the_new_one_joined_leaves_the_player_present():
    night, a, b = playing()
    second = type(b)(night, b.name)
    second.connect()
    b.drop()
    assert a.member(b).present
    second.drop()
    assert not a.member(b).present
