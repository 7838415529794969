"""A puzzle whose answer is not to swap says what keeping the card is good for."""

import pytest

from cabo.puzzles.collection import parse, read
from cabo.puzzles.jobs import judge
from cabo.words import english

KEEP_THE_JACK = (
    "piggyback 3 3391 D0R00aS00aL00b1cW00b1cL00c2cK0D1R11aL10cD2R22aL22bD0X0S22aK0K2D1X1S11aS22"
    "cL11bW11b0bL11cW11c0bK2D2X2K2D0R00bL02bD1R11bS22dD2X2L21bD0X0L01bD1X1L12bD2X2L20bD0X0S00bK"
    "0K0D1R11dD2X2K2D0X0S11dL00c2bW00c2bL11b0c K1 W11b0c swap 37"
)
KEEP_THE_KING = (
    "piggyback 4 400 D0R00aL01aD1R11aS22cD2R22aS00dL20aL02aD3R33aS11dL33b0aK3L11b2a"
    " K1 W11b2a swap 11"
)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        (KEEP_THE_JACK, "The J♠ is easier to be rid of later than the 4♠"),
        (KEEP_THE_KING, "The K♦ is worth 9 less than the 9♣"),
    ],
    ids=["a card that can leave", "a card that is snapped"],
)
def test_the_reason_speaks_of_the_two_cards(line, reason, monkeypatch):
    monkeypatch.setattr("cabo.puzzles.jobs.DEALS", 60)
    (puzzle,) = parse(line)
    lesson = judge(puzzle, read(puzzle.answer)[0]).lesson
    assert lesson and reason in english(lesson.why.to)


def test_a_label_says_whose_card_it_is_and_that_a_look_needs_no_swap(monkeypatch):
    monkeypatch.setattr("cabo.puzzles.jobs.DEALS", 60)
    (puzzle,) = parse(KEEP_THE_KING)
    lesson = judge(puzzle, read(puzzle.answer)[0]).lesson
    assert english(lesson.best.label.to) == "Not swapping"
    assert english(lesson.played.label.to).startswith("Swapping your top right")
    assert english(lesson.played.label.about).startswith("Swapping Heron’s top right")
