"""A full table, long names and long words, on a small phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.measuring import BOXES, resize, unreadable
from tests.browser.staging import Stage, in_play, long_hint, match_over
from tests.browser.visitors import PHONE

SIDEWAYS = (740, 360)
CAPTIONS_CLASH = """() => {
  const needs = (caption) => {
    const drawn = getComputedStyle(caption, "::before");
    return caption.dataset.text ? parseFloat(drawn.width) : caption.scrollWidth;
  };
  const [deck, pile] = document.querySelectorAll(".caption");
  const apart = pile.getBoundingClientRect().x - deck.getBoundingClientRect().x;
  return (needs(deck) + needs(pile)) / 2 > apart - 2;
}"""


def name_in(visitor, seat):
    return visitor.page.locator(f'.seat:has([data-seat="{seat}"]) .name')


def test_a_cramped_hand_enlarges_and_a_slip_is_never_a_snap(site):
    hands = [[True] * (7 if seat == 1 else 4) for seat in range(16)]
    anywhere = [[seat, slot] for seat, hand in enumerate(hands) for slot in range(len(hand))]
    stage = Stage(site, 16, has_touch=True)
    ann = stage.show(in_play([{"do": "snap", "picks": [anywhere]}], hands=hands, open=True))
    expect(ann.card(1, 6)).to_be_enabled()

    # Two quick taps on a small card, the second landing on whichever card is then under it.
    left, top, right, bottom = ann.page.evaluate(BOXES, "[data-seat='1'][data-slot='1']")[0]
    ann.page.clock.install()
    ann.page.clock.pause_at(ann.page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        ann.page.touchscreen.tap((left + right) / 2, (top + bottom) / 2)
    ann.page.clock.resume()
    expect(ann.card(1, 6)).to_be_enabled()
    boxes = ann.page.evaluate(BOXES, ".enlarged .spot")
    assert len(boxes) == 7
    assert min(right - left for left, _, right, _ in boxes) >= 40
    assert ann.page.evaluate(BOXES, ".enlarged")[0][3] <= ann.page.evaluate(BOXES, ".pile")[0][1]

    # A tap that misses the enlarged hand only puts it back.
    ann.card(15, 3).tap(force=True)
    expect(ann.page.locator(".enlarged")).to_have_count(0)

    ann.press("Enlarge Alexandra’s hand")
    ann.tap(1, 6)
    expect(ann.page.locator(".enlarged")).to_have_count(0)
    assert [sent["at"] for sent in stage.sent if sent["type"] == "snap"] == [[[1, 6]]]


def test_an_enlarged_hand_stays_while_its_card_is_looked_at(site):
    look = {"id": 1, "why": "power", "faces": [{"at": [1, 6], "card": "9H"}], "left_ms": None}
    hands = [[True] * 7] * 16
    ann = Stage(site, 16).show(in_play([], {"look": look}, hands=hands, looked=[[1, 6]]))
    ann.page.clock.install()
    ann.press("Enlarge Alexandra’s hand")
    ann.page.clock.run_for(1000)
    ann.card(1, 6).click(force=True)
    resize(ann, PHONE)
    ann.page.clock.run_for(3000)
    expect(ann.page.locator(".enlarged [data-card='9H']")).to_be_visible()
    assert ann.violations() == []
    ann.page.keyboard.press("Escape")
    expect(ann.page.locator(".enlarged")).to_have_count(0)


def test_like_names_are_told_apart_and_the_callers_is_whole(site):
    stage = Stage(site, 16)
    ann = stage.show(in_play(caller=1))
    assert unreadable(ann, PHONE) == []
    expect(name_in(ann, 1)).to_have_text("Alexandra")
    expect(name_in(ann, 2)).to_have_text("Alexander")
    expect(ann.page.locator(".badge.called")).to_be_in_viewport(ratio=1)

    stage.show(match_over(2, [1]))
    for size in (PHONE, SIDEWAYS):
        assert unreadable(ann, size) == []
        shown = ann.page.locator(".standings .name").all_inner_texts()
        assert len(set(shown)) == 16, shown


def test_the_sheet_shows_whole_columns_of_every_round(site):
    ann = Stage(site, 16).show(match_over(7, [2]))
    ann.press("Score sheet")
    headings = ann.page.get_by_role("columnheader")
    expect(headings.last).to_have_text("R7")
    seen = set(headings.all_inner_texts())
    while "R1" not in seen:
        assert unreadable(ann, PHONE) == []
        last = headings.last.inner_text()
        ann.press("Earlier rounds")
        expect(headings.last).not_to_have_text(last)
        seen.update(headings.all_inner_texts())
    assert seen == {"Player", "Total", *(f"R{round}" for round in range(1, 8))}


@pytest.mark.parametrize("locale", ["de", "fr", "es"])
def test_the_longest_prompts_and_buttons_fit(site, locale):
    own = [[[0, slot] for slot in range(4)]]
    placing = [{"do": "discard"}, {"do": "replace", "picks": own, "several": True}]
    holding = {"held": "KC", "held_power": "look_other_swap", "must_arm": True}
    stage = Stage(site, 16, locale=locale)
    for position in (
        in_play(top="JOKER", caller=3),
        in_play([*placing, {"do": "snap", "picks": own}], holding, phase="place", holder=0),
        in_play([], actor=3, phase="place", holder=3, caller=4),
    ):
        ann = stage.show(position)
        for size in (SIDEWAYS, PHONE):
            assert unreadable(ann, size) == []
            expect(ann.page.locator(".prompt")).to_be_in_viewport(ratio=0.99)
        assert ann.page.evaluate(CAPTIONS_CLASH) is False


def test_a_long_hint_is_whole_and_in_sight(site):
    ann = Stage(site, 16).show(in_play(caller=3))
    ann.page.route("**/hint", lambda route: route.fulfill(json=long_hint()))
    ann.press("Hint")
    expect(ann.prompt.get_by_text("Draw. A call gives")).to_be_in_viewport(ratio=0.99)
    assert unreadable(ann, PHONE) == []
