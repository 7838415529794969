"""The snap race and the hold."""

import pytest

from cabo.protocol import commands
from cabo.table.play.race import allowance, score_ms
from cabo.words import t
from tests.support.dealers import StackedDealer
from tests.support.tables import Night

FIVES = ("5C 9D AH 2C", "5S 5D QC 10H", "6S 6D 3H 8C")


def race(rules="classic", **options):
    """Three players, with a five just discarded by the first."""
    night = Night(rules, people=3, **options)
    a, b, c = night.deal(*FIVES, pile="4H" if rules == "classic" else "", deck="5H 3S 3D 3C")
    night.all_pass()
    a.move("draw")
    a.move("discard")
    return night, a, b, c


@pytest.mark.parametrize(
    ("claimed", "elapsed", "score"),
    [(420, 0.5, 420), (0, 0.9, 700), (5000, 0.5, 500), (20, 0.1, 150)],
)
def test_a_score_is_the_claimed_time_within_what_the_server_saw(claimed, elapsed, score):
    assert score_ms(claimed, elapsed, 0.2) == score


def test_the_allowance_is_the_median_trip_plus_jitter_and_capped():
    assert allowance([0.02, 0.9, 0.03]) == pytest.approx(0.08)
    assert allowance([5.0]) == 0.4


def test_the_quicker_hand_beats_the_quicker_connection():
    night = Night(people=3)
    night.guests[1].allowance = 0.35
    a, b, c = night.deal(*FIVES, pile="5H")
    night.wait(0.46)
    a.snap((0, 0), ms=440)
    assert a.you.pending == [(0, 0)] and not a.events("snap")
    night.wait(0.24)
    b.snap((1, 0), ms=400)
    night.wait(0.1)
    assert [event.seat for event in c.events("snap")] == [1]
    (result,) = a.notices("too_late")
    assert (result.name, result.rival, result.ms) == ("P0", "P1", 40)
    assert not a.events("penalty", "miss") and not a.you.pending


def test_a_lie_gains_no_more_than_the_allowance_fixed_when_the_race_opened():
    night, a, b, _ = race()
    b.allowance = 0.4
    night.wait(0.5)
    a.snap((0, 0), ms=460)
    night.wait(0.025)
    b.snap((1, 0), ms=1)
    assert [claim.score_ms for claim in night.table.live.race.claims.values()] == [460, 455]


@pytest.mark.parametrize("break_", ["pause", "restart"])
def test_a_claim_in_before_a_break_keeps_its_lead_and_is_judged_promptly(break_):
    night, a, b, _ = race(clock_s="off")
    night.wait(300)
    b.snap((1, 0), ms=299_990)
    if break_ == "pause":
        a.do(commands.Pause, True)
        night.wait(20)
        a.do(commands.Pause, False)
    else:
        night.restart()
        a.connect()
    night.wait(0.03)
    a.snap((0, 0), ms=30)
    night.wait(0.2)
    assert [event.seat for event in a.events("snap")] == [1]


def test_a_waiting_take_is_refused_if_a_worse_card_is_snapped_on_top():
    night = Night()
    a, b = night.deal("5C 9D AH 2C", "KS 5D QC 10H", pile="KH")
    a.move("take")
    b.snap((1, 0))
    night.wait(1)
    assert a.refusal(a.last) == "not_now" and a.you.held is None


def test_a_dead_heat_goes_by_a_coin():
    winners = set()
    for seed in range(12):
        night = Night(people=3, dealer=StackedDealer(seed))
        a, b, _ = night.deal(*FIVES, pile="5H")
        night.wait(0.5)
        a.snap((0, 0), run=False)
        b.snap((1, 0))
        night.wait(1)
        (snap,) = a.events("snap")
        assert night.reloaded().live.round.hands == night.table.live.round.hands
        winners.add(snap.seat)
    assert winners == {0, 1}


def test_where_everyone_snaps_both_count_in_order_and_a_second_card_may_follow():
    night, a, b, _ = race("piggyback")
    night.wait(0.5)
    a.snap((0, 0), ms=490, run=False)
    b.snap((1, 0), ms=460)
    night.wait(0.2)
    assert [event.seat for event in a.events("snap")] == [1, 0]
    assert b.you.may_pass
    b.snap((1, 1), ms=700)
    night.wait(0.2)
    assert b.board.hands[1] == [False, False, True, True]


def test_a_wrong_claim_after_the_discard_closed_shows_nothing_and_costs_nothing():
    night, _, b, c = race()
    night.wait(0.5)
    late = commands.Snap("late", c.pace.discard, c.state.seq, ((2, 0),), 900)
    b.snap((1, 0))
    night.wait(0.4)
    c.post(late)
    night.settle()
    assert t(c.heard[-1].says) == "P1 was 400 ms quicker. No penalty."
    assert not c.events("miss", "penalty")


def test_a_snap_after_the_pile_has_moved_on_is_refused():
    night, _, b, c = race()
    late = commands.Snap("late", c.pace.discard, c.state.seq, ((2, 0),), 900)
    night.all_pass()
    b.move("draw")
    b.move("discard")
    c.post(late)
    night.settle()
    assert c.refusal(late) == "too_late" and not c.events("miss", "penalty")


def test_a_snap_of_a_slot_swapped_since_the_players_last_view_is_refused():
    night = Night()
    a, b = night.deal("KS 9D AH 2C", "JS 5D QC 10H", pile="4H", deck="JH")
    night.all_pass()
    a.move("draw")
    a.move("discard")
    night.all_pass()
    snap = commands.Snap("s", b.pace.discard, b.state.seq, ((1, 0),), 900)
    a.move("swap", (0, 0), (1, 0))
    b.post(snap)
    night.wait(1)
    night.settle()
    assert b.refusal(snap) == "too_late" and not b.events("miss", "penalty")


@pytest.mark.parametrize("top", ["5H", "7H"], ids=["a match is out there", "nobody has one"])
def test_the_hold_lasts_as_long_whether_or_not_anyone_can_snap(top):
    night = Night(people=3, hold_s=3)
    a, *_ = night.deal(*FIVES, pile=top)
    assert a.pace.hold.ms == 3070
    night.wait(3.06)
    assert a.pace.hold
    night.wait(0.02)
    assert a.pace.hold is None and a.pace.discard


def test_the_hold_ends_when_all_have_passed_or_missed():
    night, a, b, c = race()
    a.pass_()
    b.pass_()
    night.wait(0.3)
    c.snap((2, 0), ms=290)
    assert c.events("miss") and a.pace.hold is None


def test_choosing_a_move_is_a_pass_and_the_move_is_played_when_the_hold_ends():
    night, a, b, c = race()
    b.move("take")
    replaced = b.last
    b.move("draw")
    assert b.refusal(replaced) == "stale"
    assert not b.you.may_pass and b.you.held is None
    a.pass_()
    c.pass_()
    assert b.you.held == "3S" and b.heard[-1].ack == b.last.id
    assert night.table.live.notes[1].passed == [1, 0, 2]


def test_a_later_snap_counts_while_the_discard_is_open():
    night, _, b, _ = race()
    night.wait(20)
    b.move("draw")
    b.snap((1, 1), ms=20_000)
    b.move("discard")
    night.wait(0.5)
    assert [event.kind for event in b.events("snap", "discard")][-2:] == ["snap", "discard"]


def test_pending_claims_and_passes_are_not_shown_to_the_others():
    night, a, b, c = race()
    told = len(c.wire)
    a.pass_()
    night.wait(0.5)
    b.snap((1, 0))
    assert len(c.wire) == told


def test_a_relaxed_table_waits_for_everyone_and_ranks_snaps_after_the_discarder():
    night, a, b, c = race(relaxed=True, clock_s="off")
    a.snap((0, 0), ms=200)
    night.wait(600)
    b.snap((1, 0), ms=600_000)
    assert a.pace.waiting == [2] and not a.events("snap")
    c.pass_()
    assert [event.seat for event in a.events("snap")] == [1]
    assert a.notices("too_late")[0].ms is None


@pytest.mark.parametrize("late_by", [-0.001, 0, 0.001])
def test_a_snap_on_the_deadline_of_the_last_hold_scores_the_round_once(late_by):
    night = Night()
    a, b = night.deal("AS KH AH 2C", "5S 5D QC 10H", pile="4H", deck="5H")
    night.all_pass()
    for guest, verb in ((a, "call"), (b, "draw"), (b, "discard")):
        guest.move(verb)
    assert b.pace.hold.final and b.pace.hold.ms == 4070
    night.now += 4.07 + late_by
    b.snap((1, 0), ms=4070)
    night.wait(60)
    assert len(a.events("reveal")) == 1 and a.member(a).wins == 1
    assert a.table.outcome.totals[1] == 27 or b.refusal(b.last) == "too_late"
    assert late_by >= 0 or a.table.outcome.totals[1] == 27


def test_with_snapping_off_there_is_no_hold():
    night = Night("numbers")
    a, _ = night.deal()
    a.move("draw")
    a.move("replace", (0, 0))
    assert not any(message.pace.hold for message in a.heard)
