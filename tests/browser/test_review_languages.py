"""The review of a file: in each language, and on the way back from trying a position."""

import re

import msgspec
import pytest
from playwright.sync_api import expect

from cabo.words import msg, render
from tests.browser.visitors import DESKTOP
from tests.support.records import dealt

MOVES = "0 snap 0.2, 0 call, 1 draw, 1 replace 1.3, reveal"
RECORD = dealt("2S 3S QH KS | 5S 5D 8C 10H", "9D 7H", MOVES)


def choose(visitor, content):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": content}
    visitor.page.locator("input[type=file]").set_input_files(file)


@pytest.mark.parametrize("language", ["fr", "de", "es"])
def test_a_review_is_in_the_readers_language_and_fits_a_phone(site, language):
    def said(id, **args):
        return render(msg(id, **args), language)

    reader = site.visit("/review", locale=language)
    page = reader.page
    choose(reader, b"milk, eggs")
    expect(page.get_by_role("alert")).to_have_text(said("review-not-a-record"))
    assert "400" in site.errors.pop()
    choose(reader, msgspec.json.encode(RECORD))
    expect(page.get_by_role("figure")).to_contain_text(said("review-endings"), timeout=60_000)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    reader.press(said("review-whole-round"))
    reader.press(said("review-coach"))
    moments = page.locator(".moments").first
    expect(moments).to_contain_text(said("coach-title-early_call"), timeout=60_000)
    chart = page.locator(".chances").bounding_box()
    assert all(
        label.bounding_box()["x"] >= chart["x"] for label in page.locator(".chances text").all()
    )


def test_back_from_trying_a_position_returns_to_the_file_and_the_move(site):
    ann = site.visit("/review")
    choose(ann, msgspec.json.encode(RECORD))
    ann.press("The whole round")
    ann.page.get_by_role("slider").fill("2")
    ann.press("Try from here as Ann")
    ann.page.wait_for_url(re.compile("/t/"))
    ann.page.go_back()
    expect(ann.page.get_by_role("slider")).to_have_value("2")
    expect(ann.card(0, 3)).to_have_accessible_name(re.compile("king of spades"))


def test_verdicts_show_as_they_arrive_and_a_reader_who_has_moved_is_left_there(site):
    ann = site.visit("/review", size=DESKTOP)
    page, finished = ann.page, []

    def held_back(route):
        answer = route.fetch().json()
        if answer["review"] and not finished:
            have = int(route.request.url.rpartition("=")[2])
            answer |= {"review": None, "arrived": answer["review"]["judgements"][have:]}
        route.fulfill(json=answer)

    page.route("**/api/review?have=*", held_back)
    choose(ann, msgspec.json.encode(RECORD))
    ann.press("The whole round")
    found = page.locator(".moments button").first
    expect(found).to_contain_text("That card was no match", timeout=60_000)
    expect(page.locator(".coach progress")).to_be_visible()
    page.keyboard.press("End")
    finished.append(True)
    expect(page.locator(".coach progress")).to_be_hidden()
    expect(page.get_by_role("slider")).to_have_value("5")
