from random import Random

import msgspec
import pytest

from cabo import Round, make_rules
from cabo.bots.kit.arena import play_round
from cabo.coach import evaluation, lessons
from cabo.coach.commentary import Commentary
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import Samples, advance, evaluate
from cabo.coach.lapses import is_lapse
from cabo.coach.review import Rated, annotate, highlights
from cabo.record.replay import replay
from cabo.words import english, languages, render
from tests.support import action, random_round
from tests.support.records import dealt, record_of

RIVAL = "5S 5D 8C 10H"
# Both learn their whole hands. Ann's is AS 2S and the two that she saw at the start.
OPENING = (
    "0 draw, 0 replace 0.0, 1 draw, 1 replace 1.0, 0 draw, 0 replace 0.1, 1 draw, 1 replace 1.1"
)
DRAWN = "AS AC 2S 2H"
BO_CALLS = "0 draw, 0 discard, 1 call, 0 draw"


def late(bottom, deck, moves):
    """Ann's last decision, in a round where she knows all her cards."""
    hands = f"9S 9D {bottom} | {RIVAL}"
    # Under a limit, so early a call by Bo would most likely fail whatever Ann did.
    rules = {"call_limit": "none"} if BO_CALLS in moves else "classic"
    return decisions(dealt(hands, f"{DRAWN} {deck}", f"{OPENING}, {moves}", rules=rules), 0)[-1]


def annotations(record):
    return [annotate(each, evaluate(each), record.players) for each in decisions(record, 0)]


@pytest.fixture
def hasty(monkeypatch, rough_samples):
    monkeypatch.setattr(evaluation, "GLANCE", 2)
    monkeypatch.setattr(evaluation, "BATCH", 4)
    monkeypatch.setattr(evaluation, "FRESH", 4)
    monkeypatch.setattr(evaluation, "MAX_BATCHES", 2)


@pytest.mark.parametrize(
    ("bottom", "deck", "moves", "best", "lapse"),
    [
        ("QH KS", "6H", "0 call", "0 draw", True),
        ("KH KD", "6H 6D", f"{BO_CALLS}, 0 replace 0.2", "0 discard", True),
        ("AH 9C", "6H KD", f"{BO_CALLS}, 0 discard", "0 replace 0.3", True),
        ("KH 9C", "6H KD", f"{BO_CALLS}, 0 replace 0.0", "0 replace 0.3", True),
        ("KH KD", "6H", "0 snap 0.2", "0 call", True),
    ],
)
def test_a_plain_blunder_is_flagged(bottom, deck, moves, best, lapse):
    decision = late(bottom, deck, moves)
    found = evaluate(decision)
    assert (found.verdict, found.best) == ("blunder", action(best))
    assert is_lapse(decision, found.best) == lapse


@pytest.mark.parametrize(
    ("bottom", "deck", "moves"),
    [
        ("KH KD", "6H", "0 call"),
        ("QH KS", "6H", "0 draw"),
        ("KH QS", "6H AD", f"{BO_CALLS}, 0 replace 0.3"),
        ("KH KD", "6H 6D", f"{BO_CALLS}, 0 discard"),
        ("KH 5H", "6H", "0 snap 0.3"),
    ],
)
def test_a_sound_move_is_not_flagged(bottom, deck, moves):
    assert evaluate(late(bottom, deck, moves)).verdict == "good"


def test_a_wrong_snap_is_flagged_even_with_the_whole_round_to_recover_in():
    snap = decisions(dealt(f"2S 3S AH 2D | {RIVAL}", "KS", "0 snap 0.2"), 0)[0]
    found = evaluate(snap)
    assert found.verdict != "good"
    assert found.loss > 0.08


def test_a_blind_call_is_a_blunder_even_when_it_wins():
    record = dealt(f"KH KD AH 2D | {RIVAL}", "6H", "0 call, 1 draw, 1 discard, reveal")
    outcome = replay(record)[0].outcome
    call = decisions(record, 0)[0]
    moment = highlights(record, 0, [Rated(call, evaluate(call))], record.players)[0][0]
    assert outcome.winners == [0]
    assert (moment.verdict, moment.cause) == ("blunder", "choice")
    assert english(moment.remark.to).startswith("You called with two cards unseen.")
    assert "the hand is over that nearly every time" in english(moment.remark.about)


def test_a_sound_call_that_loses_is_bad_luck():
    moves = f"{OPENING}, 0 call, 1 draw, 1 discard, reveal"
    record = dealt("9S 9D KH AH | 5S 5D KD AD", "AS AC 2S 2H 6H", moves)
    call = next(each for each in decisions(record, 0) if each.played == action("0 call"))
    moment = highlights(record, 0, [Rated(call, evaluate(call))], record.players)[0][0]
    assert (moment.verdict, moment.cause) == ("good", "bad_luck")
    assert english(moment.remark.to).endswith("but Bo won with 4.")
    assert english(moment.remark.to_rivals[1]).endswith("but you won with 4.")


@pytest.mark.usefixtures("hasty")
def test_a_rival_who_is_named_can_read_it_as_you():
    record = dealt(f"9S 9D KH AH | {RIVAL}", "9H 6H", "0 draw, 0 discard, 0 look 1.0")
    draw, *_, look = annotations(record)
    assert draw.remark.to_rivals == {}
    assert english(look.remark.about).startswith("Ann looked at Bo’s top left")
    assert english(look.remark.to_rivals[1]).startswith("Ann looked at your top left")
    assert "Bo" not in english(look.remark.to_rivals[1])


@pytest.mark.usefixtures("hasty")
def test_a_swing_after_a_rivals_move_says_whose_chances_moved():
    record = dealt(f"9S 9D KH AH | {RIVAL}", "6H 3H", BO_CALLS)
    discard, draw = [each for each in decisions(record, 0) if each.view.seat == 0][-2:]
    voice = Commentary(discard, record.players, None)
    assert english(voice.swing(draw, rose=False)).endswith(
        "Then Bo called, and Ann’s chances fell."
    )


@pytest.mark.parametrize(
    ("deck", "moves", "ending"),
    [
        ("AS", "0 draw, 0 replace 0.0", "You drew A♠, and your"),
        (
            "7H 6H 3H",
            "0 draw, 0 discard, 0 look 0.0, 0 snap 0.1",
            "The look showed 9♠, and your",
        ),
    ],
)
def test_a_swing_names_the_card_that_the_player_saw(deck, moves, ending):
    record = dealt(f"9S 9D KH AH | {RIVAL}", deck, moves)
    before, after = decisions(record, 0)[-2:]
    commentary = Commentary(before, record.players, 0)
    said = commentary.swing(after, rose=True)
    assert english(said).endswith(f"{ending} chances rose.")


def test_a_loss_that_cannot_be_explained_is_not_flagged(monkeypatch):
    call = late("QH KS", "6H", "0 call")
    monkeypatch.setattr(lessons, "explain", lambda *_: None)
    found = evaluate(call)
    assert (found.verdict, found.best, found.loss) == ("good", call.played, 0)


def test_a_gap_within_its_sampling_error_is_not_flagged(monkeypatch):
    decision = late("QH KS", "6H", "0 call")
    monkeypatch.setattr(evaluation, "BATCH", 10)
    monkeypatch.setattr(evaluation, "MAX_BATCHES", 1)
    monkeypatch.setattr(evaluation, "shares", lambda *_: [[0, 1] * 4 + [0, 0], [1, 0] * 5])
    found, _ = lessons.comparison(decision, action("0 draw"), 20, 0)
    monkeypatch.setattr(evaluation, "comparison", lambda *_: (found, [[0, 1], [1, 0]]))
    assert found
    assert evaluate(decision).verdict == "good"


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("rules", ["classic", "piggyback"])
def test_cards_that_a_seat_never_saw_change_none_of_its_verdicts(rules):
    played = play_round(["novice", "casual", "steady"], make_rules(rules), Random(3))
    record = record_of(played)
    written = record.rounds[0]
    written.actions.pop()
    seen = {card for event in replay(record)[0].events(0) for card in event.cards}
    # A card with a power, or one that was snapped, has been shown; the rest can change freely.
    unseen = [
        card for cards in (*written.hands, written.deck) for card in cards if card not in seen
    ]
    swapped = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    changed = msgspec.structs.replace(
        written,
        hands=[[swapped.get(card, card) for card in hand] for hand in written.hands],
        deck=[swapped.get(card, card) for card in written.deck],
    )
    other = msgspec.structs.replace(record, rounds=[changed])

    def verdicts(each):
        return [(d.action, evaluate(d)) for d in decisions(each, 0) if d.view.seat == 0]

    assert replay(other)[0].hands != replay(record)[0].hands
    found = verdicts(record)
    assert len(found) > 5
    assert verdicts(other) == found


@pytest.mark.usefixtures("hasty")
@pytest.mark.parametrize("seed", [0, 2, 3, 4, 5, 7, 8, 10])
def test_any_play_under_any_rules_gets_legal_advice_in_words(seed):
    played, rng = random_round(seed), Random(seed)
    positions = []
    while not played.over and len(positions) < 10:
        positions.append(played.copy())
        played.apply(rng.choice(played.legal_actions()))
    record = record_of(played)
    for rated in annotations(record):
        assert rated.best is None or positions[rated.action].refusal(rated.best) is None
        assert 0 <= rated.win_chance <= rated.best_win_chance <= 1
        assert english(rated.remark.to).startswith("You ")
        assert len({render(rated.remark.to, each) for each in languages()}) == len(languages())


@pytest.mark.parametrize(
    ("players", "gain", "steps"),
    [(4, 0.0, [100]), (4, 0.5, [100]), (16, 0.0, [25] * 4), (16, 0.5, [25] * 4)],
)
def test_steps_are_short_at_a_big_table_and_few_for_a_plain_case(monkeypatch, players, gain, steps):
    asked = {}

    def shares(decision, moves, deals, seed):
        asked[seed] = deals
        return [[0.4] * deals, [0.4 + gain] * deals]

    monkeypatch.setattr(evaluation, "shares", shares)
    played = Round.deal("classic", players, seed=0)
    played.apply(action("0 call"))
    decision, progress = decisions(record_of(played), 0)[0], Samples(action("0 draw"))
    while isinstance(progress, Samples) and not progress.confirmed:
        progress = advance(decision, progress)
    assert list(asked.values()) == steps
    assert isinstance(progress, Samples) == bool(gain)
    assert evaluation.EXPLAINING not in asked


def test_a_move_that_the_network_would_make_is_judged_in_one_step():
    assert advance(late("QH KS", "6H", "0 draw"), None).verdict == "good"
