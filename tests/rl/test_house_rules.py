"""The environment under the settings that change the deal, the opening, the call and the powers."""

from random import Random

import pytest

import cabo
import cabo.rl
from cabo.rl.episode import Episode
from cabo.rl.question import Choice


def episode(**settings):
    return Episode(cabo.make_rules(snapping="off", **settings), 3, 8, Random(0))


@pytest.mark.parametrize(
    ("settings", "questions", "powers", "slots"),
    [
        ({}, 5, 7, 8),
        ({"layout": "row", "snapping": "chain", "hand_size": 3}, 5, 7, 8),
        ({"opening_choice": "chosen"}, 6, 7, 8),
        ({"opening_choice": "chosen", "call_when": "after"}, 7, 7, 8),
        ({"powers": {"queen": "look_any_swap"}}, 5, 8, 8),
        ({"hand_size": 8, "penalty_cards": 4}, 5, 7, 12),
    ],
)
def test_the_spaces_grow_only_for_rules_that_need_the_room(settings, questions, powers, slots):
    layout = cabo.rl.env(settings).unwrapped.layout
    assert (*layout["question"], *layout["power"], layout["faces"][1]) == (questions, powers, slots)


def test_each_seat_names_its_opening_cards_one_at_a_time():
    played = episode(opening_choice="chosen", hand_size=5, opening_looks=3)
    for seat in range(3):
        for left, slot in zip((5, 4, 3), (4, 0, 2), strict=True):
            assert (played.seat, played.question.topic, len(played.question.choices())) == (
                seat,
                "opening",
                left,
            )
            played.choose(Choice("name", (seat, slot)))
        assert [s for s, card in enumerate(played.round.recall(seat)[seat]) if card] == [0, 2, 4]
    assert played.question.topic == "turn"


@pytest.mark.parametrize("answer", ["pass", "call"])
def test_the_seat_that_has_moved_is_asked_once_whether_it_calls(answer):
    played = episode(call_when="after")
    mover = played.seat
    assert Choice("call") not in played.question.choices()
    played.choose(Choice("draw"))
    played.choose(Choice("name", (mover, 0)))
    assert (played.seat, played.question.choices()) == (mover, [Choice("pass"), Choice("call")])
    played.choose(Choice(answer))
    assert (played.seat, played.question.topic) == ((mover + 1) % 3, "turn")
    assert played.round.board().caller == (mover if answer == "call" else None)
    played.choose(Choice("draw"))
    played.choose(Choice("name", (played.seat, 0)))
    assert played.question.topic == ("turn" if answer == "call" else "call")
