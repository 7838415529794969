"""The training page, the memory exercise, and naming your cards."""

from tests.browser.tour import Stop, walk
from tests.browser.training import at_level, name_cards_after_a_round, watch_to_the_question


@walk("train", "memory")
def memory(site):
    ann = site.visit("/train")
    ann.page.locator(".door").first.wait_for()
    yield Stop("training", ann)
    ann.follow("Memory")
    ann.press("Start")
    yield Stop("memory, four cards", ann)
    at_level(ann, 12)
    watch_to_the_question(ann)
    yield Stop("memory, a full table", ann)
    ann.page.keyboard.press("1")
    yield Stop("memory, answered", ann)


@walk("t")
def naming(site):
    ann = name_cards_after_a_round(site)
    ann.press("ace")
    yield Stop("naming your cards", ann)
    ann.press("Check")
    yield Stop("named cards", ann)
