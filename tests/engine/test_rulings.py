"""Positions for the lines of the rules that the worked cases don't reach."""

import pytest

from cabo import IllegalAction, Round
from cabo.engine.actions import BadDeal
from tests.support import action, play, position

HANDS = "2S 3S 4S 5S | 2H 3H 4H 6H"
THREE = HANDS + " | 2D 3D 4D 6D"
FOURS = "4S 4H 4D 4C | 2H 3H 5H 6H"


def refused(played, text, why):
    with pytest.raises(IllegalAction, match=why):
        played.apply(action(text))


def kinds(played):
    return [event.kind for event in played.events()]


def piggyback(hands, deck):
    return position(hands, deck, rules="piggyback")


@pytest.mark.parametrize(("players", "packs"), [(2, 1), (6, 1), (7, 2), (12, 2), (13, 3), (16, 3)])
def test_there_is_a_pack_for_every_six_players(players, packs):
    board = Round.deal("classic", players).board()
    assert board.deck + board.pile + 4 * players == 52 * packs


@pytest.mark.parametrize("players", [1, 17])
def test_tables_are_of_two_to_sixteen(players):
    with pytest.raises(BadDeal, match="2 to 16"):
        Round.deal("classic", players)


def test_the_deal_must_leave_cards_to_draw():
    with pytest.raises(BadDeal, match="no card to draw"):
        Round.deal({"packs": 1}, 13)


def test_a_set_up_position_cannot_double_a_card():
    with pytest.raises(BadDeal, match="2S is used 2 times"):
        position(HANDS, "2S")


def test_a_penalty_fills_the_lowest_hole_unseen_and_then_a_new_slot():
    played = play(position(HANDS, "AS AH AD AC", "3C"), "0 snap 0.1, 0 draw, 0 discard, 0 snap 0.0")
    assert played.hands[0] == ["2S", "AH", "4S", "5S"]
    assert played.recall(0)[0][1] is None
    assert play(played, "1 draw, 1 discard, 0 snap 0.0").hands[0][4] == "AC"


def test_with_nothing_to_reshuffle_a_draw_is_illegal_and_a_penalty_is_waived():
    played = play(position(HANDS, "", "9C"), "1 snap 1.0")
    assert played.hands[1] == ["2H", "3H", "4H", "6H"]
    assert kinds(played)[-1] == "waive"
    refused(played, "0 draw", "no card left")


def test_a_penalty_reshuffles_all_but_the_top_card():
    played = play(position(HANDS, "", "AC 8C 9C", reshuffles=["8C AC"]), "1 snap 1.0")
    assert (played.hands[1][4], played.board().top, played.board().deck) == ("8C", "9C", 1)


def test_cabo_is_called_once_and_each_other_player_gets_one_turn():
    played = play(position(THREE, "AS AH AD", first=1), "1 call")
    refused(played, "2 call", "already")
    play(played, "2 draw, 2 discard, 0 draw, 0 discard")
    refused(played, "1 draw", "reveal")
    assert play(played, "reveal").over


def test_the_caller_can_be_swapped_with_and_can_snap_until_the_reveal():
    played = play(position("2S 3S JD 5S | 2H 3H 4H 6H", "JC"), "0 call, 1 draw, 1 discard")
    play(played, "1 swap 0.0 1.3, 0 snap 0.2, reveal")
    assert played.hands[0] == ["6H", "3S", None, "5S"]
    refused(played, "1 snap 1.0", "over")


def test_a_discard_stays_open_while_the_next_player_holds_a_card():
    played = play(position(HANDS, "5C AS"), "0 draw, 0 discard, 1 draw, 0 snap 0.3")
    assert played.board().top == "5S"


def test_you_may_snap_while_holding_a_drawn_card_and_on_your_own_discard():
    played = play(position(HANDS, "3C", "2C"), "0 draw, 0 snap 0.0, 0 discard, 0 snap 0.1")
    assert played.hands[0] == [None, None, "4S", "5S"]


def test_rank_decides_a_snap_and_not_points():
    assert play(position("KH 3S 4S 5S | 2H 3H 4H 6H", "AS", "KS"), "0 snap 0.0").hands[0][0] is None
    played = position("JH 3S 4S 5S | 2H 3H 4H 6H", "AS", "QS", rules="cambio")
    assert "miss" in kinds(play(played, "0 snap 0.0"))


def test_the_card_that_a_take_uncovers_is_not_open():
    refused(play(position(HANDS, "AS", "2C 9C"), "0 take"), "1 snap 1.0", "No discard is open")


def test_a_miss_bars_only_that_seat_and_only_from_that_discard():
    played = play(position(HANDS, "AS 3C", "2C"), "0 snap 0.1, 1 snap 1.0, 0 draw, 0 discard")
    assert play(played, "0 snap 0.1").hands[0][1] is None


def test_cards_looked_at_cannot_be_snapped_until_the_power_ends():
    played = play(position("2S 3S 4S 5S | KH 3H 4H 6H", "KS"), "0 draw, 0 discard, 0 look 1.0")
    refused(played, "1 snap 1.0", "stays put")
    assert play(played, "0 skip, 1 snap 1.0").hands[1][0] is None


def test_only_the_owner_sees_a_look_and_in_the_order_named():
    played = play(piggyback(HANDS, "KS AS"), "0 draw, 0 discard, 0 look 1.3 0.0")
    assert played.events(0)[-1].cards == ("6H", "2S")
    assert (played.events(1)[-1].at, played.events(1)[-1].cards) == (((1, 3), (0, 0)), ())


@pytest.mark.parametrize("aim", ["0 look 1.0", "0 look 0.0 0.1", "0 swap 0.0 1.0"])
def test_misuse_loses_the_power_and_is_never_listed(aim):
    played = play(position(HANDS, "7S AS"), "0 draw, 0 discard")
    assert action(aim) not in played.legal_actions()
    play(played, aim)
    assert played.hands == [["2S", "3S", "4S", "5S", "AS"], ["2H", "3H", "4H", "6H"]]
    assert played.actor == 1


@pytest.mark.parametrize("aim", ["0 look 1.0", "0 look 1.4", "0 look 2.0", "0 look 0.0 0.0"])
def test_naming_a_hole_or_no_slot_or_one_card_twice_is_not_misuse(aim):
    played = play(position(HANDS, "7S AS", "2C"), "1 snap 1.0, 0 draw, 0 discard")
    refused(played, aim, "no card|no such place|twice")


def test_only_the_owner_can_misuse_a_power():
    refused(play(position(HANDS, "7S AS"), "0 draw, 0 discard"), "1 look 1.0", "no power")


def test_a_black_king_swaps_only_the_card_that_it_saw():
    played = play(position(HANDS, "KS AS"), "0 draw, 0 discard, 0 look 1.0, 0 swap 0.0 1.1")
    assert kinds(played)[-2:] == ["misuse", "penalty"]


def test_a_taken_power_card_has_no_power_when_it_is_replaced():
    played = play(position("7S 3S 4S 5S | 2H 3H 4H 6H", "AS", "8C"), "0 take, 0 replace 0.0")
    assert played.board().powers == []


def test_the_limit_is_judged_at_the_call_and_the_lowest_hand_at_the_reveal():
    turn = "0 call, 1 draw, 1 discard"
    played = play(position("AS AH AD 3C | 9H 9S 9D 9C", "3S"), turn + ", 0 snap 0.3, reveal")
    assert (played.totals[0], played.outcome.winners) == (3, [1])
    played = play(position("AS AH AD 2C | 9H 9S 9D 9C", "JS"), turn + ", 1 swap 1.0 0.0, reveal")
    assert (played.totals[0], played.outcome.winners) == (13, [0])


def test_the_others_share_a_tie_when_the_call_fails():
    played = play(position(THREE, "AS AH"), "0 call, 1 draw, 1 discard, 2 draw, 2 discard, reveal")
    assert played.outcome.winners == [1, 2]


def test_an_empty_hand_calls_without_moving_the_turn():
    hands = "2S 3S 5S 6S | 4S 4H 4D 4C | 2H 3H 5H 6H"
    played = position(hands, "AS AH AD", "4S", snapping="everyone", packs=2)
    assert play(played, "1 snap 1.0 1.1 1.2 1.3").board().caller == 1
    assert play(played, "0 draw, 0 discard, 2 draw, 2 discard").actor is None


def test_a_player_out_of_cards_finishes_the_turn_and_is_then_passed_over():
    played = position(FOURS, "AS AH AD", "4S", snapping="everyone", packs=2)
    play(played, "0 draw, 0 snap 0.0 0.1 0.2 0.3")
    assert played.board().caller == 0
    assert played.legal_actions(0) == [action("0 discard")]
    assert play(played, "0 discard, 1 draw, 1 discard, reveal").outcome.winners == [0]


def test_a_turn_under_way_at_a_call_is_not_the_last_turn():
    played = position(FOURS, "AS AH AD", "4S", first=1, snapping="everyone", packs=2)
    assert play(played, "1 draw, 0 snap 0.0 0.1 0.2 0.3, 1 discard").actor == 1


def test_piggyback_has_no_opening_discard_and_only_one_king_is_free():
    assert Round.deal("piggyback").board().top is None
    assert piggyback("KD KH KS KC | JH QH AH 10H", "AS").totals == [39, 34]


def test_each_card_of_a_snap_is_judged_and_paid_for_in_turn():
    played = play(piggyback(HANDS, "3C AS AH AD"), "0 draw, 0 discard, 0 snap 0.0 0.1")
    assert played.hands[0] == ["AS", None, "4S", "5S", "AH"]
    assert [card.name for card in played._state.pile] == ["2S", "3C", "3S"]


def test_a_buried_card_has_no_power():
    played = play(piggyback("7S 3S 4S 5S | 2H 3H 4H 6H", "AC AS AH AD"), "0 draw, 0 discard")
    assert play(played, "0 snap 0.0").board().powers == []


def test_a_power_waits_until_nobody_holds_a_card():
    played = play(piggyback("7S 3S 4S 5S | 2H 3H 4H 6H", "7C AS AH"), "0 draw, 0 discard, 0 skip")
    refused(play(played, "1 draw, 0 snap 0.0"), "0 look 0.1", "no power")
    assert play(played, "1 discard, 0 look 0.1").actor == 0


def test_a_power_with_no_use_is_dropped():
    played = position("7S 7H 7D 7C | 2H 3H 4H 6H", "7S AS", rules="piggyback", packs=2)
    play(played, "0 draw, 0 discard, 0 snap 0.0 0.1 0.2 0.3")
    assert kinds(played).count("drop") == 5
    assert played.legal_actions(0) == []


def test_a_queen_that_has_looked_is_dropped_when_nothing_is_left_to_swap_with():
    played = position("2S 3S 4S 5S | QS QH QD QC", "QS AS", rules="piggyback", packs=2)
    play(played, "0 draw, 0 discard, 0 look 0.0, 1 snap 1.0 1.1 1.2 1.3")
    assert played.board().phase == "reveal"


def test_an_empty_deck_ends_piggyback_even_if_a_penalty_refills_it():
    played = play(piggyback(HANDS, "AS AH AD 7C"), "0 draw, 0 discard, 1 draw, 1 discard")
    play(played, "0 draw, 0 discard, 1 draw, 1 discard, 0 snap 0.0")
    assert played.board().deck > 0
    refused(play(played, "1 look 1.0"), "0 call", "reveal")


def test_a_piggyback_caller_needs_only_the_lowest_total():
    played = play(piggyback(HANDS, "AS AH"), "0 call, 1 draw, 1 discard, reveal")
    assert played.outcome.winners == [0]
