"""A hint has a reason even where no two moves' imagined rounds give one."""

from cabo.coach import evaluation, hints
from cabo.coach.hints import advise
from cabo.coach.options import Option
from cabo.protocol.review import NamedCard
from tests.support import action, play, position


def hint_after(drawn, moves="0 draw, 0 discard"):
    played = position("AS 2S 3S 4S | 5H 6H 10H QH", f"{drawn} KS KC", "JC", opening_looks=4)
    play(played, moves)
    return advise(played.view(0), played.events(0), ["Ann", "Bo"])


def test_a_look_is_skipped_because_nothing_is_left_to_see():
    assert hint_after("7D").text == (
        "Skip the power. Every card that the power could show has been seen."
    )


def test_a_look_at_one_of_like_cards_shows_something_new():
    hint = hint_after("9D")
    assert hint.text.endswith("Bo’s top left is unseen, so a look at it shows something new.")
    assert hint.cards == [NamedCard((1, 0), None)]


def test_a_clearly_worse_move_is_named_when_nothing_explains_the_difference(monkeypatch):
    ranking = [Option(action("0 draw"), 0.5), Option(action("0 call"), 0.2)]
    monkeypatch.setattr(evaluation, "FRESH", 2)
    monkeypatch.setattr(hints, "ranked", lambda _: ranking)
    monkeypatch.setattr(hints, "explain", lambda *_: None)
    hint = hint_after("QD", "0 draw, 0 replace 0.3, 1 draw, 1 replace 1.0")
    assert hint.text == "Draw. Calling wins less often."
