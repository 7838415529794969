"""One device on the static site, with no network."""

import pytest
from playwright.sync_api import expect

from benchmarks.static_host import hosted
from tests.browser import test_site
from tests.browser.sharing import DRAWN, Round
from tests.browser.test_site import STARTS_WITHIN, arrive

pytestmark = pytest.mark.timeout(500)
builds, static = test_site.builds, test_site.static

CONTACTS = """window.contacts = [];
for (const name of ["WebSocket", "RTCPeerConnection"])
  window[name] = new Proxy(window[name], {
    construct: (real, args) => (contacts.push(name), new real(...args)),
  });"""


def peek(table, place):
    table.down(place)
    card = table.page.locator(".corner-seen [data-card]").get_attribute("data-card")
    table.up()
    return card


def test_two_people_play_review_and_start_a_family_game_offline_and_contact_nobody(static, builds):
    with hosted(builds / "old") as url:
        visitor = arrive(static, url, CONTACTS, ready="even offline", has_touch=True)
    page, table = visitor.page, Round(visitor)
    page.context.set_offline(True)
    page.goto("#/together")
    visitor.press("Deal")
    for seat, name in enumerate(("Fox", "Cat")):
        expect(visitor.prompt).to_contain_text(f"Only {name} may look", timeout=STARTS_WITHIN)
        assert peek(table, (seat, 2)) != peek(table, (seat, 3))
        table.tap(f"{name}: Ready")
    table.tap("Call Cabo", "Yes, call Cabo")
    table.sees("Cat’s last turn")
    table.tap("deck")
    table.sees("Only Cat may look")
    drawn = peek(table, DRAWN)
    assert page.evaluate("contacts") == []

    page.reload()
    expect(visitor.prompt).to_contain_text("Only Cat may look", timeout=STARTS_WITHIN)
    expect(page.locator(".felt [data-card]")).to_have_count(1)
    assert peek(table, DRAWN) == drawn
    table.tap((1, 0))
    expect(visitor.verdict).to_be_visible()
    visitor.press("Review")
    whose = page.get_by_role("radiogroup", name="Whose lessons")
    expect(whose.get_by_role("radio")).to_have_count(2, timeout=STARTS_WITHIN)
    visitor.press("Back to table")
    visitor.press("Standings")
    expect(page.get_by_role("dialog")).to_contain_text("Cat")
    assert page.evaluate("contacts") == []

    page.goto("#/together")
    page.locator(".family-button").click()
    visitor.press("Face and helps for Cat")
    visitor.press("Cards face up: Cat")
    visitor.press("Done")
    visitor.press("Deal")
    expect(page.locator('.prompt-picture[data-step="peek"]')).to_be_visible(timeout=STARTS_WITHIN)
    for seat, name in enumerate(("Fox", "Cat")):
        table.sees(f"Only {name} may look")
        seen = [peek(table, (seat, slot)) for slot in (2, 3)]
        table.tap(f"{name}: Ready")
    expect(visitor.button("Draw").locator(".pictogram")).to_be_visible()
    table.down("Hold to see the cards that Cat knows")
    for card in seen:
        table.shows(card)
    table.up()
    table.tap("Call Cabo", "Yes, call Cabo")
    table.sees("Cat’s last turn")
    table.tap("deck")
    table.sees("Only Cat may look")
    peek(table, DRAWN)
    table.tap((1, 0))
    expect(visitor.verdict).to_be_visible()
    assert page.evaluate("contacts") == []
