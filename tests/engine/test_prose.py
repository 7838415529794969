"""The rules in words: the English that was released, and the same rules in every language."""

import json
from pathlib import Path
from random import Random

import pytest

from cabo import make_rules
from cabo.engine.prose import chapters, prose, summary
from cabo.engine.rules import PRESETS
from cabo.words import english, languages, render
from tests.support import random_rules

# What the first release wrote. Each case lists its sections as indexes into `lines`, title first.
RELEASED = json.loads((Path(__file__).parents[1] / "fixtures/prose-1.json").read_text("utf-8"))
# It said this even where no card had such a power.
EXPOSED = "The caller’s cards can still be looked at and swapped."
NO_POWERS = dict.fromkeys(PRESETS["classic"].powers, "none")

pytestmark = pytest.mark.filterwarnings("error")


def lines_of(rules):
    return [line for section in prose(rules) for line in (section.title, *section.lines)]


def test_the_english_is_as_it_was_released():
    for case in RELEASED["cases"]:
        rules = make_rules(case["rules"])
        then = [[RELEASED["lines"][i] for i in section] for section in case["prose"]]
        now = [[section.title, *section.lines] for section in prose(rules)]
        now[-1] = [line for line in now[-1] if not line.startswith("It also ends when")]
        if EXPOSED not in lines_of(rules):
            then, now = (
                [[line for line in section if "can still be" not in line] for section in text]
                for text in (then, now)
            )
        assert now == then


def test_the_summaries_are_as_they_were_released():
    then = RELEASED["summaries"]
    assert {name: english(summary(PRESETS[name])) for name in then} == then
    assert english(summary(make_rules("cambio", jokers=1))) == "House rules, based on cambio."


@pytest.mark.parametrize(
    ("powers", "said"),
    [
        ({}, []),
        ({"7": "look_own"}, []),
        ({"joker": "swap_any"}, []),
        ({"9": "look_other"}, ["The caller’s cards can still be looked at."]),
        ({"queen": "look_own_swap"}, ["The caller’s cards can still be swapped."]),
        ({"9": "look_other", "jack": "swap_own"}, [EXPOSED]),
        ({"red_king": "look_two_swap"}, [EXPOSED]),
    ],
)
def test_the_caller_is_warned_only_of_powers_in_play(powers, said):
    lines = lines_of(make_rules(powers=NO_POWERS | powers))
    assert [line for line in lines if "caller’s cards" in line] == said


@pytest.mark.parametrize("language", [each for each in languages() if each != "en"])
def test_every_line_is_translated(language):
    released = [make_rules(case["rules"]) for case in RELEASED["cases"][:40]]
    matches = [make_rules("dutch", next_starter=who) for who in ("winner", "loser")]
    for rules in [*released, *matches, *(random_rules(Random(seed)) for seed in range(40))]:
        for chapter in chapters(rules):
            # A line of points may be the same in two languages: "Joker: 0".
            for line in (each for each in chapter.lines if each.id != "prose-points-cards"):
                assert render(line, language) != english(line)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"hand_size": 6}, "You get six cards face down."),
        ({"hand_size": 8}, "One pack of 52 cards for every three players."),
        ({"hand_size": 2}, "You see them all, once."),
        ({"opening_looks": 0, "opening_choice": "chosen"}, "You see none of them"),
        ({"opening_looks": 3}, "You see the three nearest to you"),
        ({"opening_looks": 1, "opening_choice": "chosen"}, "You choose one of them"),
        ({"layout": "row"}, "in a row. You see the outer two"),
        ({"call_when": "after"}, "After your move, you may call Cabo."),
        ({"rounds": 3, "next_starter": "winner"}, "The winner of a round starts the next."),
        ({"rounds": 3, "next_starter": "loser"}, "Whoever loses a round"),
        ({"snapping": "chain"}, "may go on snapping that discard"),
        ({"powers_from": "turn_discards"}, "A snapped card has none."),
        ({"empty_hand": "play_on"}, "is passed over"),
        ({"powers": {"ace": "look_any_swap"}}, "Ace: look at any one card, then you may swap"),
    ],
)
def test_a_house_rule_is_told_only_where_it_is_played(settings, said):
    assert said in " ".join(lines_of(make_rules(settings)))
    assert said not in " ".join(lines_of(make_rules()))
