"""The expert learns a player's style from public play, and plays for the match."""

from random import Random

import pytest

from benchmarks.strangers import STRANGERS
from cabo import make_rules
from cabo.bots import decide
from cabo.bots.belief.population import KINDS
from cabo.bots.belief.profiles import Past, kind_chances, updated_profiles
from cabo.bots.kit.runner import RoundRunner
from cabo.bots.search import expert
from cabo.bots.search.evaluator import MoveEvaluator
from cabo.bots.search.match_value import MatchValue
from cabo.engine.referee import Referee
from tests.support import position

RULES = make_rules("classic")


def rounds_against(rival, count):
    for seed in range(count):
        runner = RoundRunner(["steady", rival], RULES, Random(seed))
        runner.play()
        yield runner.round


def chances_after(rival, count):
    profiles = [{}, {}]
    for played in rounds_against(rival, count):
        profiles = updated_profiles(profiles, RULES, played.events(0))
    kinds = kind_chances(RULES, 2, [], Past(profiles))[1]
    return dict(zip(KINDS, kinds.chances, strict=True))


def test_a_stranger_may_be_of_any_kind():
    assert chances_after("steady", 0) == pytest.approx({k: v.share for k, v in KINDS.items()})


@pytest.mark.parametrize(
    ("rival", "kinds"),
    [("steady", ["steady", "expert"]), (STRANGERS["plain"], ["powerless"])],
)
def test_a_few_rounds_show_a_style_and_leave_some_doubt(rival, kinds):
    chances = chances_after(rival, 6)
    assert sum(chances[kind] for kind in kinds) > 0.6
    assert min(chances.values()) > 0.001


def test_every_seat_forms_the_same_profiles():
    for played in rounds_against("novice", 3):
        seen = [updated_profiles([{}, {}], RULES, played.events(seat)) for seat in (0, 1, None)]
        assert seen[0] == seen[1] == seen[2] != [{}, {}]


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


def test_in_a_match_the_expert_plays_for_the_match_and_not_for_the_round(monkeypatch):
    """Its search is scored by the match, which here is won whatever the round brings."""
    played = position("5S 5H 4S 4H | AS 2S 3S 2H", "6C 6D 7C 7D 8C 8D", "QC", rounds=2)
    results = []
    monkeypatch.setattr(
        expert, "MoveEvaluator", lambda *made: Recording(MoveEvaluator(*made), results)
    )
    for past, won in ((Past(), False), (Past([], [0, 200], 1), True)):
        results.clear()
        decide("expert", played.view(0), played.events(0), seed=0, effort=0.05, past=past)
        assert (min(results) > 0.9) == won


class Recording:
    turns_played = 0

    def __init__(self, evaluator, results):
        self.evaluator, self.results = evaluator, results

    def run(self, *arguments):
        found = self.evaluator.run(*arguments)
        self.results += [result for each in found for result in each]
        return found
