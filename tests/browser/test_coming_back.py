"""Back, a reload and a second tab find things as they were left, and so does a screen reader."""

import json

from playwright.sync_api import expect

from tests.browser.test_review import reviewing, shows
from tests.browser.visitors import play_out

# A screen reader speaks what is added to a live region, not what arrives with it.
LISTENER = """
window.heard = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes)
    if (target.closest?.("[role=log]")) heard.push(...[...addedNodes].map((n) => n.textContent));
}).observe(document, { childList: true, subtree: true });
"""


def hears(visitor, words):
    visitor.page.wait_for_function("(words) => heard.join(' ').includes(words)", arg=words)


def test_a_reload_is_heard_in_play_and_at_the_result(site):
    ann = site.host("dutch", bots=1, start=True, options={"relaxed": True})
    expect(ann.page.locator(".prompt h2")).to_be_visible()
    ann.page.add_init_script(LISTENER)
    ann.page.reload()
    hears(ann, ann.page.locator(".prompt h2").inner_text())

    bo = site.host(bots=1, start=True, options={"relaxed": True})
    play_out(bo)
    bo.page.add_init_script(LISTENER)
    bo.page.reload()
    hears(bo, "You called Cabo on")


def test_a_review_opens_with_the_focus_and_keeps_its_viewpoint(site):
    ann = reviewing(site)
    expect(ann.page.get_by_role("main")).to_be_focused()
    ann.page.evaluate("""localStorage["cabo/1/speed"] = '"quick"'""")
    ann.press("The whole round")
    ann.choose("Viewpoint", 0)
    ann.page.wait_for_function("() => history.state.position.viewpoint === 0")
    ann.page.reload()
    with ann.page.expect_request("**/api/tables") as made:
        ann.press("Try it again")
    assert made.value.post_data_json["options"]["speed"] == "quick"
    expect(ann.button("Ready")).to_be_visible()
    ann.page.go_back()
    shows(ann, 0, 2, "queen of hearts")
    shows(ann, 1, 3, "face down")


def test_an_opened_record_outlasts_a_reload(site, tmp_path):
    played = {"hands": [["2S", "3S", "QH", "KS"], ["5S", "5D", "8C", "10H"]], "deck": ["AD", "2D"]}
    played |= {"pile": ["4C"], "actions": [{"seat": 0, "do": "draw"}]}
    record = {"format": "cabo/1", "players": ["Zoë", "Bo"], "rounds": [played]}
    (tmp_path / "game.json").write_text(json.dumps(record, ensure_ascii=False), encoding="utf-16")
    ann = site.visit("/review")
    ann.page.get_by_label("Choose a file").set_input_files(tmp_path / "game.json")
    ann.press("The whole round")
    ann.press("Next move")
    ann.page.wait_for_function("() => history.state.position.action === 1")
    ann.page.reload()
    ann.sees("Zoë drew a card")


def test_back_to_table_from_a_past_round_closes_its_tab(site):
    ann, bo = site.pair()
    play_out(ann, bo)
    ann.press("Standings")
    ann.press("Rounds")
    with ann.page.expect_popup() as popup:
        ann.page.get_by_role("link", name="Round 1:").click()
    with popup.value.expect_event("close"):
        popup.value.get_by_role("button", name="Back to table").dispatch_event("click")
    expect(ann.page.get_by_role("link", name="Round 1:")).to_be_visible()
