"""The results and the review on a small phone: who is crowned, and that nothing is out of sight."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import BOXES, resize, unreadable
from tests.browser.results import final_hand
from tests.browser.staging import NAMES, Stage, match_over
from tests.browser.visitors import DESKTOP, PHONE, play_out

SMALL, SIDEWAYS = (320, 568), (740, 360)
WHOLE = {"ratio": 0.99}


@pytest.mark.parametrize(("seats", "locale"), [(10, "de"), (16, "en")])
def test_a_three_way_tie_of_long_names_is_all_there(site, seats, locale):
    ann = Stage(site, seats, locale=locale).show(match_over(7, [2, 3, 4]))
    for size in (DESKTOP, SIDEWAYS, PHONE):
        assert unreadable(ann, size) == []
        expect(ann.verdict).to_be_in_viewport(**WHOLE)
    for name in NAMES[2:5]:
        expect(ann.verdict.locator("h2")).to_contain_text(name)
    expect(ann.page.locator(".winners .avatar")).to_have_count(3)
    expect(ann.verdict.locator(".place")).to_contain_text("266")
    expect(ann.page.locator(".standings > li")).to_have_count(seats)
    ann.prompt.press("End")
    expect(ann.page.locator(".scoring")).to_be_in_viewport(**WHOLE)


def test_the_matchs_winner_is_crowned_and_not_the_last_rounds(site):
    ann = Stage(site, 3).show(match_over(5, [1]))
    expect(ann.verdict.get_by_role("heading")).to_have_text("Alexandra wins the match")
    expect(ann.verdict).to_contain_text("Alexander won the last round with 2.")
    expect(ann.page.locator(".standings .won .name")).to_have_text("Alexandra")
    expect(final_hand(ann, "Alexandra")).to_contain_text("Winner")


def test_a_matchs_explanation_is_whole_on_a_phone(site):
    ann = Stage(site, 4, locale="de").show(match_over(3, []))
    for part in (".verdict", ".standings", ".scoring", ".controls"):
        expect(ann.page.locator(part)).to_be_in_viewport(**WHOLE)


def test_a_small_phones_review_shows_the_top_seat_and_no_total_covers_a_card(site):
    ann = site.host(bots=3, start=True, size=SMALL)
    play_out(ann)
    ann.press("Review")
    ann.press("The whole round")
    expect(ann.page.locator(".seat")).to_have_count(4)
    ann.page.keyboard.press("End")
    expect(ann.page.locator(".seat .total")).to_have_count(4)
    for size in (SMALL, PHONE):
        resize(ann, size)
        for plate in ann.page.locator(".seat > header").all():
            expect(plate).to_be_in_viewport(**WHOLE)
        for left, top, right, bottom in ann.page.evaluate(BOXES, ".seat .total"):
            for card in ann.page.evaluate(BOXES, ".seat .face"):
                across = min(right, card[2]) - max(left, card[0])
                assert min(across, min(bottom, card[3]) - max(top, card[1])) <= 2


def test_a_three_way_tie_for_the_evenings_crown_shows_three_faces(site):
    ann = site.host(bots=3, start=True)
    play_out(ann)

    def tie(route):
        standings = route.fetch().json()
        evening = standings["evening"]
        evening["awards"][0]["players"] = [player["id"] for player in evening["players"][:3]]
        route.fulfill(json=standings)

    ann.page.route("**/standings", tie)
    for button in ("Menu", "End the evening", "End it, and show the recap?"):
        ann.press(button)
    expect(ann.page.locator(".awards li").first.locator(".avatar")).to_have_count(3)
