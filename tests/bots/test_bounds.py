"""No rules can make a bot think without end. Work is counted in imagined turns, never timed."""

import pytest

from cabo import Action, Round, make_rules
from cabo.bots import decide
from cabo.bots.belief.seat import Belief
from cabo.bots.search import expert
from cabo.bots.search.evaluator import Evaluator
from cabo.bots.search.rollout import MAX_TURNS

# No hand is worth 0, and none can shrink, so no call is ever good.
NO_GOOD_CALL = make_rules(snapping="off", call_limit=0, values={"king": 30})


@pytest.fixture
def evaluators(monkeypatch):
    made = []

    def recorded(*arguments):
        made.append(Evaluator(*arguments))
        return made[-1]

    monkeypatch.setattr(expert, "Evaluator", recorded)
    return made


def test_a_rollout_in_which_nobody_calls_stops_and_is_scored(evaluators):
    played = Round.deal(NO_GOOD_CALL, 16, seed=1)
    [shares] = expert.outcomes(
        Belief(played.view(0), played.events(0)), [Action("draw", 0)], seed=0, samples=5
    )
    assert len(shares) == 5 and all(0 <= share <= 1 for share in shares)
    assert evaluators[0].turns_played == 5 * (1 + MAX_TURNS)


@pytest.mark.parametrize("players", [4, 16])
def test_a_search_of_long_rollouts_makes_do_with_fewer(players, evaluators):
    played = Round.deal(NO_GOOD_CALL, players, seed=1)
    played.apply(Action("draw", 0))
    view, events, rollouts = played.view(0), played.events(0), 48
    effort = rollouts * players / 2 / expert.ROLLOUTS
    assert played.refusal(decide("expert", view, events, seed=0, effort=effort)) is None
    assert 0 < evaluators[0].turns_played <= rollouts * MAX_TURNS
    effort *= 10
    decide("expert", view, events, seed=0, effort=effort)
    allowed = 10 * rollouts * expert.TURNS_A_ROLLOUT
    last_batch = expert._BATCH * len(evaluators[1].moves()) * MAX_TURNS
    assert allowed <= evaluators[1].turns_played < allowed + last_batch < 10 * rollouts * MAX_TURNS
