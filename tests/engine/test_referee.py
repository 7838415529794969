from random import Random

from cabo import Action
from cabo.engine.referee import Referee
from tests.support import play, position, random_play, random_round


def test_a_referee_made_at_the_deal_agrees_with_every_later_view():
    for seed in range(20):
        played = random_round(seed)
        referee = Referee(played)
        for _ in random_play(played, Random(seed)):
            board = played.board()
            for fact in ("phase", "actor", "next_seat", "top", "open", "looked", "holder"):
                assert getattr(referee, fact) == getattr(board, fact)
            assert list(filter(referee.has_missed, range(played.players))) == board.missed
            if board.holder is not None:
                view = played.view(board.holder)
                assert (referee.held, referee.offers(view.seat)) == (view.held, view.offers)
        assert [event for event in referee.log if event.kind != "see"] == played.events()


def test_a_referee_sees_hidden_cards():
    played = position("9S 2S 3S 4S | AH 2H 3H 4H", "7C AS", "9C")
    referee = Referee(played)
    assert referee.face((0, 0)) == "9S"
    assert referee.knowers() == [[0, 0, 1, 1], [0, 0, 2, 2]]
    play(played, "0 draw")
    assert (referee.held, referee.held_power) == ("7C", "look_own")


def test_a_fork_plays_on_apart():
    played = position("9S 2S 3S 4S | AH 2H 3H 4H", "7C AS", "9C")
    fork = Referee(played).fork()
    play(played, "0 draw")
    assert (len(fork.deck), fork.log) == (2, None)


def test_an_action_that_names_far_too_many_cards_is_refused_for_that():
    played = position("9S 2S 3S 4S | AH 2H 3H 4H", "7C AS", "9C")
    assert played.refusal(Action("snap", 0, ((0, 0),) * 30_000)) == "The same card is named twice."
    far = tuple((0, slot) for slot in range(30_000))
    assert played.refusal(Action("snap", 0, far)) == "There is no such place on the table."
    play(played, "0 draw")
    assert played.refusal(Action("replace", 0, far)) == "There is no such place on the table."
