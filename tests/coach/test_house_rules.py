"""The coach and the hints under the settings that change the deal, the opening and the call."""

from itertools import islice
from random import Random

import pytest

from cabo import Round, make_rules
from cabo.bots.kit.arena import play_round
from cabo.coach import evaluation
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import evaluate
from cabo.coach.hints import advise
from cabo.coach.review import Rated, annotate, highlights
from cabo.record.format import Note
from cabo.record.replay import replay, steps
from cabo.words import english, languages, render
from tests.support import action
from tests.support.records import dealt, record_of

SETTINGS = [
    {"hand_size": 7},
    {"hand_size": 2, "opening_looks": 0},
    {"opening_choice": "chosen", "opening_looks": 3},
    {"layout": "row", "next_starter": "loser"},
    {"call_when": "after"},
    {"snapping": "chain"},
    {"powers_from": "turn_discards"},
    {"empty_hand": "play_on", "hand_size": 2},
    {"powers": dict.fromkeys(("7", "8", "9", "10", "jack", "queen"), "look_any_swap")},
    "dutch",
    "kaboo",
]
AFTER = {"call_when": "after", "opening_looks": 4, "call_limit": "none"}
RIVAL = "5S 5D 8C 10H"


@pytest.fixture
def hasty(monkeypatch, rough_samples):
    monkeypatch.setattr(evaluation, "GLANCE", 1)
    monkeypatch.setattr(evaluation, "BATCH", 2)
    monkeypatch.setattr(evaluation, "FRESH", 2)
    monkeypatch.setattr(evaluation, "MAX_BATCHES", 1)


def assert_said_in_every_language(message):
    said = {render(message, language) for language in languages()}
    assert len(said) == len(languages())
    assert not any("{" in each or "coach-" in each for each in said)


def last_of_ann(hand, moves, notes=None):
    record = dealt(f"{hand} | {RIVAL}", "6H 6D", moves, rules=AFTER, notes=notes)
    return [each for each in decisions(record, 0) if each.seat == 0][-1], record.players


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("rules", SETTINGS, ids=str)
def test_a_round_is_reviewed_and_every_seat_with_an_offer_gets_a_hint(rules):
    record = record_of(play_round(["novice", "steady"], make_rules(rules), Random(2)))
    positions = [each.copy() for each in steps(record, 0)]
    found = decisions(record, 0)
    rated = [Rated(each, evaluate(each)) for each in found[:8] + found[8:][-8:]]
    for decision, rating in rated:
        assert rating.best is None or positions[decision.action].refusal(rating.best) is None
        assert_said_in_every_language(annotate(decision, rating, record.players).remark.about)
    for moments in highlights(record, 0, rated, record.players):
        assert moments
        for moment in moments:
            assert_said_in_every_language(moment.remark.to)
    for played in islice(positions, 8):
        for seat in filter(played.legal_actions, range(2)):
            hint = advise(played.view(seat), played.events(seat), record.players)
            assert hint.action is None or played.refusal(hint.action) is None
            assert_said_in_every_language(hint.advice)


def test_a_rash_call_after_a_move_is_compared_with_not_calling():
    decision, names = last_of_ann("QS KS 9S AH", "0 draw, 0 discard, 0 call")
    found = evaluate(decision)
    assert (found.verdict, found.best) == ("blunder", None)
    said = english(annotate(decision, found, names).remark.to)
    assert said.startswith("You called on 35. Not calling was better. The call loses to a hand")


def test_a_winning_call_that_was_not_made_is_rated_before_the_next_turn():
    decision, names = last_of_ann("KH KD AS AH", "0 draw, 0 discard, 1 draw")
    noted = annotate(decision, evaluate(decision), names)
    assert (noted.action, noted.missed_call, noted.missed_snap) == (2, True, False)
    assert noted.best == action("0 call")
    assert english(noted.remark.to).startswith("You didn’t call.")


def test_a_call_is_not_missed_on_a_poor_hand_or_while_there_is_time():
    for hand, moves in (("QS KS 9S AH", ", 1 draw"), ("KH KD AS AH", "")):
        assert last_of_ann(hand, f"0 draw, 0 discard{moves}")[0].played == action("0 discard")


def test_a_call_missed_by_a_stand_in_is_not_the_players():
    notes = {1: Note(by="stand_in")}
    assert last_of_ann("KH KD AS AH", "0 draw, 0 discard, 1 draw", notes)[0].by == "stand_in"


@pytest.mark.parametrize(
    ("hand", "text"), [("QS KS 9S AH", "Don’t call yet."), ("KH KD AS AH", "Call Cabo.")]
)
def test_a_hint_after_a_move_says_whether_to_call(hand, text):
    [played] = replay(dealt(f"{hand} | {RIVAL}", "6H 6D", "0 draw, 0 discard", rules=AFTER))
    assert advise(played.view(0), played.events(0), ["Ann", "Bo"]).text.startswith(text)


@pytest.mark.usefixtures("hasty")
def test_any_opening_choice_is_sound_and_is_named_by_the_layout():
    played = Round.deal("dutch", seed=0)
    played.apply(action("0 choose 0.1 0.3"))
    [decision] = decisions(record_of(played), 0)
    noted = annotate(decision, evaluate(decision), ["Ann", "Bo"])
    assert (noted.verdict, noted.best) == ("good", decision.played)
    said = english(noted.remark.to)
    assert said.startswith("You chose to look at your") and "second" in said and "top" not in said
