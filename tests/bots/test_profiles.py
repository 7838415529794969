"""The expert learns a player's style from public play, and plays for the match."""

from random import Random

import pytest

from cabo import Round, make_rules
from cabo.bots.belief.profiles import Past, updated_profiles
from cabo.bots.belief.seat import Belief
from cabo.bots.kit.runner import RoundRunner
from cabo.bots.search.evaluator import Evaluator
from cabo.engine.referee import Referee
from tests.support import position
from tools.train.match_value import MatchValue

RULES = make_rules("classic")


def rounds_against(rival, count):
    for seed in range(count):
        runner = RoundRunner(["steady", rival], RULES, Random(seed))
        runner.play()
        yield runner.round


def profile_after(rival, count):
    profiles = [[], []]
    for played in rounds_against(rival, count):
        profiles = updated_profiles(profiles, RULES, played.events(0))
    return profiles


def test_earlier_rounds_decide_whom_a_rival_is_imagined_as():
    played = Round.deal(RULES, 2, seed=1)

    def forgetting(rival):
        past = Past(profile_after(rival, 8))
        sampler = Belief(played.view(0), played.events(0), past).sampler(0)
        return sum(sampler.sample() and sampler.players[1].forgets for _ in range(200))

    assert forgetting("novice") > 3 * forgetting("steady")


def test_earlier_rounds_tell_the_expert_whom_it_should_beat():
    played = Round.deal(RULES, 2, seed=1)

    def chance(rival):
        past = Past(profile_after(rival, 8))
        evaluator = Evaluator(Belief(played.view(0), played.events(0), past))
        return max(evaluator.rate(evaluator.moves()))

    assert chance("novice") > chance("steady") + 0.05


def test_every_seat_forms_the_same_profiles():
    for played in rounds_against("novice", 3):
        seen = [updated_profiles([[], []], RULES, played.events(seat)) for seat in (0, 1, None)]
        assert seen[0] == seen[1] == seen[2]
        assert any(seen[0][1])


@pytest.mark.parametrize(
    ("settings", "scores", "rounds", "chance"),
    [
        ({"rounds": 3}, [40, 0], 2, 0),
        ({"rounds": 3}, [0, 40], 2, 1),
        ({"points_limit": 50}, [0, 45], 2, 1),
        ({"rounds": 3}, [0, 0], 0, pytest.approx(0.9, abs=0.09)),
    ],
)
def test_a_rounds_end_is_worth_what_it_does_for_the_match(settings, scores, rounds, chance):
    state = Referee(position("AS 2S 3S 4S | 5H 6H 7H 8H", "9S", **settings)).fork()
    assert MatchValue(scores, rounds, 6).chance(state, 0) == chance
