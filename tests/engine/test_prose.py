"""The rules in words, in every language."""

from random import Random

import pytest

from cabo import make_rules
from cabo.engine.prose import chapters, prose, summary
from cabo.engine.rules import PRESETS
from cabo.words import english, languages, render
from tests.support import random_rules

EXPOSED = "The caller’s cards can still be looked at and swapped."
NO_POWERS = dict.fromkeys(PRESETS["classic"].powers, "none")

pytestmark = pytest.mark.filterwarnings("error")


def lines_of(rules):
    return [line for section in prose(rules) for line in (section.title, *section.lines)]


def test_house_rules_are_summed_up_by_their_preset():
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
    matches = [make_rules("dutch", next_starter=who) for who in ("winner", "loser")]
    for rules in [*PRESETS.values(), *matches, *(random_rules(Random(seed)) for seed in range(70))]:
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
