from collections import Counter

import pytest

from cabo import Action, Round, make_rules
from cabo.bots.belief.population import KINDS, population_for
from cabo.bots.fast_random import FastRandom
from cabo.bots.kit.rewinding import replayed
from cabo.bots.knowledge.imagine import world_of
from cabo.bots.search.rollout import play_on
from tests.support import random_round


def played_by(kind, dealt, seed):
    """The events of a round with a member of the kind in every seat, and its last state."""
    world = world_of(dealt._state.copy())
    members = population_for(dealt.rules, dealt.players)[list(KINDS).index(kind)]
    assert play_on(world, [members[seed % len(members)]] * dealt.players, FastRandom(seed), 2000)
    return world.state


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_ends_a_round_by_legal_moves_under_any_settings(kind):
    first = 8 * list(KINDS).index(kind)
    for seed in range(first, first + 8):
        state = played_by(kind, random_round(seed), seed)
        again = replayed(state, state.log, 0)
        again.apply(Action("reveal"))
        assert "misuse" not in {event.kind for event in again.events()}


def test_each_kind_shows_what_it_is_named_for():
    def tally(kind):
        deals = (Round.deal(make_rules("piggyback"), 2, seed=seed) for seed in range(32))
        logs = (played_by(kind, dealt, seed).log for seed, dealt in enumerate(deals))
        return Counter(event.kind for log in logs for event in log)

    seen = {kind: tally(kind) for kind in KINDS}
    assert seen["early"]["draw"] < seen["plain"]["draw"] < seen["late"]["draw"]
    assert seen["powerless"]["swap"] == 0 < seen["plain"]["swap"] < seen["swapper"]["swap"]
    assert seen["steady"]["miss"] == 0 < seen["slipping"]["miss"]
    assert seen["sleepy"]["snap"] < seen["plain"]["snap"] / 2
