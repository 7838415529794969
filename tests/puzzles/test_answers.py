"""Setting a puzzle and judging an answer, for stored puzzles and a player's own mistakes."""

import json
from random import Random

import msgspec
import pytest

from cabo import Round, finish_round, to_record
from cabo.coach.decisions import decisions
from cabo.coach.jobs import BadRecord
from cabo.engine.rules import PRESETS
from cabo.protocol.puzzles import OwnMistake
from cabo.puzzles import jobs
from cabo.puzzles.collection import collection, read
from cabo.puzzles.jobs import judge, pose
from cabo.record.format import parse_record
from tests.support import action
from tests.support.mistakes import PLACING, last_turn
from tests.support.records import dealt

PUZZLES = list(collection().values())
HANDS = "5S 6S QH AC | 3D 4D 6D 7D"


@pytest.fixture(autouse=True)
def few_deals(monkeypatch):
    monkeypatch.setattr(jobs, "DEALS", 150)


def mistake(moves, at, best, missed=None, **how):
    record = msgspec.to_builtins(dealt(HANDS, "2D 8C 8D", moves, **how), str_keys=True)
    return OwnMistake(record, at, 0, best and action(best), missed)


def test_a_question_names_no_card_that_the_player_has_not_seen():
    for each in Random(1).sample(PUZZLES, 100):
        puzzle, position = pose(each), each.position()
        seen = {card for event in position.events(puzzle.seat) for card in event.cards}
        hidden = {card for hand in position.hands for card in hand if card} - seen
        sent = json.dumps(msgspec.to_builtins(puzzle))
        assert not [card for card in hidden if f'"{card}"' in sent] and not puzzle.frame.totals
        assert puzzle.choices == [m for m in position.legal_actions(puzzle.seat) if m.do != "snap"]


def test_the_answer_solves_a_puzzle_and_the_tempting_move_does_not():
    each = next(each for each in PUZZLES if each.theme == "call" and each.lead > 30)
    best, other = read(each.answer + each.tempting)
    right, wrong = judge(each, best), judge(each, other)
    assert (right.solved, wrong.solved, right.best, wrong.best) == (True, False, best, best)
    for lesson in (right.lesson, wrong.lesson):
        assert (lesson.best.move, lesson.played.move) == (best, other)
        assert lesson.best.won > lesson.played.won


def test_two_unseen_cards_are_the_same_answer():
    def unseen(each):
        (best,) = read(each.answer)
        hand, known = each.position().hands[best.seat], each.position().recall(best.seat)[best.seat]
        return all(hand[:2]) and not any(known[:2]) and best.at == ((best.seat, 1),)

    each = next(p for p in PUZZLES if p.theme == "place" and "W" not in p.moves and unseen(p))
    seat = read(each.answer)[0].seat
    solutions = [judge(each, action(f"{seat} replace {seat}.{slot}")) for slot in (0, 1)]
    assert [each.solved for each in solutions] == [True, True]
    assert [each.best.at for each in solutions] == [((seat, 0),), ((seat, 1),)]


def test_a_mistake_is_asked_as_it_stood_and_repeating_it_fails():
    own = OwnMistake(last_turn("0 replace 0.3"), PLACING, 0, action("0 replace 0.2"))
    puzzle = pose(own)
    assert (puzzle.frame.held, puzzle.frame.hands[0]) == ("4C", ["AD", "AH", "KC", "AC"])
    assert judge(own, action("0 replace 0.2")).solved
    for move in (action("0 replace 0.3"), action("0 discard")):
        solution = judge(own, move)
        assert not solution.solved and solution.lesson.played.move == move


def test_another_move_as_good_as_the_coachs_puts_a_mistake_right():
    own = OwnMistake(last_turn("0 discard"), PLACING, 0, action("0 replace 0.3"))
    assert judge(own, action("0 replace 0.2")).solved


def test_a_missed_snap_asks_whether_to_snap():
    own = mistake("0 draw, 0 discard, 1 draw, 1 discard", 0, "0 snap 0.2", "snap", pile="QC")
    puzzle = pose(own)
    assert puzzle.optional == "snap" and {each and each.do for each in puzzle.choices} == {
        "snap",
        None,
    }
    assert judge(own, action("0 snap 0.2")).solved and not judge(own, None).solved


def test_a_wrong_snap_is_put_right_by_passing_though_the_coach_named_the_next_move():
    own = mistake("0 snap 0.3", 0, "0 draw")
    assert judge(own, None).solved and not judge(own, action("0 snap 0.3")).solved


def test_what_no_page_would_send_is_refused_with_its_cause():
    for own, cause in [
        (mistake("0 draw, 0 discard", 7, "0 draw"), "no such decision"),
        (mistake("0 draw, 0 discard", 1, "0 replace 0.9"), "`best` is no move"),
        (mistake("0 draw, 0 discard", 1, None), "`best` is no move"),
    ]:
        with pytest.raises(BadRecord, match=cause):
            pose(own)
    with pytest.raises(BadRecord, match="`choices`"):
        judge(PUZZLES[0], action("0 replace 5.5"))


@pytest.mark.parametrize("preset", PRESETS)
def test_any_decision_under_any_preset_can_come_back(preset, monkeypatch):
    monkeypatch.setattr(jobs, "DEALS", 2)
    played = finish_round(Round.deal(preset, 2, seed=3), ["novice", "steady"], seed=3)
    written, kinds = to_record([played]), {}
    for each in decisions(parse_record(written), 0):
        board = each.view.board
        kinds[each.missed, each.played and each.played.do, len(board.looked)] = each
    kinds.pop((None, "choose", 0), None)
    for each in kinds.values():
        own = OwnMistake(written, each.action, each.seat, each.played, each.missed)
        assert any(judge(own, choice).solved for choice in pose(own).choices), each.played


def test_an_answer_at_a_big_table_is_judged_on_fewer_deals(monkeypatch):
    asked = []
    monkeypatch.setattr(jobs, "compare", lambda *args: asked.append(args[-1]))
    for players in (4, 16):
        played = Round.deal("classic", players, seed=1)
        played.apply(action("0 call"))
        judge(OwnMistake(to_record([played]), 0, 0, action("0 draw")), action("0 draw"))
    assert asked == [150, 38]
