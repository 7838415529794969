"""Each of the ladder's opponents has the habit that the page says it has."""

from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256
from itertools import pairwise
from random import Random

import pytest

from cabo.bots.builtin.characters import CHARACTERS, LADDER
from cabo.bots.kit.runner import RoundRunner
from cabo.engine.rules import PRESETS
from cabo.table.modes.daily import seed_of, set_up
from cabo.words import english, msg


def rounds_of(name):
    """Against `casual`. Seat 0 is the character's, or `steady`'s for no name."""
    if name:
        # Characters that differ only in looks play the same rounds.
        level, *_, quirks = CHARACTERS[name]
        name = next(n for n, c in CHARACTERS.items() if (c.level, c.quirks) == (level, quirks))
    return played_by(name)


@cache
def played_by(name):
    character = CHARACTERS.get(name, "steady")
    runners = [
        RoundRunner([character, "casual"], PRESETS["classic"], Random(seed)) for seed in range(60)
    ]
    for runner in runners:
        runner.play()
        assert runner.round.over
    return [runner.round for runner in runners]


def did(name):
    events = [event for played in rounds_of(name) for event in played.events(None)]
    return Counter(event.kind for event in events if event.seat == 0)


def calls(name):
    """For each call that it chose to make: the turns before it, and the round."""
    for played in rounds_of(name):
        verbs = [action.do for action in played.actions if action.seat == 0]
        if "call" in verbs:
            yield verbs.count("draw") + verbs.count("take"), played


@pytest.mark.parametrize(
    ("name", "never"),
    [
        ("Koko", "snap"),
        ("Tito", "snap"),
        ("Otto", "look"),
        ("Otto", "swap"),
        ("Bea", "take"),
        ("Rex", "swap"),
        ("Ida", "swap"),
        ("Max", "swap"),
    ],
)
def test_what_one_never_does(name, never):
    assert did(name)[never] <= (name == "Koko") * did(None)[never] / 10
    assert did(None)[never] >= 10


def test_wim_misses_about_twice_a_round():
    assert did("Wim")["miss"] > len(rounds_of("Wim")) and not did(None)["miss"]


def test_dino_often_calls_on_too_much():
    def failed(name):
        return sum(played.outcome.reason == "call_over_limit" for _, played in calls(name))

    assert failed("Dino") > 10 + failed(None)


def test_gigi_never_lets_a_swap_go():
    for played in rounds_of("Gigi"):
        for event, following in pairwise(played.events(None)):
            if (event.kind, event.seat) == ("power", 0) and event.power.startswith("swap"):
                assert following.kind != "skip"
    assert did("Gigi")["swap"] > did(None)["swap"]


def test_hugo_waits_for_nothing_at_all():
    early = [played.outcome.called_on for turns, played in calls("Hugo") if turns <= 12]
    assert len(early) > 5 and early.count(0) > 0.8 * len(early)


def test_lola_plays_four_turns_before_she_calls():
    assert min(turns for turns, _ in calls("Lola")) >= 4 > min(turns for turns, _ in calls(None))


def test_every_rung_is_introduced_and_rated_above_the_last():
    for step in LADDER:
        for kind in ("meet", "habit"):
            assert english(msg(f"solo-{kind}-{step.opponents[0].lower()}")).endswith((".", "?"))
    assert all(low.rating < high.rating for low, high in pairwise(LADDER))


def test_the_daily_deals_and_their_opponents_are_those_that_were_released():
    days = [date(2027, 1, 1) + timedelta(days) for days in range(732)]
    deals = [(seed_of(day), set_up(day)[1].names) for day in days]
    assert sha256(repr(deals).encode()).hexdigest()[:16] == "d32171c606583f0e"
