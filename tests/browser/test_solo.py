"""The daily deal, the ladder and the progress page."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, play_out

NOON = datetime(2027, 3, 4, 12, tzinfo=UTC)
FIXTURES = Path(__file__).parents[1] / "fixtures"
LOW, HIGH = "AS AH 2S KH", "QS QH JS JH"
# A phone's share sheet, which keeps what it is given.
SHARING = """window.shared = [];
navigator.canShare = () => true;
navigator.share = async ({ text, files: [file] }) =>
  shared.push([text, file.name, file.type, file.size]);"""


def at_the_daily(site, when=NOON, visitor=None, **visit):
    visitor = visitor or site.visit(**{"timezone_id": "UTC", **visit})
    visitor.page.clock.set_system_time(when)
    visitor.page.goto("/daily")
    return visitor


def dealt(visitor):
    expect(visitor.button("Ready")).to_be_visible()
    return visitor.page.locator(".spot[data-slot]").evaluate_all(
        "(spots) => spots.map((spot) => spot.ariaLabel)"
    )


def stored(visitor, key):
    return json.loads(visitor.page.evaluate(f"localStorage['cabo/1/{key}']") or "null")


def test_two_browsers_get_the_same_daily_deal_and_another_the_next_day(site):
    ann, bo = at_the_daily(site), at_the_daily(site, size=DESKTOP)
    tomorrow = at_the_daily(site, NOON + timedelta(days=1))
    ahead = at_the_daily(site, timezone_id="Pacific/Auckland")
    assert dealt(ann) == dealt(bo) != dealt(tomorrow) == dealt(ahead)
    assert ann.code != bo.code


def test_the_first_attempt_counts_and_keeps_a_streak(site):
    ann = site.visit("about:blank", timezone_id="UTC")
    ann.page.add_init_script(SHARING)
    at_the_daily(site, visitor=ann)
    ann.sees("your first try counts")
    ann.press("Ready")
    expect(ann.button("Hint")).to_be_hidden()
    code = ann.code
    assert at_the_daily(site, visitor=ann).code == code
    friend = site.visit(f"/t/{code}").page
    expect(friend.get_by_role("link", name="Play now")).to_have_attribute("href", "/daily")
    waiting = {"done": 0, "total": 1, "review": None, "arrived": [], "chances": []}
    ann.page.route("**/api/review*", lambda route: route.fulfill(json=waiting))
    play_out(ann)
    ann.sees("The coach is marking your turns")
    # The page goes before the marks have come.
    ann.page.goto("about:blank")
    ann.page.unroute("**/api/review*")
    ann.page.goto("/daily")
    expect(ann.page.locator(".marks-panel")).to_contain_text("of 1 turn", timeout=60_000)
    expect(ann.page.get_by_role("heading", level=2)).to_have_text(re.compile(r"You lost with \d+"))
    expect(ann.page.locator(".winning-hand .face")).to_have_count(4)
    ann.press("Share as a picture")
    [[text, name, kind, size]] = ann.page.evaluate("shared")
    assert re.fullmatch(f"[🟩🟨🟥]\n[01] of 1 turn well played\n{site.url}/daily", text)
    assert (name, kind) == ("cabo-2027-03-04.png", "image/png")
    assert size > 10_000
    assert ann.violations() == []
    first = stored(ann, "progress")["days"]

    ann.press("Play it again")
    expect(ann.page.locator(".bar")).to_contain_text("for practice")
    play_out(ann)
    assert stored(ann, "progress")["days"] == first

    play_out(at_the_daily(site, NOON + timedelta(days=1), ann))
    ann.press("Your result")
    expect(ann.page.locator(".figures")).to_contain_text("Days in a row2")
    expect(ann.page.locator(".week .played")).to_have_count(2)


def test_three_wins_climb_a_rung(site):
    for _ in range(3):
        site.dealer.stack(LOW, HIGH, pile="7C", deck="6C 6D 6S 6H 5C 5D")
    ann = site.visit("/ladder")
    expect(ann.page.get_by_role("link", name="Play Koko")).to_be_visible()
    assert ann.violations() == []
    ann.page.get_by_role("link", name="Play Koko").click()
    play_out(ann)
    ann.sees("The first to win 3 rounds takes the rung.")
    ann.press("Ladder")
    ann.page.get_by_role("link", name="Go on against Koko").click()
    for _ in range(2):
        ann.press("Next round")
        expect(ann.verdict).to_be_hidden()
        play_out(ann)
    ann.sees("Rung 1 is yours!")
    ann.press("Climb on")
    for step, link in (("Rung 2: Tito", "Play Tito"), ("Rung 1: Koko", "Rematch with Koko")):
        ann.press(step)
        ann.page.get_by_role("link", name=link).click()
        expect(ann.button("Ready")).to_be_visible()
        ann.page.go_back()
    expect(ann.page.get_by_role("link", name="Go on against Tito")).to_be_visible()
    ann.page.get_by_role("link", name="Your progress").click()
    expect(ann.page.locator(".elo")).to_have_text("Rating806")
    expect(ann.page.locator(".figures")).to_contain_text("Rungs climbed1 of 10")


def test_a_newcomer_skips_ahead_and_sees_the_race_and_the_rating_move(site):
    ann = site.visit("/ladder")
    ann.press("Rung 6: Otto")
    expect(ann.page.get_by_text("you jump straight to rung 6")).to_be_visible()
    onward = ann.page.get_by_role("link", name="Play Otto")
    for wins, rating in enumerate(("818+18", "836+18", "853+17"), 1):
        site.dealer.stack(LOW, HIGH, pile="7C", deck="6C 6D 6S 6H 5C 5D")
        onward.click()
        expect(ann.page.locator(".seat [data-animal=rival-otto]")).to_be_visible()
        play_out(ann)
        expect(ann.page.get_by_role("img", name=f"You: {wins} of 3 wins")).to_be_visible()
        expect(ann.page.locator(".lane .gained")).to_have_count(wins)
        expect(ann.page.locator(".elo")).to_have_text(f"Rating{rating}")
        onward = ann.button("Next round")
    ann.press("Climb on")
    expect(ann.page.get_by_role("link", name="Play Hugo")).to_be_visible()
    expect(ann.page.locator(".ladder .climbed")).to_have_count(6)


def test_a_rival_doesnt_repeat_a_line_at_another_table(site):
    ann = site.visit()
    said = set()
    for _ in range(3):
        site.dealer.stack(LOW, HIGH, pile="7C", deck="6C 6D 6S 6H 5C 5D")
        ann.page.evaluate("localStorage.removeItem('cabo/1/bouts')")
        ann.page.goto("/ladder/2")
        play_out(ann)
        said.add(ann.page.locator(".quote q").inner_text())
    assert len(said) == 3 and "Back to the hammock, then." in said


def test_a_reviewed_mistake_becomes_a_drill_and_goes_to_another_browser(site):
    site.dealer.stack("KS QS QH 9H", "5S 5D 4C 10H", pile="8C", deck="AD 6C 6D")
    ann = site.host(bots=1, start=True)
    play_out(ann)
    ann.press("Review")
    expect(ann.button("Show me")).to_be_visible(timeout=60_000)
    ann.page.goto("/progress")
    expect(ann.page.locator(".habits li")).to_contain_text(["Calling too soonOnce"])
    assert ann.violations() == []
    with ann.page.expect_download() as saved:
        ann.press("Export")
    assert stored(ann, f"table/{stored(ann, 'last-table')}")["token"] not in (
        saved.value.path().read_text()
    )

    other = site.visit("/progress")
    other.page.get_by_label("Import").set_input_files(saved.value.path())
    expect(other.page.get_by_role("status")).to_have_text("The file’s progress has been added.")
    assert [stored(other, key) for key in ("progress", "rounds")] == [
        stored(ann, key) for key in ("progress", "rounds")
    ]
    other.page.get_by_label("Import").set_input_files(FIXTURES / "record-1.json")
    expect(other.page.get_by_role("alert")).to_contain_text("isn’t exported Cabo progress")
    other.press("Drill")
    assert "queen of hearts" in " ".join(dealt(other))
    other.page.reload()
    expect(other.page.locator(".bar")).to_contain_text("Drill: Calling too soon")
    other.sees("Count each unseen card")
