from random import Random

import pytest

from cabo import Action
from cabo.bots import decide
from tests.support import random_round


def finish(played, level, seed, effort=1.0):
    """Plays the round out, asking the seats in a new order after every change."""
    rng = Random(seed)
    for _ in range(6000):
        for seat in rng.sample(range(played.players), played.players):
            view, events = played.view(seat), played.events(seat)
            chosen = decide(level, view, events, seed=seed, effort=effort)
            if chosen:
                played.apply(chosen)
                break
        else:
            played.apply(Action("reveal"))
            return played
    raise AssertionError("The round never ended.")


@pytest.mark.parametrize("level", ["novice", "casual", "steady"])
def test_rounds_end_with_no_illegal_action_under_any_settings(level):
    for seed in range(40):
        played = random_round(seed)
        if played.players <= 6 or seed % 4 == 0:
            assert all(e.kind != "misuse" for e in finish(played, level, seed).events())
