"""The table in play, under a finger and a mouse, and from a sofa."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import BOXES, resize, style, unreadable
from tests.browser.staging import Stage, in_play, long_hint
from tests.browser.visitors import DESKTOP, PHONE

HANDS = "6S AH 2C 9D", "9S 10S 7H 8D"
SIDEWAYS = (740, 340)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def by_mouse(page, path):
    page.mouse.move(*path[0])
    page.mouse.down()
    for point in path[1:]:
        page.mouse.move(*point, steps=3)
    page.mouse.up()


def by_touch(page, path):
    device = page.context.new_cdp_session(page)
    for step, (x, y) in enumerate(path):
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        device.send("Input.dispatchTouchEvent", touch)
    device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


@pytest.mark.parametrize(("drag", "size"), [(by_touch, PHONE), (by_mouse, DESKTOP)])
def test_a_turn_is_played_by_dragging_and_a_slip_plays_nothing(site, drag, size):
    site.dealer.stack(*HANDS, pile="6C", deck="3H 5S")
    ann, bo = site.pair(size=size, has_touch=drag is by_touch)
    page = ann.page
    held, pile = page.locator(".held"), page.locator(".pile")
    bo.press("Pass")

    # A wrong card, picked up and put back, is neither flicked nor tapped.
    expect(ann.card(0, 3)).to_be_enabled()
    x, y = middle(ann.card(0, 3))
    drag(page, [(x, y), (x + 18, y + 8), (x, y)])
    x, y = middle(ann.card(0, 0))
    drag(page, [(x, y), (x, y - 20), (x + 4, y - 45)])
    expect(ann.card(0, 0)).to_have_accessible_name("Your top left, empty")
    expect(page.locator("[data-seat='0']")).to_have_count(4)

    ann.press("Draw")
    ann.sees("You drew the 3 of hearts")
    assert held.bounding_box()["width"] > ann.card(0, 1).bounding_box()["width"]
    assert ann.violations() == []
    drag(page, [middle(held), (20, 120), (10, 100)])
    expect(page.locator("[data-dragged]")).to_have_count(0)
    drag(page, [middle(held), (20, 120), middle(ann.card(0, 3))])
    expect(pile).to_have_accessible_name("Pile, 9 of diamonds")
    expect(page.locator(".dragged .card")).to_have_count(0)
    ann.press("Pass")

    bo.press("Draw")
    bo.sees("You drew")
    by_mouse(bo.page, [middle(bo.page.locator(".held")), middle(bo.page.locator(".pile"))])
    expect(pile).to_have_accessible_name("Pile, 5 of spades")


def test_a_reaction_is_one_tap_and_shows_at_the_seat_of_a_full_phone(site):
    ann = site.host(bots=8, options={"relaxed": True})
    bo = site.join(ann)
    ann.press("Start")
    bo.sees("Remember")
    ann.page.clock.install()
    bo.press("Wow")
    expect(ann.page.get_by_role("region", name="Bo’s hand").locator(".reaction")).to_have_text("😮")
    cards = bo.page.evaluate(BOXES, "[data-slot]")
    [strip] = bo.page.evaluate(BOXES, ".reactions")
    assert len(cards) == 40 and strip[3] <= PHONE[1]
    assert all(right - left >= 24 <= foot - top for left, top, right, foot in cards)
    assert all(top >= 0 and foot <= strip[1] for _, top, _, foot in cards)


def test_against_bots_the_table_has_the_whole_desktop_and_a_call_shows_its_risks(site):
    ann = site.host(bots=3, options={"relaxed": True}, start=True, size=DESKTOP)
    ann.press("Ready")
    assert ann.page.locator(".felt").bounding_box()["width"] == DESKTOP[0]
    ann.press("Call Cabo")
    expect(ann.page.locator(".prospects .threat")).to_have_text("J Q K♠ K♣ can swap your cards")
    assert ann.violations() == []
    ann.press("Moves")
    expect(ann.page.get_by_role("list", name="Moves")).to_be_visible()
    expect(ann.page.locator(".chat, .reactions")).to_have_count(0)


@pytest.mark.parametrize("layout", ["grid", "row"])
def test_sixteen_long_hands_sideways_all_have_names(site, layout):
    ann = Stage(site, 16, {"base": "classic", "hand_size": 8, "layout": layout}).show(in_play())
    for size in (SIDEWAYS, (640, 360), (568, 320)):
        resize(ann, size)
        cards = ann.page.evaluate(BOXES, "[data-slot]")
        for left, top, right, foot in ann.page.evaluate(BOXES, ".seat .name"):
            x, y = (left + right) / 2, (top + foot) / 2
            assert right - left >= 40
            assert not any(a < x < c and b < y < d for a, b, c, d in cards)


def test_a_hint_leaves_the_prompt_in_sight_on_a_phone_on_its_side(site):
    ann = Stage(site, 4, size=SIDEWAYS).show(in_play(caller=3))
    ann.page.route("**/hint", lambda route: route.fulfill(json=long_hint()))
    ann.press("Hint")
    expect(ann.prompt.get_by_text("Draw. A call gives")).to_be_in_viewport(ratio=0.95)
    expect(ann.prompt.get_by_role("heading")).to_be_in_viewport(ratio=0.99)


def test_a_small_tv_shows_a_large_discard_and_a_whole_line_of_chat(site):
    site.dealer.stack(*HANDS, pile="6C")
    ann, bo = site.pair()
    ann.press("Pass")
    bo.press("Pass")
    tv = site.visit(f"/t/{ann.code}/tv", size=(960, 540))
    tv.sees("Ann’s turn")
    assert tv.page.locator(".pile").bounding_box()["height"] > 540 / 5
    assert float(style(tv.prompt.get_by_role("heading"), "font-size").removesuffix("px")) > 540 / 15
    line = ("Whoever has my red king had better give it back. " * 4).strip()
    tv.page.clock.install()
    ann.press("Log and chat")
    ann.page.get_by_label("Say something").fill(line)
    ann.press("Send")
    expect(tv.prompt.get_by_text(line)).to_be_in_viewport(ratio=0.99)
    assert unreadable(tv, (960, 540)) == []
