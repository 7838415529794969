"""A move that waits for the hold, made with real fingers."""

from playwright.sync_api import expect

HANDS = "KS 9D AH 2C", "5S 5D QC 10H"


def test_take_and_then_a_card_is_a_replacement(site):
    site.dealer.stack(*HANDS, pile="4H")
    ann, bo = site.pair()
    ann.press("Draw")
    ann.press("Cancel")
    ann.press("Take the 4")
    expect(ann.button("Take the 4")).to_have_attribute("aria-pressed", "true")
    ann.tap(0, 1)
    ann.sees("It replaces the card that you picked")
    bo.press("Pass")
    expect(bo.page.locator(".pile")).to_have_accessible_name("Pile, 9 of diamonds")


def test_a_finger_that_landed_before_the_card_was_drawn_replaces_nothing(site):
    site.dealer.stack(*HANDS, pile="4H", deck="3S")
    ann, bo = site.pair()
    ann.press("Draw")
    ann.card(0, 1).hover()
    ann.page.mouse.down()
    bo.press("Pass")
    expect(ann.button("Discard")).to_be_enabled()
    ann.page.wait_for_timeout(400)
    ann.page.mouse.up()
    ann.sees("that tap didn’t count")
    ann.tap(0, 0)
    expect(bo.page.locator(".pile")).to_have_accessible_name("Pile, king of spades")
