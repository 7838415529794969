"""A reason is true of its position, and bears on the better move."""

import ast
import warnings
from pathlib import Path
from random import Random
from typing import get_args

import pytest

from cabo import Bot
from cabo.coach import reasons
from cabo.coach.commentary import Commentary, named_cards
from cabo.coach.decisions import decisions
from cabo.coach.imagining import Ending, Rounds, imagine
from cabo.coach.lapses import is_lapse
from cabo.coach.reasons import explain
from cabo.engine.cards import NUMBERED_PACK, STANDARD_PACK
from cabo.protocol.review import Reason
from cabo.words import ENGLISH, english, languages, render
from tests.support import action, play, position, random_round
from tests.support.records import record_of
from tests.words.test_catalogue import ids

RIVAL = "5S 5D 8C 10H"
SEEN = {"opening_looks": 4}
NUMBERS = {"rules": "numbers", **SEEN}
PIGGYBACK = {"rules": "piggyback"}
NO_SNAPS = {"snapping": "off", **SEEN}


def last_decision(hands, deck, moves, pile="4C", **settings):
    """With no `opening_looks`, Ann has seen her last two cards."""
    numbered = settings.get("rules") == "numbers"
    hands = hands if "|" in hands else f"{hands} | {'9 9 11 12' if numbered else RIVAL}"
    rest = list(NUMBERED_PACK if numbered else STANDARD_PACK)
    for card in f"{hands.replace('|', '')} {deck} {pile}".split():
        rest.remove(card)
    played = play(position(hands, f"{deck} {' '.join(rest)}", pile, **settings), moves)
    return [each for each in decisions(record_of(played), 0) if each.seat == 0 and each.played][-1]


def why_not(decision, best, deals=24):
    return explain(decision, *imagine(decision, [decision.played, best], deals, 0))


def told(decision, best, deals=24):
    """The reason, whether it was a lapse, and the words. Without a reason, all are empty."""
    best = best and action(best)
    if why := why_not(decision, best, deals):
        said = Commentary(decision, ["Ann", "Bo", "Cy"], 0).why(why)
        return why.reason, is_lapse(decision, best), english(said)
    return None, False, ""


# fmt: off
CASES = [
    ("QH 2S AS KD", "3H", "0 draw, 0 discard", SEEN, "0 replace 0.0", "high_card_kept", True,
     "The Q♥ is the card to lose: the hand is then about 9 lower than otherwise."),
    ("QH 2S AS KD", "6H", "0 draw, 0 replace 0.1", SEEN, "0 replace 0.0", "low_card_lost", True,
     "The 2♠ is worth 4 less than the 6♥ that would take its place."),
    ("2H 2S AS KD", "KS", "0 draw, 0 replace 0.0", {"powers": {"black_king": "none"}}, "0 discard",
     "blind_replace", False, "Your top left is unseen, but giving it up raises the hand by"),
    ("9H 9S AS KD", "2H", "0 draw, 0 discard", {}, "0 replace 0.0", "unseen_card_kept", False,
     "Your top left is unseen, and losing it leaves the hand"),
    ("9H 9S AS QD", "2H", "0 draw, 0 replace 0.3", {}, "0 replace 0.0", "unseen_card_kept", False,
     "can’t be snapped or counted on. The Q♦ can wait: it is gone by the end"),
    ("9H 9S AS QD", "2H", "0 draw, 0 replace 0.3", {"snapping": "off"}, "0 replace 0.0",
     "unseen_card_kept", False, "so it can’t be counted on."),
    ("3H 3S AS 9D", "2H", "0 draw, 0 replace 0.3", SEEN, "0 replace 0.0", "snap_missed", False,
     "The 3♠ can be snapped on the 3♥, which leaves fewer cards."),
    ("9H 9S AS 8D", "7H", "0 draw, 0 replace 0.3", {}, "0 discard", "power_wasted", False,
     "Throwing the 7♥ brings its power."),
    ("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 skip", {}, "0 look 0.0", "power_wasted", False,
     "Your top left is unseen"),
    ("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 look 0.2", {}, "0 look 0.0", "power_wasted", True,
     "Your top left is unseen"),
    ("9H 9S AS 2D", "9C", "0 draw, 0 discard, 0 skip", {}, "0 look 1.0", "power_wasted", False,
     "Bo’s top left is unseen, so a look at it shows something new."),
    ("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 look 1.0", {}, "0 look 0.0", "power_wasted", False,
     "a misuse is penalised"),
    ("9H 9S AS 2D", "JH", "0 draw, 0 discard, 0 swap 0.2 1.0", {}, "0 skip", "poor_swap", False,
     "Giving up the A♠ for an unseen card raises the hand by"),
    ("QH 2S 3S KD", "6H", "0 draw", {**SEEN, "pile": "AC"}, "0 take", "discard_left", False,
     "Taking the A♣ lowers the hand by about 11, and a draw by"),
    ("3H 2S AS KD", "6H", "0 take", {**SEEN, "pile": "9C"}, "0 draw", "poor_take", False,
     "Taking the 9♣ doesn’t lower the hand"),
    ("2H 2S QH KS", "6H", "0 call", {}, "0 draw", "early_call", True,
     "The cards already seen come to 25, and a call on more than 5 always fails."),
    ("2H 2S AS KD", "6H", "0 call", {}, "0 draw", "early_call", False,
     "with what is unseen the hand is over that"),
    ("QH JS 9S KS", "6H", "0 call", {**SEEN, "call_limit": "none"}, "0 draw", "early_call", False,
     "The call loses to a hand that is already as low, or lower, nearly every time."),
    ("AH 2S AS KD", "6H", "0 draw", SEEN, "0 call", "late_call", False,
     "The hand is the lowest at the table nearly every time"),
    ("9H 9S AS 2D", "6H", "0 snap 0.0", {}, None, "snap_guessed", False,
     "it fails to match the 4♣"),
    ("9H 9S AS 2D", "6H", "0 snap 0.2", {}, None, "snap_wrong", True,
     "The A♠ doesn’t match the 4♣"),
    ("9H 9S AS KD", "6H", "0 snap 0.3", {"pile": "KC"}, None, "snap_costly", True,
     "The K♦ counts 0"),
    ("1 4 0 5", "3", "0 draw, 0 replace 0.1 0.3", {**NUMBERS, "pile": "8"}, "0 replace 0.3",
     "set_wrong", True, "the 4 doesn’t match the 5"),
    # Each of the rest once had a reason that was false, or beside the point.
    ("2 0 10 2", "10", "0 draw, 0 discard", {**NUMBERS, "pile": "8"}, "0 replace 0.0 0.3",
     "pair_missed", False, "can go together with the 2"),
    ("3 0 4 4", "8", "1 call, 0 draw", {**NUMBERS, "pile": "3", "first": 1}, "0 take",
     "discard_left", False, "Taking the 3 lowers the hand by about 5"),
    ("9H 9S 2D 3H", "6H", "0 take", {"pile": "2C"}, "0 draw", "snap_missed", False,
     "The 2♦ can be snapped on the 2♣"),
    ("9H 9S 6S 2D | 5S 5D 8C JC", "9C 3C JD",
     "0 draw, 0 discard, 0 look 1.3, 1 draw, 1 discard, 0 draw, 0 discard, 0 skip", {},
     "0 swap 0.0 1.3", "snap_missed", False, "The J♣ can be snapped on the J♦"),
    ("5C 10S 8D AH", "KS", "0 draw, 0 replace 0.0", NO_SNAPS, "0 replace 0.1", "high_card_kept",
     True, "The 10♠ is the card to lose: the hand is then about 5 lower"),
    ("3H 9C 2H JC", "6H", "0 draw, 0 replace 0.2", NO_SNAPS, "0 replace 0.1", "low_card_lost", True,
     "The 2♥ is worth 4 less than the 6♥"),
    ("9H 9S AS JD", "8D", "0 draw, 0 replace 0.3", PIGGYBACK, "0 replace 0.1", "unseen_card_kept",
     False, "Your top right is unseen"),
    ("9H 9S JH AC", "QS", "0 draw, 0 replace 0.2", {}, "0 discard", "power_wasted", True,
     "Throwing the Q♠ brings its power."),
    ("9S 3S AH KS", "10D", "0 draw, 0 replace 0.2", {}, "0 replace 0.0", "low_card_lost", True,
     "The A♥ is worth 9 less than the 10♦"),
    ("KD KH | 5S 5D", "AD", "0 draw, 0 replace 0.1", {"hand_size": 2, "opening_looks": 2},
     "0 discard", "low_card_lost", True, "The K♥ is worth 1 less than the A♦"),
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
    queen = last_decision("9H 9S AH 5C", "QD", "0 draw, 0 discard", **PIGGYBACK)
    assert "top right" not in told(queen, "0 replace 0.0")[2]


def test_a_rivals_known_match_is_not_to_be_fed():
    moves = "0 draw, 0 discard, 0 look 1.2, 1 draw, 1 discard, 0 draw, 0 discard"
    decision = last_decision("9H 9S AH 2D | 5S 5D 6C 10H", "9C 3C 6D", moves)
    reason, _, said = told(decision, "0 replace 0.0")
    assert reason == "gift"
    assert said.startswith("If the 6♦ goes on the pile, a rival snaps on it")


def staged(decision, best, made_facts, best_facts, rise=0):
    """The words for rounds that differ only in these facts, and in how high Bo's hand is left."""

    def rounds(move, facts, theirs):
        return Rounds(move, [Ending(0, facts, [9, 5], [9, theirs], [9, 5], 1)] * 10)

    made = rounds(decision.played, made_facts, 5)
    why = explain(decision, made, rounds(action(best), best_facts, 5 + rise))
    return why and english(Commentary(decision, ["Ann", "Bo"], 0).why(why))


def test_a_card_is_called_easier_to_shed_only_than_one_that_is_named():
    placed = last_decision("9H 9S AS 4D", "8H", "0 draw, 0 discard")
    matched = {("holds", "held"), ("matched", "held")}
    assert "than an unseen card" in staged(placed, "0 replace 0.0", {("holds", (0, 0))}, matched)
    assert "than the 4♦" in staged(placed, "0 replace 0.3", {("holds", (0, 3))}, matched)
    drawn = last_decision("9H 9S AS 4D", "8H", "0 draw", pile="QC")
    assert not staged(drawn, "0 take", set(), {("holds", (0, 3)), ("matched", (0, 3))})


def test_a_taken_card_is_not_called_hard_to_shed():
    taken = last_decision("9H 9S AS 4D", "8H", "0 take", pile="3C")
    assert not staged(taken, "0 draw", {("holds", "pile"), ("stuck", "pile")}, set())


def test_only_a_power_is_said_to_raise_a_rivals_hand():
    placed = last_decision("9H 9S AS 4D", "JH", "0 draw, 0 discard")
    assert not staged(placed, "0 replace 0.0", set(), set(), rise=3)
    skipped = last_decision("9H 9S AS 4D", "JH", "0 draw, 0 discard, 0 skip")
    said = staged(skipped, "0 swap 0.0 1.0", set(), set(), rise=3)
    assert said.startswith("Bo’s hand can be left about 3 higher.")


def test_only_a_card_that_is_thrown_is_said_to_bring_its_power():
    swapped = last_decision("9H 9S AS 4D", "JH", "0 draw, 0 discard, 0 swap 0.0 1.0")
    assert not staged(swapped, "0 skip", set(), {("power", None), ("power", "pile")})


def test_a_rivals_card_that_no_move_names_is_not_said_to_be_robbed():
    moves = "0 draw, 0 discard, 0 look 1.0, 1 draw, 1 discard, 0 draw, 0 discard"
    placed = last_decision("9H 9S AS 4D", "9C 3C JH", moves)
    assert not staged(placed, "0 replace 0.0", {("robbed", None), ("robbed", (1, 0))}, set())


def test_a_swap_is_not_blamed_on_a_placing():
    placed = last_decision("9H 9S AS JD", "2H", "0 draw, 0 replace 0.3")
    assert not staged(placed, "0 replace 0.2", {("unseen", (1, 0))}, set())


def test_a_take_is_credited_with_the_known_card_that_it_could_replace():
    decision = last_decision("9H 9S AS 9C", "6H", "0 take", pile="8D", snapping="off")
    assert "doesn’t lower the hand" not in told(decision, "0 draw")[2]


@pytest.mark.parametrize(("first", "gift"), [(0, True), (1, False)])
def test_a_low_discard_is_a_gift_only_while_somebody_can_take_it(first, gift):
    moves = f"{'1 call, ' * first}0 draw, 0 replace 0.0"
    decision = last_decision("2H AS 4S KD", "2D", moves, first=first, **NO_SNAPS)
    [rounds] = imagine(decision, [decision.played], 24, 0)
    assert bool(rounds.rate("taken", (0, 0))) == gift


def test_advice_that_gives_up_a_low_card_says_what_it_buys():
    decision = last_decision("2H 2S AS KD", "9H", "0 draw, 0 discard", **SEEN)
    assert told(decision, "0 replace 0.0")[2] == (
        "The 2♠ can be snapped on the 2♥, which leaves fewer cards. "
        "That is worth giving up the 2♥ for."
    )


def test_a_take_that_gives_up_a_low_card_says_what_it_buys():
    decision = last_decision(
        "2H 2S | 5S 5D", "6H", "0 draw", pile="3C", hand_size=2, opening_looks=2
    )
    assert told(decision, "0 take")[2].endswith("That is worth giving up the 2♥ for.")


def test_a_move_that_changes_nothing_has_no_reason():
    decision = last_decision("9H 9S AS 2D", "7H", "0 draw, 0 discard, 0 look 0.0")
    assert why_not(decision, decision.played) is None


@pytest.mark.parametrize("seed", range(12))
def test_any_two_moves_under_any_rules_are_told_apart_without_a_hidden_card(seed):
    played, rng, others = random_round(seed), Random(seed), []
    while not played.over and len(others) < 30:
        move = rng.choice(played.legal_actions())
        alike = [
            each
            for each in played.legal_actions()
            if each.seat == move.seat and each.do != "snap" and each != move
        ]
        others.append(rng.choice(alike) if alike and move.do != "choose" else None)
        played.apply(move)
    names = [f"P{seat}" for seat in range(played.players)]
    for decision in decisions(record_of(played), 0):
        if decision.played and (best := others[decision.action]):
            if why := why_not(decision, best, 2):
                seen = Bot.recall(decision.view, decision.events)
                seen |= {"held": decision.view.held, "pile": decision.view.board.top}
                assert all(e.face == seen.get(e.at) for e in named_cards(decision, why, best))
                said = Commentary(decision, names, None).why(why)
                with warnings.catch_warnings(action="error"):
                    assert len({render(said, each) for each in languages()}) == len(languages())


def test_every_reason_is_given_and_has_its_words():
    tree = ast.parse(Path(reasons.__file__).read_text(encoding="utf-8"))
    words = {node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)}
    codes = set(get_args(Reason)) - {"other"}
    assert codes <= words
    assert {f"coach-title-{each}" for each in codes} <= set(ids(ENGLISH))
    for call in ast.walk(tree):
        match call:
            case ast.Call(ast.Name("Why"), [_, ast.Constant(says), *_]):
                assert f"coach-why-{says}" in ids(ENGLISH)
