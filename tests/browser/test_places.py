"""The page follows its reader's date, region and keyboard, and outlives a lost request."""

import json
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cabo.words import Message, render
from tests.browser.measuring import resize
from tests.browser.visitors import play_out

LATE = datetime(2027, 3, 4, 23, 56, tzinfo=UTC)
PROGRESS = json.loads((Path(__file__).parents[1] / "fixtures/progress-1.json").read_text())
BROKEN_WORDS = """() =>
  [...document.querySelectorAll(".controls .button > span")].flatMap((label) =>
  [...label.firstChild.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(label.firstChild, index);
    range.setEnd(label.firstChild, index + word.length);
    const [ink, edge] = [range, label.parentElement].map((each) => each.getBoundingClientRect());
    return range.getClientRects().length > 1 || ink.width > edge.width || edge.right > innerWidth;
  }).map(([word]) => word))"""


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def with_progress(site, progress):
    kept = [{"name": "cabo/1/progress", "value": json.dumps(progress)}]
    origins = [{"origin": site.url, "localStorage": kept}]
    return site.visit("about:blank", timezone_id="UTC", storage_state={"origins": origins})


def test_a_daily_deal_put_off_before_midnight_is_finished_after_it(site):
    ann = with_progress(site, PROGRESS | {"days": {"2027-03-03": PROGRESS["days"]["2026-12-30"]}})
    ann.page.clock.install(time=LATE)
    ann.page.goto("/daily")
    code = ann.code
    ann.page.locator(".wordmark").click()
    ann.page.clock.fast_forward("06:00")
    expect(link(ann, "Daily deal")).to_contain_text("1Daily dealUnfinished")
    link(ann, "Daily deal").click()
    expect(link(ann, "Today’s deal")).to_be_visible()
    assert ann.violations() == []
    link(ann, "Finish yesterday’s deal").click()
    assert ann.code == code
    play_out(ann)
    ann.press("Your result")
    expect(ann.page.locator("main")).to_contain_text(re.compile("March 4, 2027.*Days in a row2"))
    link(ann, "Today’s deal").click()
    ann.sees("your first try counts")


def test_a_result_left_open_past_midnight_offers_the_new_deal_and_deals_nothing(site):
    ann = with_progress(site, PROGRESS | {"days": {"2027-03-04": PROGRESS["days"]["2026-12-30"]}})
    ann.page.clock.install(time=LATE)
    ann.page.goto("/daily")
    expect(ann.button("Play it again")).to_be_visible()
    ann.page.clock.fast_forward("06:00")
    ann.speak("fr")
    expect(ann.page.locator(".primary[href='/daily?day=2027-03-05']")).to_be_visible()
    expect(ann.page.locator("main")).to_contain_text("4 mars 2027")


def test_a_daily_deal_begun_in_another_browser_is_only_practice(site):
    ann, other = (site.visit("about:blank", timezone_id="UTC") for _ in range(2))
    for visitor in (ann, other):
        visitor.page.clock.set_system_time(LATE - timedelta(hours=1))
    ann.page.goto("/daily")
    ann.sees("your first try counts")
    ann.page.goto("/progress")
    with ann.page.expect_download() as saved:
        ann.press("Export")
    other.page.goto("/progress")
    other.page.get_by_label("Import").set_input_files(saved.value.path())
    expect(other.page.get_by_role("status")).to_contain_text("has been added")
    link(other, "Daily deal").click()
    other.press("Play it for practice")
    expect(other.page.locator(".bar")).to_contain_text("for practice")


def test_a_round_asks_for_lasting_storage_and_a_refusal_asks_for_an_export(site):
    ann = with_progress(site, PROGRESS)
    ann.page.add_init_script("navigator.storage.persist = async () => !(window.asked = true)")
    ann.page.goto("/play?bots=1")
    play_out(ann)
    ann.page.wait_for_function("() => window.asked")
    ann.page.locator(".wordmark").click()
    link(ann, "Export your progress").click()
    expect(ann.page.locator("main")).to_contain_text("may clear your progress")
    ann.press("Export")
    ann.page.locator(".wordmark").click()
    expect(link(ann, "Your games")).to_be_visible()
    expect(link(ann, "Export your progress")).to_have_count(0)


@pytest.mark.parametrize("losses", [1, 3])
def test_a_lost_language_file_is_asked_for_again_and_then_explained(site, losses):
    ann = site.visit("about:blank", locale="es-419")
    ann.page.route("**/assets/es_first*", lambda route: route.abort(), times=losses)
    ann.page.goto("/")
    if losses > 1:
        expect(ann.page.get_by_role("alert")).to_have_text(
            render(Message("common-unreachable"), "es")
        )
        ann.press(render(Message("common-retry"), "es"))
    expect(link(ann, render(Message("home-play"), "es"))).to_be_visible()
    assert site.errors == ["Failed to load resource: net::ERR_FAILED"] * losses
    site.errors.clear()


def test_shortcuts_work_by_their_place_on_a_cyrillic_keyboard(site):
    ann = site.host(bots=1, start=True)
    keyboard = ann.page.context.new_cdp_session(ann.page)

    def press(key, code):
        for kind in ("keyDown", "keyUp"):
            keyboard.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    expect(ann.button("Ready")).to_be_enabled()
    press("к", "KeyR")
    expect(ann.page.locator("[data-stage=play]")).to_be_visible()
    play_out(ann)
    expect(ann.button("Review")).to_be_enabled()
    press("м", "KeyV")
    ann.press("The whole round")
    ann.press("More: Viewpoint")
    press("м", "KeyV")
    expect(ann.chooser("Viewpoint")).to_have_attribute("aria-valuenow", "2")


def test_a_hint_follows_a_change_of_language(site):
    site.dealer.stack("KS 9D AH 2C", "5S 5D QC 10H", pile="JH")
    ann = site.host(bots=1, start=True)
    hint = {"text": "Close", "advice": {"id": "common-close"}, "action": None}
    ann.page.route("**/hint", lambda route: route.fulfill(json=hint))
    ann.press("Ready")
    expect(ann.button("Draw")).to_be_enabled()
    ann.press("Hint")
    expect(ann.page.locator(".hint")).to_have_text("Close")
    ann.press("Menu")
    ann.speak("fr")
    expect(ann.page.locator(".hint")).to_have_text("Fermer")


def test_no_button_at_the_results_breaks_a_word(site):
    ann, bo = site.pair()
    play_out(ann, bo)
    broken = set()
    for language in ("fr", "es", "de"):
        ann.page.evaluate("(tag) => localStorage['cabo/1/language'] = `\"${tag}\"`", language)
        ann.page.reload()
        expect(ann.page.locator(".controls [aria-keyshortcuts=S]")).to_be_visible()
        for size in ((360, 600), (360, 740), (390, 844), (430, 932), (740, 340)):
            resize(ann, size)
            broken |= {(word, size) for word in ann.page.evaluate(BROKEN_WORDS)}
    assert broken == set()
