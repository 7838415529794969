from random import Random

import pytest

import cabo
from cabo.bots import LEVELS
from cabo.bots.belief.seat import Belief
from cabo.bots.search.evaluator import Evaluator
from cabo.record.format import RecordError, to_record
from tests.support import play, position, random_play, with_other_hidden_cards

HANDS = "2S 3S 9S 4S | 2H 3H 4H 6H"


def test_a_snap_comes_first_then_the_move_then_nothing():
    played = position(HANDS, "AS", "9C")
    assert cabo.suggest(to_record([played]), 0) == {"seat": 0, "do": "snap", "at": [[0, 2]]}
    record = to_record([play(played, "0 snap 0.2")])
    assert cabo.suggest(record, 0, bot="steady") == {"seat": 0, "do": "draw"}
    assert cabo.suggest(record, 1) is None


@pytest.mark.parametrize("bot", LEVELS)
def test_cards_that_the_seat_never_saw_change_nothing(bot):
    changed = 0
    for seed in range(4 if bot == "expert" else 30):
        rng = Random(seed)
        played = cabo.Round.deal(["classic", "piggyback"][seed % 2], 2, seed=seed)
        for count, _ in enumerate(random_play(played, rng)):
            if count > seed % 12 or played.actor is None:
                break
        seat = played.actor or 0
        twin = with_other_hidden_cards(played, seat, rng)
        changed += twin.hands != played.hands
        answers = [cabo.suggest(to_record([r]), seat, bot=bot, seed=seed) for r in (played, twin)]
        assert answers[0] == answers[1]
    assert changed > 2


def test_bad_arguments_are_named():
    record = to_record([position(HANDS, "AS")])
    with pytest.raises(ValueError, match="The levels are novice"):
        cabo.suggest(record, 0, bot="genius")
    with pytest.raises(ValueError, match="no seat 2"):
        cabo.suggest(record, 2)
    with pytest.raises(RecordError, match="no round"):
        cabo.suggest({**record, "rounds": []}, 0)


def test_options_leave_out_moves_that_differ_in_nothing_known():
    played = play(position(HANDS, "AS AH"), "0 draw")
    assert len(played.legal_actions(0)) == 5
    assert len(Evaluator(Belief(played.view(0), played.events(0))).moves()) == 4
