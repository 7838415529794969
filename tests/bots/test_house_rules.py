"""The bots under the settings that change the deal, the opening, the call and the powers."""

from random import Random

import pytest

from cabo import Round, make_rules
from cabo.bots import LEVELS, decide
from cabo.bots.kit.arena import play_round
from cabo.bots.knowledge.imagine import imagine, remember
from cabo.engine.deal import cannot_seat
from cabo.engine.match import Sheet, scored
from cabo.record.replay import replay
from tests.support import (
    action,
    play,
    position,
    random_play,
    random_rules,
    with_other_hidden_cards,
)
from tests.support.records import dealt

RIVAL = "9H QH 10H 8H"
DECK = "6S 6D 5S 5D 7S 7D 4H 4D 3H 3D"
AFTER = {"call_when": "after"}
ANY_SWAP = {"powers": {"queen": "look_any_swap"}}


def choice(played, seat, level="steady", **options):
    return decide(level, played.view(seat), played.events(seat), seed=0, **options)


def tables(seeds):
    for seed in seeds:
        rng = Random(seed)
        rules, players = random_rules(rng), rng.choice([2, 2, 3, 4])
        if not cannot_seat(rules, players):
            yield rules, players, rng


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_rounds_under_mixtures_of_all_settings(level):
    # The arena applies each answer, so an illegal one raises.
    for rules, players, rng in tables(range(4 if level == "expert" else 12)):
        assert play_round([level, *["steady"] * (players - 1)], rules, rng).over, rules


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("level", LEVELS)
def test_no_answer_depends_on_a_hidden_card(level):
    asked = set()
    for rules, players, rng in tables(range(100, 140)):
        played = Round.deal(rules, players, seed=rng.getrandbits(32))
        for _ in zip(range(25), random_play(played, rng), strict=False):
            board = played.board()
            seat = [*board.choosing, board.may_call, played.actor]
            seat = next((each for each in seat if each is not None), None)
            if seat is None or rng.random() > (0.04 if level == "expert" else 0.2):
                continue
            if twin := with_other_hidden_cards(played, seat, rng):
                answer = choice(played, seat, level)
                assert answer == choice(twin, seat, level), rules
                assert answer is None or played.refusal(answer) is None, rules
                asked.add("call" if seat == board.may_call else board.phase)
    assert {"call", "turn", "place"} <= asked


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("preset", ["dutch", "kaboo"])
def test_a_match_of_all_four_levels_plays_to_its_end(preset):
    rules, sheet, rng = make_rules(preset, rounds="none", points_limit=100), Sheet(), Random(0)
    for _ in range(40):
        sheet = scored(sheet, rules, play_round(LEVELS, rules, rng).outcome)
        if sheet.winners:
            break
    assert sheet.winners and max(sheet.scores[-1]) > 100


@pytest.mark.parametrize("level", LEVELS)
def test_chooses_its_opening_cards_once_and_then_knows_them(level):
    played = Round.deal({"hand_size": 6, "opening_looks": 3, "opening_choice": "chosen"}, seed=1)
    assert choice(played, 1, level, snap_only=True) is None
    chosen = choice(played, 1, level)
    played.apply(chosen)
    assert choice(played, 1, level) is None
    memory = remember(played.view(0), played.events(0))
    assert [(1, s) for s, each in enumerate(memory.hands[1]) if each.known] == list(chosen.at)


@pytest.mark.parametrize("level", ["steady", "expert"])
class TestPlainChoices:
    def test_calls_after_the_move_that_makes_its_hand_and_not_before(self, level):
        [played] = replay(dealt(f"9S 9D AH KH | {RIVAL}", "KD 6C AS", "0 draw", "JC", AFTER))
        play(played, "0 replace 0.0")
        assert choice(played, 0, level) is None
        play(played, "1 draw, 1 discard, 0 draw, 0 replace 0.1")
        assert choice(played, 0, level) == action("0 call")
        assert choice(played, 0, level, snap_only=True) is None

    def test_snaps_before_it_calls(self, level):
        played = position(
            f"KD AS 2H KH | {RIVAL}", f"2S {DECK}", "JC", call_when="after", opening_looks=4
        )
        assert choice(play(played, "0 draw, 0 discard"), 0, level) == action("0 snap 0.2")

    def test_goes_on_with_its_own_chain_and_keeps_out_of_anothers(self, level):
        played = position("2S 3S 9S 9D | 2H AH 9H 6H", DECK, "9C", snapping="chain")
        play(played, "0 snap 0.2")
        assert choice(played, 0, level) == action("0 snap 0.3")
        assert choice(played, 1, level) is None

    @pytest.mark.parametrize(("hand", "worst"), [("KS AD AH AS", 0), ("AS AD KS AH", 2)])
    def test_trades_its_worst_card_whether_or_not_it_looked_at_it(self, level, hand, worst):
        rules = {**ANY_SWAP, "opening_looks": 3, "call_limit": "none"}
        played = position(f"{hand} | {RIVAL}", f"QS {DECK}", "JC", first=1, **rules)
        swap = choice(play(played, "1 call, 0 draw, 0 discard, 0 look 0.0"), 0, level)
        assert swap.do == "swap" and {at[0] for at in swap.at} == {0, 1} and (0, worst) in swap.at


def test_the_look_before_any_swap_goes_to_an_unknown_card():
    played = position(f"KS 2D AH 2S | {RIVAL}", f"QS {DECK}", "JC", **ANY_SWAP)
    assert choice(play(played, "0 draw, 0 discard"), 0).at in {((0, 0),), ((0, 1),)}


@pytest.mark.parametrize(("powers_from", "slot"), [("drawn", 0), ("turn_discards", 1)])
def test_counts_the_power_of_a_replaced_card_only_where_it_has_one(powers_from, slot):
    # The 6 and the 9 are worth the same, and only the 9 has a power.
    rules = {"opening_looks": 4, "snapping": "off", "values": {"6": 9}, "powers_from": powers_from}
    played = position(f"6C 9C AS AD | {RIVAL}", f"2S {DECK}", "JC", **rules)
    assert choice(play(played, "0 draw"), 0) == action(f"0 replace 0.{slot}")


def test_does_not_call_into_an_empty_hand_but_calls_with_one():
    rules = {"hand_size": 2, "empty_hand": "play_on", "snapping": "everyone", "call_limit": "none"}
    played = position("9S 9D | AH 2H | 5H 6H", DECK, "9C", first=1, **rules)
    assert choice(play(played, "0 snap 0.0 0.1"), 1) == action("1 draw")
    played = position("9S 9D | AH 2H", f"9C {DECK}", "JC", call_when="after", **rules)
    play(played, "0 draw, 0 discard, 0 skip, 0 snap 0.0 0.1")
    assert choice(played, 0) == action("0 call")


def test_a_call_that_waits_behind_a_power_is_imagined():
    played = position(f"9S 9D AH KH | {RIVAL}", f"7C {DECK}", "JC", call_when="after")
    play(played, "0 draw, 0 discard")
    world = imagine(played.view(1), remember(played.view(1), played.events(1)))
    world.play(0, "skip", ())
    assert world.state.may_call() == 0
