"""The memory exercise, and naming your cards before the reveal."""

import re

from playwright.sync_api import expect

from tests.browser.training import name_cards_after_a_round, watch_to_the_question

SLOTS = ["top left", "top right", "bottom left", "bottom right"]


def test_a_memory_exercise_can_be_solved_from_its_words_alone(site):
    ann = site.visit("/")
    ann.follow("Training")
    ann.follow("Memory")
    ann.button("Start").wait_for()
    seen, swap, question = watch_to_the_question(ann)
    places = {card: at for at, card in re.findall(r"Your ([a-z ]+) is the ([\w ]+)\.", seen)}
    one, other = re.findall(r"(?:top|bottom) \w+", swap)
    was = places[question.removeprefix("Where is the ").removesuffix("?")]
    expect(ann.page.locator(".seat .face")).to_have_count(0)
    ann.page.keyboard.press(str(SLOTS.index({one: other, other: one}.get(was, was)) + 1))
    ann.sees("Right!On to level 2.")
    expect(ann.button("Another")).to_be_focused()
    assert ann.violations() == []
    ann.page.reload()
    expect(ann.page.locator(".bar")).to_contain_text("Level 2 of 12")


def test_cards_are_named_before_anything_is_revealed(site):
    ann = name_cards_after_a_round(site)
    ann.page.reload()
    expect(ann.page.get_by_role("dialog", name="Name your cards")).to_be_visible()
    expect(ann.page.locator(".seat .face, .results, .named-hand .face")).to_have_count(0)
    for name in ("ace", "I don’t know", "2", "king of spades", "Check"):
        ann.press(name)
    expect(ann.page.get_by_role("dialog")).to_contain_text("You knew 2 of 4.")
    assert ann.violations() == []
    ann.page.keyboard.press("Escape")
    expect(ann.verdict).to_be_visible()
    ann.page.goto("/progress")
    expect(ann.page.locator(".figures")).to_contain_text("Cards named2 of 4")
