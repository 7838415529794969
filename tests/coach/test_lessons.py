"""A flagged move's lesson, the example that shows it, and a hint's reason."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from cabo.coach import evaluation, hints
from cabo.coach.decisions import decisions
from cabo.coach.frames import continuation
from cabo.coach.hints import advise
from cabo.coach.imagining import deals, played_out
from cabo.coach.jobs import example_json
from cabo.coach.lessons import compare
from cabo.coach.options import Option, shares
from cabo.coach.review import lessons
from cabo.engine.cards import names
from cabo.protocol.refusal import Refusal
from cabo.protocol.review import Annotation, Continuations, Example, NamedCard
from cabo.words import english
from tests.coach.test_reasons import SEEN, last_decision
from tests.support import action, random_round
from tests.support.records import dealt, record_of

NAMES = ["Ann", "Bo"]
RASH = dealt("2S 3S QH KS | 5S 5D 8C 10H", "7H", "0 call")


@pytest.fixture(scope="module")
def rash_call():
    return compare(decisions(RASH, 0)[0], action("0 draw"), NAMES, deals=30)


def test_a_lesson_shows_how_the_rounds_end_after_each_move(rash_call):
    played, best = rash_call.played, rash_call.best
    assert english(rash_call.ending) == "over the limit"
    assert (english(played.label.to), played.won, played.lost_so) == ("Calling", 0, 1)
    assert english(best.label.to) == "Drawing"
    assert best.lost_so < 0.2 < best.won


def test_a_worse_move_is_no_lesson():
    draw = decisions(dealt("2S 3S QH KS | 5S 5D 8C 10H", "7H", "0 draw"), 0)[0]
    assert compare(draw, action("0 call"), NAMES, deals=10) is None


def test_the_example_is_one_deal_that_only_the_better_move_wins(rash_call):
    answer = example_json(msgspec.json.encode(RASH), rash_call.example)
    shown = msgspec.json.decode(answer, type=Continuations)
    assert shown.played.frames[0] == shown.best.frames[0]
    assert shown.played.frames[0].hands[0][2:] == ["QH", "KS"]
    assert (shown.played.actions[0], shown.best.actions[0]) == rash_call.example.moves
    assert (shown.played.outcome.reason, shown.best.outcome.winners) == ("call_over_limit", [0])


@pytest.mark.parametrize(
    "change",
    [{"action": 9}, {"seat": 2}, {"seat": 1}, {"moves": (action("0 discard"), None)}],
    ids=str,
)
def test_an_example_that_does_not_fit_its_record_is_refused(rash_call, change):
    with pytest.raises(Refusal, match="don’t fit the record"):
        example_json(msgspec.json.encode(RASH), replace(rash_call.example, **change))


@pytest.mark.parametrize("seed", range(10))
def test_under_any_rules_the_frames_end_as_the_imagined_round_did(seed):
    played, rng = random_round(seed), Random(seed)
    while not played.over and len(played.actions) < 8:
        played.apply(rng.choice(played.legal_actions()))
    for decision in decisions(record_of(played), 0):
        move = decision.played
        example = Example(decision.action, decision.seat, (move, move), "snap", seed, 0)
        shown = continuation(decision, example, move)
        world, _ = played_out(decision, next(deals(decision, seed)), move)
        assert shown.frames[-1].hands == [names(hand) for hand in world.state.hands]
        assert len(shown.frames) == len(shown.actions) + 1


def test_a_seat_gets_its_three_costliest_kinds_of_mistake(rash_call):
    def flagged(reason, loss, seat=0, by=None):
        fields = {"reason": reason, "lesson": rash_call, "by": by}
        return Annotation(0, seat, False, 0.1, None, 0.1 + loss, "blunder", None, **fields)

    judgements = [
        flagged("gift", 0.1),
        flagged("early_call", 0.2),
        flagged("early_call", 0.3),
        flagged("poor_take", 0.5, by="timeout"),
        flagged("poor_swap", 0.6, seat=1),
        flagged("snap_missed", 0.05),
        flagged("late_call", 0.15),
    ]
    assert lessons(judgements, 0) == [2, 6, 0]


def hinted(monkeypatch, hand, drawn, *ranking):
    decision = last_decision(hand, drawn, "0 draw, 0 discard", **SEEN)
    monkeypatch.setattr(evaluation, "FRESH", 30)
    monkeypatch.setattr(hints, "ranked", lambda _: [Option(action(each), 0) for each in ranking])
    monkeypatch.setattr(hints, "evaluate", lambda _: evaluation.Evaluation(0, None, 0, "good"))
    return advise(decision.view, decision.events, NAMES)


def test_a_hint_gives_its_reason_and_every_card_that_it_names(monkeypatch):
    hint = hinted(monkeypatch, "2H 2S AS KD", "6H", "0 replace 0.0", "0 replace 0.2", "0 discard")
    assert hint.text == (
        "Replace your top left (2♥) with 6♥. The 2♠ can be snapped on the 2♥, which leaves "
        "fewer cards. That is worth giving up the 2♥ for."
    )
    assert hint.cards == [NamedCard((0, 1), "2S"), NamedCard((0, 0), "2H"), NamedCard("held", "6H")]


def test_a_hint_gives_up_no_low_card_for_nothing(monkeypatch):
    monkeypatch.setattr(hints, "explain", lambda *_: None)
    hint = hinted(monkeypatch, "2H 3S AS KD", "6H", "0 replace 0.0", "0 discard")
    assert hint.action == action("0 discard")


def test_a_snap_a_pass_and_a_miss_are_ranked_on_shared_deals():
    decision = last_decision("9H 9S 9D 2D", "6H", "0 snap 0.2", pile="9C")
    tried = [decision.played, None, action("0 snap 0.3")]
    right, passed, wrong = shares(decision, tried, 100, 3)
    assert sum(right) > sum(passed) > sum(wrong)
    assert shares(decision, [None], 100, 3) == [passed]


def test_forgoing_a_call_is_not_the_same_as_passing_a_snap():
    moves, rules = "0 draw, 0 discard, 0 call", {"call_when": "after", **SEEN}
    decision = last_decision("KD AS AH KH", "6C", moves, **rules)
    called, waited = shares(decision, [decision.played, None], 60, 0)
    assert called != waited


def test_a_hint_names_the_move_whose_harm_is_its_reason(monkeypatch):
    hint = hinted(monkeypatch, "2H 3S AS KD", "6H", "0 discard", "0 replace 0.0")
    assert hint.text.startswith(
        "Discard 6♥. Replacing your top left (2♥) with 6♥ is worse. The 2♥ is worth 4 less"
    )
