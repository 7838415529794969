"""A puzzle's question, its verdict and its dialogs."""

from tests.browser.puzzling import answer, offer_only, puzzle_where
from tests.browser.tour import Stop, walk
from tests.browser.visitors import DESKTOP, PHONE

SOME_SIZES = (PHONE, DESKTOP)


@walk("puzzles")
def puzzles(site):
    ann, placing = site.visit("about:blank"), puzzle_where("place", 4, "R")
    offer_only(ann, placing)
    yield Stop("a puzzle", ann, ignored=".seen-by")
    ann.press("Seen by a rival")
    yield Stop("a puzzle's round so far", ann, SOME_SIZES)
    ann.press("Close")
    answer(ann, placing.answer)
    yield Stop("a solved puzzle", ann, ignored=".seen-by")
    ann.press("Next puzzle")
    ann.press("Choose a theme")
    yield Stop("the puzzles' themes", ann, SOME_SIZES)
