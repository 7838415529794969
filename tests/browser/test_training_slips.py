"""Training after a double tap, a reload, or a coach who fails."""

from playwright.sync_api import expect

from tests.browser.puzzling import asked
from tests.browser.visitors import play_out


def test_a_double_tap_on_start_leaves_the_first_cards_on_show(site):
    ann = site.visit("/memory")
    ann.button("Start").dblclick()
    expect(ann.page.locator(".seat .face").first).to_be_visible(timeout=3000)


def test_a_newcomers_puzzle_is_classic_and_outlasts_a_reload(site):
    ann = site.visit("/")
    own_face = ann.page.locator("[data-animal]").first.get_attribute("data-animal")
    ann.follow("Training")
    with ann.page.expect_request("**/api/puzzles/question") as first:
        ann.follow("Puzzles")
    asked(ann)
    expect(ann.button("Classic")).to_be_visible()
    hand = ann.page.get_by_role("region", name="Your hand")
    expect(hand.locator("[data-animal]")).to_have_attribute("data-animal", own_face)
    with ann.page.expect_request("**/api/puzzles/question") as second:
        ann.page.reload()
    assert second.value.post_data == first.value.post_data


def test_the_daily_deal_says_in_words_that_its_marks_failed(site):
    ann = site.visit("/daily")
    refusal = {"message": "Failed.", "code": "failed", "says": {"id": "review-failed"}}
    ann.page.route("**/api/review*", lambda route: route.fulfill(status=500, json=refusal))
    play_out(ann)
    expect(ann.page.locator(".marks-panel")).to_contain_text("The coach couldn’t finish that.")
    site.errors[:] = [each for each in site.errors if "500" not in each]
