"""The way into quick play, for somebody who comes straight to its address."""

from playwright.sync_api import expect


def test_a_double_tap_looks_for_a_game_and_the_wait_has_the_focus_and_the_rules(public_site):
    ann = public_site.visit("/quick")
    ann.page.get_by_label("Your name").fill("Ann")
    ann.page.clock.install(time=0)
    ann.page.clock.pause_at(3600)
    ann.press("Find a game")
    stop = ann.page.get_by_role("link", name="Stop looking")
    stop.click(force=True)
    assert ann.page.url.endswith("/quick")
    ann.page.clock.resume()

    expect(ann.page.locator(".quick-seats .avatar")).not_to_have_text("A")
    expect(ann.page.locator(".quick-wait")).to_be_focused()
    ann.choose("Rules", "piggyback")
    expect(ann.page.get_by_text("Every discard has its power")).to_be_visible()
    stop.click()
    expect(ann.page.get_by_role("link", name="Play now")).to_be_visible()
