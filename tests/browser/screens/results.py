"""The end of a round and of a match, and what is opened from there."""

import msgspec
from playwright.sync_api import expect

from tests.browser.staging import Stage, match_over, with_long_names
from tests.browser.tour import TVS, Stop, walk
from tests.browser.visitors import play_out
from tests.support.records import dealt

LOW, HIGH = "AS AH 2S KH", "QS QH JS JH"


@walk("t", "r", "review")
def round_and_review(site):
    site.dealer.stack(LOW, HIGH, "10S 10H 9S 9H", "KS KC 10C 9C", pile="7C", deck="6C 6D 6S 6H")
    ann = site.host(bots=3, start=True)
    play_out(ann)
    yield Stop("a round's results", ann)
    ann.press("Review")
    expect(ann.page.locator(".reviewing h1")).to_be_visible(timeout=90_000)
    yield Stop("a review's first screen", ann)
    ann.press("The whole round")
    ann.page.locator(".strip").wait_for()
    expect(ann.page.locator("progress")).to_have_count(0, timeout=90_000)
    yield Stop("review", ann)
    ann.page.keyboard.press("End")
    yield Stop("the end of a review", ann)
    ann.press("Coach")
    yield Stop("coach", ann)
    ann.page.goto("/review")
    ann.page.locator(".chooser").wait_for()
    yield Stop("open a record", ann)


@walk("review")
def lessons(site):
    moves = "0 snap 0.2, 0 call, 1 draw, 1 replace 1.3, reveal"
    record = msgspec.json.encode(dealt("2S 3S QH KS | 5S 5D 8C 10H", "9D 7H", moves))
    ann = site.visit("/review")
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    ann.page.locator("input[type=file]").set_input_files(file)
    ann.chooser("Lesson").wait_for(timeout=90_000)
    yield Stop("one of two lessons", ann)
    ann.press("Show me")
    ann.press("Skip to the end")
    yield Stop("an imagined round", ann)


@walk("r")
def review_of_a_crowded_match(site):
    ann = site.host("tamalou", bots=9, start=True)
    play_out(ann)
    ann.press("Next round")
    expect(ann.verdict).to_be_hidden()
    play_out(ann)
    ann.press("Review")
    ann.press("The whole round")
    ann.page.locator(".strip").wait_for()
    ann.page.keyboard.press("End")
    yield Stop("ten hands in a review", ann)


@walk("t")
def match(site):
    stage = Stage(site, 4)
    yield Stop("between a match's rounds", stage.show(match_over(3, [])))
    stage.ann.press("Scores")
    yield Stop("score sheet", stage.ann)


@walk("t")
def full_table(site):
    stage = Stage(site, 16)
    yield Stop("a three-way tie of sixteen", stage.show(match_over(7, [2, 3, 4])))
    tv = site.visit(f"/t/{stage.ann.code}/tv", size=TVS[0])
    tv.page.locator(".felt").wait_for()
    stage.edits = (with_long_names, match_over(7, [2]))
    stage.direct(tv)
    tv.page.reload()
    tv.verdict.wait_for()
    yield Stop("results on a tv", tv, TVS)


@walk("t")
def standings(site):
    site.dealer.stack(LOW, HIGH, "10S 10H 9S 9H", pile="7C", deck="6C 6D 6S 6H")
    ann = site.host(bots=2, start=True)
    play_out(ann)
    tv = site.visit(f"/t/{ann.code}/tv", size=TVS[0])
    tv.verdict.wait_for()
    yield Stop("a round's results on a tv", tv, TVS)
    for button in ("Menu", "End the evening", "End it, and show the recap?"):
        ann.press(button)
    ann.button("Save as a picture").wait_for()
    yield Stop("recap", ann)
    tv.page.locator(".awards").wait_for()
    yield Stop("recap on a tv", tv, TVS)
    ann.press("All time")
    ann.page.locator(".ranking summary").first.click()
    yield Stop("all time", ann)
    ann.press("Rounds")
    ann.page.locator(".past-round").wait_for()
    yield Stop("past rounds", ann)
