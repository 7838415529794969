"""No rules can make an imagined round go on without end."""

from cabo import Round, make_rules
from cabo.bots.belief.seat import Belief
from cabo.bots.fast_random import FastRandom
from cabo.bots.search.rollout import MAX_TURNS, play_on

# No hand is worth 0, and none can shrink, so no call is ever good.
NO_GOOD_CALL = make_rules(snapping="off", call_limit=0, values={"king": 30})


def test_a_rollout_in_which_nobody_calls_stops():
    played = Round.deal(NO_GOOD_CALL, 16, seed=1)
    sampler = Belief(played.view(0), played.events(0)).sampler(0)
    world = sampler.sample()
    assert not play_on(world, [sampler.members[1]] * 16, FastRandom(0), MAX_TURNS)
    assert world.turns == MAX_TURNS
