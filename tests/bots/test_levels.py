from random import Random
from statistics import median

import pytest

from cabo import Round, make_rules
from cabo.bots import LEVELS, decide, reaction_ms
from cabo.bots.builtin.forgetting import Forgetfulness, forget
from cabo.bots.kit.arena import play_round
from cabo.bots.knowledge.imagine import remember
from cabo.engine.rules import PRESETS
from tests.support import action, play, position, random_play, random_round


def choice(played, seat, level="steady", seed=0, **options):
    return decide(level, played.view(seat), played.events(seat), seed=seed, **options)


@pytest.mark.parametrize(("level", "rounds"), [("novice", 12), ("casual", 12), ("steady", 60)])
def test_rounds_end_with_no_illegal_action_under_any_settings(level, rounds):
    for seed in range(rounds):
        dealt = random_round(seed)
        players = dealt.players if seed % 8 == 0 else min(dealt.players, 5)
        played = play_round([level] * players, dealt.rules, Random(seed))
        blunders = {"misuse", "miss", "mismatch"} if level == "steady" else {"misuse"}
        assert played.over, seed
        assert not blunders & {event.kind for event in played.events()}, seed


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_has_a_legal_move_wherever_other_players_leave_it(level):
    asked = 0
    for seed in range(60):
        played, rng = random_round(seed), Random(seed)
        for _ in random_play(played, rng):
            if played.actor is not None and rng.random() < (0.01 if level == "expert" else 0.1):
                chosen = choice(played, played.actor, level)
                assert chosen.seat == played.actor
                assert played.refusal(chosen) is None, seed
                asked += 1
    assert asked > 25


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("preset", PRESETS)
def test_the_expert_finishes_a_round_of_each_preset(preset):
    assert play_round(["expert", "steady"], make_rules(preset), Random(1)).over


def test_a_round_ends_even_if_no_call_can_be_good():
    rules = make_rules(call_limit=-50, snapping="off")
    assert play_round(["steady", "steady"], rules, Random(0)).over


@pytest.mark.parametrize("level", ["steady", "expert"])
class TestPlainChoices:
    def test_snaps_a_match_that_it_has_seen_and_no_other(self, level):
        played = position("2S 9D 9S 4S | 9H 3H 4H 6H", "AS", "9C")
        assert choice(played, 0, level, snap_only=True) == action("0 snap 0.2")
        assert choice(played, 1, level) is None

    def test_leaves_its_move_when_asked_only_for_snaps(self, level):
        assert choice(Round.deal("piggyback", seed=1), 0, level, snap_only=True) is None

    def test_keeps_a_card_worth_less_than_nothing(self, level):
        played = position("2S 9D KH 4S | 9H 3H 4H 6H", "AS", "KS", rules="cambio", first=1)
        assert choice(played, 0, level) is None

    def test_snaps_a_rivals_card_and_keeps_its_best(self, level):
        played = position("2S 2D AH QS | 9H 3H 4H 6H", "9S AS", "5C", rules="cambio")
        play(played, "0 draw, 0 discard, 0 look 1.0")
        assert choice(played, 0, level) == action("0 snap 1.0")
        assert choice(play(played, "0 snap 1.0"), 0, "steady").at in {((0, s),) for s in (0, 1, 3)}

    def test_calls_on_a_known_low_hand_and_not_on_an_unknown_one(self, level):
        played = position("9S 9D AH KH | 9H QH 10H 8H", "KD 6S AS 6D 5S", "JC")
        assert choice(played, 0, level).do != "call"
        play(played, "0 draw, 0 replace 0.0, 1 draw, 1 discard, 0 draw, 0 replace 0.1")
        play(played, "1 draw, 1 discard")
        assert choice(played, 0, level) == action("0 call")

    def test_exchanges_a_known_set(self, level):
        """It is the last turn, since before that the pair could as well wait for the next card."""
        played = position("3 4 12 12 | 1 2 3 4", "0 5 6 7 8", "6", first=1, rules="numbers")
        play(played, "1 call, 0 draw")
        assert set(choice(played, 0, level).at) == {(0, 2), (0, 3)}


def test_steady_completes_a_kamikaze_and_calls():
    played = position("3 4 12 13 | 1 2 3 4", "12 5 13 6 5 4 3", "6", rules="numbers")
    play(played, "0 draw, 0 replace 0.0, 1 draw, 1 discard, 0 draw")
    assert choice(played, 0, "steady") == action("0 replace 0.1")
    play(played, "0 replace 0.1, 1 draw, 1 discard")
    assert choice(played, 0, "steady") == action("0 call")


def test_a_wrong_snap_is_not_rolled_again_while_its_discard_is_open():
    wrong = 0
    for seed in range(300):
        played = position("2S 3S 5S 9S | 2H 3H 4H 6H", "AS AH AD AC 2C 2D 3C 3D 4S 4D")
        for turn in range(9):
            play(played, f"{turn % 2} draw, {turn % 2} discard")
        first = choice(played, 0, "novice", seed)
        assert choice(play(played, "1 draw"), 0, "novice", seed) == first
        wrong += first is not None
    assert 0 < wrong < 60


def kept(played, at, seeds=range(400)):
    count = 0
    for seed in seeds:
        memory = remember(played.view(0), played.events(0))
        forget(memory, Forgetfulness(half_life=4, muddle=0, oversight=0), seed)
        count += memory.card_at(at).card is not None
    return count


def test_older_moved_and_rivals_cards_are_forgotten_first_and_stay_forgotten():
    played = position("2S 3S 5S 9S | 2H 3H 4H 6H", "10S AS AH AD AC JS", rules="piggyback")
    play(played, "0 draw, 0 discard, 0 look 1.0, 1 draw, 1 discard")
    fresh = kept(played, (0, 2))
    assert kept(played, (1, 0)) < fresh - 30
    lost = [seed for seed in range(100) if not kept(played, (0, 2), [seed])]
    play(played, "0 draw, 0 discard, 1 draw, 1 discard, 0 draw, 0 discard")
    play(played, "1 draw, 1 discard, 1 swap 0.3 0.0")
    assert kept(played, (0, 0)) + 30 < kept(played, (0, 2)) < fresh - 30
    assert lost and kept(played, (0, 2), lost) == 0


def test_weaker_levels_react_later_and_none_outlasts_the_usual_hold():
    rng = Random(0)
    times = [[reaction_ms(level, rng) for _ in range(300)] for level in LEVELS]
    novice, casual, steady, _ = map(median, times)
    assert novice > casual > steady > 700
    assert max(map(max, times)) < 2000
