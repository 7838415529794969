"""Puzzles on the page, with a server and without."""

import json

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import hosted
from tests.browser import test_site
from tests.browser.puzzling import answer, asked, offer_only, puzzle_where
from tests.support.mistakes import PLACING, last_turn

builds, static = test_site.builds, test_site.static


def stored(visitor):
    return json.loads(visitor.page.evaluate("localStorage['cabo/1/progress']"))


def test_a_puzzle_moves_the_rating_and_then_a_mistake_comes_back(site):
    mistake = {"id": "a-1", "time": 0, "cost": 0.3, "reason": "low_card_lost", "step": 1}
    mistake |= {
        "record": last_turn("0 replace 0.3"),
        "action": PLACING,
        "seat": 0,
        "due": "2020-01-01",
    }
    mistake["best"] = {"do": "replace", "seat": 0, "at": [[0, 2]]}
    ann, puzzle = site.visit("/"), puzzle_where("call", 2, "C")
    kept = {"format": "cabo-progress/2", "climbs": [], "days": {}, "reviews": [], "drills": {}}
    ann.page.evaluate(
        "(kept) => localStorage['cabo/1/progress'] = kept",
        json.dumps({**kept, "mistakes": [mistake]}),
    )
    offer_only(ann, puzzle)
    answer(ann, f"D{puzzle.answer[1]}")
    expect(ann.page.locator(".judged")).to_contain_text("Not this time")
    expect(ann.page.locator(".endings .better")).to_contain_text("Call")
    assert int(ann.page.locator(".own-rating b").inner_text()) < 800
    assert [(each["id"], each["solved"]) for each in stored(ann)["puzzles"]] == [(puzzle.id, False)]

    ann.press("Next puzzle")
    ann.sees("Where does the 4 of clubs go?")
    asked(ann)
    answer(ann, "R00c")
    expect(ann.page.locator(".judged")).to_contain_text("It comes back in 3 days")
    expect(ann.page.locator(".situation")).to_contain_text("Bo’s top left, face down")
    ann.press("Next puzzle")
    expect(ann.page.get_by_text("You have tried all of these")).to_be_visible()


@pytest.mark.timeout(500)
def test_a_puzzle_is_set_and_explained_offline(static, builds):
    with hosted(builds / "old") as url:
        ann = test_site.arrive(static, url, ready="even offline")
    ann.page.context.set_offline(True)
    ann.page.goto(f"{url}#/puzzles?theme=call")
    ann.page.reload()
    ann.press("Call Cabo")
    ann.page.locator(".endings").wait_for()
    assert len(stored(ann)["puzzles"]) == 1
