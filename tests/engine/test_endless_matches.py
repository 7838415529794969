"""Every match to a points limit ends. Rules that can't reach it are refused, unless stored."""

from random import Random

import msgspec
import pytest

import cabo
from cabo.bots.kit.arena import play_round
from cabo.engine.prose import prose
from cabo.engine.rules import NUMBERED_VALUES, STANDARD_VALUES, Rules
from cabo.engine.settings import recorded_rules
from cabo.record.format import parse_record
from cabo.record.narration import narrate

NOTHING = dict.fromkeys(STANDARD_VALUES, 0)
ALL_FIVES = {"base": "numbers", "exchange_sets": False, "values": dict.fromkeys(NUMBERED_VALUES, 5)}
ENDLESS = {
    "no card is worth anything": {"points_limit": 50, "values": NOTHING},
    "only a card that is left out is": {"points_limit": 50, "values": NOTHING | {"joker": 9}},
    "one card is, but no hand": {
        "points_limit": 50,
        "values": dict.fromkeys(NOTHING, -2) | {"king_of_diamonds": 3},
    },
    "everyone always wins": ALL_FIVES | {"caller_tie": "shares", "exact_limit_reset": False},
    "everyone is always halved": ALL_FIVES
    | {"scores_zero": "nobody", "points_limit": 40, "failed_call_points": 0},
}


@pytest.mark.parametrize("settings", ENDLESS.values(), ids=ENDLESS)
def test_it_is_refused_with_the_fix_when_chosen(settings):
    with pytest.raises(cabo.RulesError, match="or play a number of rounds") as raised:
        cabo.make_rules(settings)
    assert raised.value.message
    assert cabo.make_rules(settings | {"rounds": 3, "points_limit": "none"}).rounds == 3


@pytest.mark.parametrize("settings", ENDLESS.values(), ids=ENDLESS)
def test_it_would_not_end_and_still_opens_where_it_was_stored(settings):
    rules, rng = recorded_rules(settings), Random(0)
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules
    rounds = [play_round(["steady", "steady"], rules, rng) for _ in range(4)]
    sheet = cabo.score_sheet(cabo.from_record(cabo.to_record(rounds)))
    assert len(sheet.scores) == 4 and sheet.winners == []
    assert max(map(max, sheet.scores)) <= 20


@pytest.mark.parametrize(
    "settings",
    [
        {"points_limit": 50, "values": NOTHING | {"ace": 1}},
        {"points_limit": 50, "values": {"king": -100}},
        {"points_limit": 50, "jokers": 2, "values": NOTHING | {"joker": 9}},
        ALL_FIVES | {"exchange_sets": True},
    ],
)
def test_odd_rules_under_which_scores_can_grow_are_allowed(settings):
    assert cabo.make_rules(settings).points_limit != "none"


def quick_round(rules, seed):
    """The first player calls at once, and the other throws away what they draw."""
    played = cabo.Round.deal(rules, seed=seed)
    while not played.over:
        legal = {action.do: action for action in played.legal_actions()}
        verbs = ("call", "draw", "discard", "skip", "reveal")
        played.apply(next(legal[do] for do in verbs if do in legal))
    return played


def first_ending(rounds):
    return next(n for n in range(len(rounds) + 1) if cabo.score_sheet(rounds[:n]).winners)


FALLING = cabo.make_rules(points_limit=30, values=dict.fromkeys(NOTHING, -3) | {"ace": 5})


def test_a_match_ends_once_every_score_is_as_far_below_zero_as_the_limit():
    rounds = [quick_round(FALLING, seed) for seed in range(12)]
    sheet = cabo.score_sheet(rounds[: first_ending(rounds)])
    *_, before, last = sheet.scores
    assert max(last) < -30 <= max(before) and sheet.winners == [last.index(min(last))]
    assert "every score is below −30, or after 50 rounds" in prose(FALLING)[-1].lines[1]


@pytest.mark.parametrize(("limit", "most"), [(30, 50), (70, 70)])
def test_a_match_whose_scores_go_nowhere_ends_after_a_number_of_rounds(limit, most):
    rules = cabo.make_rules(points_limit=limit, values=NOTHING | {"ace": 1, "2": -1})
    assert first_ending([quick_round(rules, seed) for seed in range(most)]) == most


def test_a_stored_match_that_went_on_past_that_has_every_round_and_no_winner():
    record = cabo.to_record([quick_round(FALLING, seed) for seed in range(60)])
    sheet = cabo.score_sheet(cabo.from_record(record))
    assert len(sheet.scores) == 60 and sheet.winners == []


@pytest.mark.parametrize(("beyond", "told"), [(0, 1), (1, 0)])
def test_a_replay_names_a_matchs_winner_only_where_it_ended(beyond, told):
    rounds = [quick_round(FALLING, seed) for seed in range(12)]
    record = parse_record(cabo.to_record(rounds[: first_ending(rounds) + beyond]))
    assert sum("the match" in line for line in narrate(record)) == told
