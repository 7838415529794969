"""A reason is true of its position, and bears on the better move."""

import ast
import warnings
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from cabo import Bot
from cabo.coach import reasons
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import Evaluation
from cabo.coach.reasons import explain, facts
from cabo.coach.review import annotate
from cabo.engine.cards import NUMBERED_PACK, STANDARD_PACK
from cabo.protocol.review import Reason
from cabo.words import ENGLISH, Message, english, languages, render, short_card
from tests.support import action, play, position, random_round
from tests.support.records import record_of
from tests.words.test_catalogue import arguments, ids

RIVAL = "5S 5D 8C 10H"
SEEN = {"opening_looks": 4}
NUMBERS = {"rules": "numbers", **SEEN}


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(facts, "_DEALS", 100)


def last_decision(hands, deck, moves, pile="4C", **settings):
    """With no `opening_looks`, Ann has seen her last two cards."""
    numbered = settings.get("rules") == "numbers"
    hands = hands if "|" in hands else f"{hands} | {'9 9 11 12' if numbered else RIVAL}"
    rest = list(NUMBERED_PACK if numbered else STANDARD_PACK)
    for card in f"{hands.replace('|', '')} {deck} {pile}".split():
        rest.remove(card)
    played = play(position(hands, f"{deck} {' '.join(rest)}", pile, **settings), moves)
    return [each for each in decisions(record_of(played), 0) if each.seat == 0 and each.played][-1]


def told(decision, best):
    found = Evaluation(0.2, best and action(best), 0.4, "blunder")
    note = annotate(decision, found, ["Ann", "Bo", "Cy"])
    return note.reason, explain(decision, found.best).lapse, english(note.remark.to)


# fmt: off
CASES = [
    ("QH 2S AS KD", "3H", "0 draw, 0 discard", SEEN, "0 replace 0.0", "high_card_kept", True,
     "You knew that your top left was the Q♥; the 3♥ belonged there."),
    ("QH 2S AS KD", "6H", "0 draw, 0 replace 0.1", SEEN, "0 replace 0.0", "low_card_lost", True,
     "You had seen the 2♠ there, and it was worth less than the 6♥."),
    ("2H 2S AS KD", "QH", "0 draw, 0 replace 0.0", {}, "0 discard", "blind_replace", False,
     "so the Q♥ was no bargain."),
    ("9H 9S AS KD", "2H", "0 draw, 0 discard", {}, "0 replace 0.0", "unseen_card_kept", False,
     "so the 2♥ was a good bet there."),
    ("9H 9S AS QD", "2H", "0 draw, 0 replace 0.3", {}, "0 replace 0.0", "unseen_card_kept", False,
     "The Q♦ could wait"),
    ("3H 3S AS 9D", "2H", "0 draw, 0 replace 0.3", SEEN, "0 replace 0.0", "snap_missed", False,
     "The 3♥ matched the 3♠, so one turn could have got rid of both."),
    ("9H 9S AS 8D", "7H", "0 draw, 0 replace 0.3", {}, "0 discard", "power_wasted", False,
     "Throwing the 7♥ would have brought its power."),
    ("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 skip", {}, "0 look 0.0", "power_wasted", False,
     "your top left was still unseen."),
    ("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 look 0.2", {}, "0 look 0.0", "power_wasted", True,
     "You had already seen the A♠, so the look told you nothing new."),
    ("9H 9S AS 2D", "JH", "0 draw, 0 discard, 0 swap 0.2 1.0", {}, "0 skip", "poor_swap", False,
     "That swap was likely to add about"),
    ("QH 2S 3S KD", "6H", "0 draw", {**SEEN, "pile": "AC"}, "0 take", "discard_left", False,
     "The A♣ on the pile was a sure gain over the Q♥."),
    ("3H 2S AS KD", "6H", "0 take", SEEN, "0 draw", "poor_take", False,
     "The 4♣ was no better than any card that it could replace."),
    ("2H 2S QH KS", "6H", "0 call", {}, "0 draw", "early_call", True,
     "The cards that you had seen came to 25, and a call on more than 5 always fails."),
    ("2H 2S AS KD", "6H", "0 call", {}, "0 draw", "early_call", False,
     "With what was unseen, the hand was probably worth about 1"),
    ("AH 2S AS KD", "6H", "0 draw", SEEN, "0 call", "late_call", False,
     "was ahead: the nearest threat was Bo’s hand"),
    ("9H 9S AS 2D", "6H", "0 snap 0.0", {}, None, "snap_guessed", False,
     "Your top left was unseen, and its chance of matching was about"),
    ("9H 9S AS 2D", "6H", "0 snap 0.2", {}, None, "snap_wrong", True,
     "You had seen that your bottom left was the A♠, which is no match."),
    ("9H 9S AS KD", "6H", "0 snap 0.3", {"pile": "KC"}, None, "snap_costly", False,
     "so it did no harm in the hand."),
    ("9H 9S 3S QD", "AH", "0 draw, 0 discard", {"opening_looks": 0}, "0 replace 0.0",
     "unseen_card_kept", False, "a good bet"),
    ("4H 2S AS 2D", "3H", "0 draw, 0 replace 0.1", {**SEEN, "snapping": "off"}, "0 replace 0.0",
     "low_card_lost", True, "worth less than the 3♥"),
    ("9H 9S 3S 2D", "3H", "0 draw, 0 discard", {"snapping": "off"}, "0 replace 0.0",
     "unseen_card_kept", False, "a good bet"),
    ("4H 2S AS 6D", "2H", "0 draw, 0 replace 0.1", {**SEEN, "snapping": "off"}, "0 replace 0.3",
     "high_card_kept", True, "the 2♥ belonged there"),
    ("1 4 0 5", "3", "0 draw, 0 replace 0.1 0.3", {**NUMBERS, "pile": "8"}, "0 replace 0.3",
     "set_wrong", True, "Only equal cards can go together"),
    # Each of the rest once had a reason that was false, or beside the point.
    ("2 0 10 2", "10", "0 draw, 0 discard", {**NUMBERS, "pile": "8"}, "0 replace 0.0 0.3",
     "pair_missed", False, "Equal cards can go together, which leaves a card fewer."),
    ("3 0 4 4", "8", "1 call, 0 draw", {**NUMBERS, "pile": "3", "first": 1}, "0 take",
     "discard_left", False, "The 3 on the pile could have replaced the 4 and its match together."),
    ("1 2 10 10", "8", "0 draw, 0 replace 0.3", {**NUMBERS, "pile": "6"}, "0 discard",
     "pair_missed", False, "The 10 was half of a pair"),
    ("9H 9S 2D 3H", "6H", "0 take", {"pile": "2C"}, "0 draw", "snap_missed", False,
     "The 2♣ matched the 2♦, which could have been snapped on it"),
    ("9H 9S JH 2D", "QC", "0 draw, 0 discard, 0 look 0.2", {"rules": "piggyback"}, "0 look 0.0",
     "power_wasted", False, "An unseen card in one’s own hand matters most"),
    ("9H 9S 6S 2D | 5S 5D 8C JC", "9C 3C JD",
     "0 draw, 0 discard, 0 look 1.3, 1 draw, 1 discard, 0 draw, 0 discard, 0 skip", {},
     "0 swap 0.0 1.3", "power_wasted", False, "The J♣ matched the discard"),
]
# fmt: on


@pytest.mark.parametrize(
    ("hands", "deck", "moves", "settings", "best", "reason", "lapse", "words"), CASES
)
def test_a_position_gets_its_reason(hands, deck, moves, settings, best, reason, lapse, words):
    *found, said = told(last_decision(hands, deck, moves, **settings), best)
    assert words in said
    assert found == [reason, lapse]


def test_a_card_that_the_better_move_leaves_alone_is_not_blamed():
    _, lapse, said = told(last_decision("9H 9S JC 2D", "10C", "0 draw, 0 discard"), "0 replace 0.0")
    assert not lapse
    assert "J♣" not in said


def test_a_rivals_known_match_is_not_to_be_fed():
    moves = "0 draw, 0 discard, 0 look 1.2, 1 draw, 1 discard, 0 draw, 0 discard"
    decision = last_decision("9H 9S AH 2D | 5S 5D 6C 10H", "9C 3C 6D", moves)
    reason, _, said = told(decision, "0 replace 0.0")
    assert reason == "gift"
    assert "Bo’s bottom left was known to be the 6♣, ready to be snapped on the 6♦." in said


@pytest.mark.parametrize(("first", "gift"), [(0, True), (1, False)])
def test_a_low_discard_is_a_gift_only_while_somebody_can_take_it(first, gift):
    moves = f"{'1 call, ' * first}0 draw, 0 replace 0.0"
    decision = last_decision("2H AS 3S KD", "2D", moves, snapping="off", first=first, **SEEN)
    assert (told(decision, "0 replace 0.2")[0] == "gift") == gift


@pytest.mark.parametrize("seed", range(12))
def test_any_two_moves_under_any_rules_are_told_apart_without_a_hidden_card(seed, monkeypatch):
    monkeypatch.setattr(facts, "_DEALS", 10)
    played, rng, others = random_round(seed), Random(seed), []
    while not played.over and len(others) < 40:
        move = rng.choice(played.legal_actions())
        alike = [
            each
            for each in played.legal_actions()
            if each.seat == move.seat and each.do != "snap" and each != move
        ]
        others.append(rng.choice(alike) if alike and move.do not in ("choose", "snap") else None)
        played.apply(move)
    record = record_of(played)
    names = [f"P{seat}" for seat in range(played.players)]
    for decision in decisions(record, 0):
        if decision.played and (best := others[decision.action]):
            why = explain(decision, best)
            seen = Bot.recall(decision.view, decision.events)
            faces = {*seen.values(), decision.view.held, decision.view.board.top} - {None}
            cards = [each for each in why.arguments.values() if isinstance(each, Message)]
            assert all(card in map(short_card, faces) for card in cards)
            remark = annotate(decision, Evaluation(0.2, best, 0.4, "blunder"), names).remark
            with warnings.catch_warnings(action="error"):
                assert len({render(remark.about, each) for each in languages()}) == len(languages())


def test_every_reason_is_given_and_has_words_for_its_facts():
    codes, worded = set(), set()
    for file in Path(reasons.__file__).parent.glob("*.py"):
        tree = ast.parse(file.read_text(encoding="utf-8"))
        words = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
        codes |= words & set(get_args(Reason))
        worded |= {f"coach-why-{word}" for word in words}
        for call in ast.walk(tree):
            match call:
                case ast.Call(ast.Name("Why"), [_, ast.Constant(says)], keywords) if says:
                    given = {keyword.arg for keyword in keywords} | {"who"}
                    assert arguments(ENGLISH, f"coach-why-{says}") <= given, says
    assert codes == set(get_args(Reason))
    assert {id for id in ids(ENGLISH) if id.startswith("coach-why-")} <= worded


def test_the_rounds_last_discard_is_no_gift():
    moves = "0 draw, 0 discard"
    played = play(position(f"2D 3S AS AH | {RIVAL}", "KD", "4C", empty_deck="end", **SEEN), moves)
    assert told(decisions(record_of(played), 0)[1], "0 replace 0.0")[0] == "high_card_kept"


def test_a_take_is_credited_with_the_set_that_it_replaces():
    decision = last_decision("5 5 0 1", "8", "0 take", pile="4", **NUMBERS)
    assert "saved about 1 point" not in told(decision, "0 draw")[2]


def test_a_look_is_not_told_as_a_swap():
    moves, powers = "0 draw, 0 discard, 0 look 0.2 1.0", {"7": "look_two_swap"}
    decision = last_decision("9H 9S AS 2D", "7H", moves, powers=powers)
    assert explain(decision, action("0 skip")).reason != "poor_swap"


def test_matches_are_left_until_they_reach_the_pile():
    decision = last_decision("3H 3S AS 4D", "6H", "0 draw, 0 discard", **SEEN)
    known = facts.Facts(decision)
    assert [known.matches_left(known.seen[0, slot]) for slot in (0, 2, 3)] == [3, 3, 2]
