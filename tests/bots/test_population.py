from collections import Counter

from cabo import Action, Round, make_rules
from cabo.bots.belief.population import population_for
from cabo.bots.fast_random import FastRandom
from cabo.bots.kit.rewinding import replayed
from cabo.bots.knowledge.imagine import world_of
from cabo.bots.learned.network import MEMBERS
from cabo.bots.search.rollout import play_on
from tests.support import random_round


def played_by(habits, dealt, seed):
    """The last state of a round with this member in every seat."""
    world = world_of(dealt._state.copy())
    assert play_on(world, [habits] * dealt.players, FastRandom(seed), 2000)
    return world.state


def test_every_member_ends_a_round_by_legal_moves_under_any_settings():
    for seed in range(MEMBERS):
        dealt = random_round(seed)
        state = played_by(population_for(dealt.rules, dealt.players)[seed], dealt, seed)
        again = replayed(state, state.log, 0)
        again.apply(Action("reveal"))
        assert "misuse" not in {event.kind for event in again.events()}


def test_the_members_are_those_that_the_network_learnt_to_name():
    """If this fails, run `scripts/tool train`."""
    members = population_for(make_rules("classic"), 2)
    assert round(sum(place * each.calls_on for place, each in enumerate(members))) == 48511


def test_each_trait_shows_in_play():
    rules = make_rules("piggyback")
    members = population_for(rules, 2)

    def tally(wanted):
        found = [each for each in members if wanted(each)]
        deals = (Round.deal(rules, 2, seed=seed) for seed in range(32))
        logs = (played_by(found[n % len(found)], dealt, n).log for n, dealt in enumerate(deals))
        return Counter(event.kind for log in logs for event in log)

    usual = tally(lambda each: each.plain)
    early, late = tally(lambda each: each.calls_on > 10), tally(lambda each: each.first_lap > 6)
    assert early["draw"] < usual["draw"] < late["draw"]
    assert tally(lambda each: each.skips_swaps >= 1)["swap"] == 0 < usual["swap"]
    assert tally(lambda each: each.scatters >= 1)["swap"] > usual["swap"]
    assert tally(lambda each: not each.misfires)["miss"] == 0 < usual["miss"]
    assert tally(lambda each: each.overlooks > 0.7)["snap"] < usual["snap"] / 2
