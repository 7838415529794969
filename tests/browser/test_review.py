"""The replay, the coach, the hint and "Your games"."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE, play_out


def reviewing(site, snaps=False, **visit):
    """Ann has called blind against a bot, and opened the review."""
    site.dealer.stack("2S 3S QH KS", "5S 5D 8C 10H", pile="QC" if snaps else "4C", deck="AD")
    ann = site.host(bots=1, start=True, options={"relaxed": True}, **visit)
    if snaps:
        ann.press("Ready")
        expect(ann.button("Pass")).to_be_enabled()
        ann.tap(0, 2)
        shows(ann, 0, 2, "empty")
    play_out(ann)
    ann.press("Review")
    expect(ann.button("Show me")).to_be_visible(timeout=60_000)
    assert ann.button("Back to table").evaluate("(it) => it.scrollWidth <= it.clientWidth")
    return ann


def shows(visitor, seat, slot, face):
    expect(visitor.card(seat, slot)).to_have_accessible_name(re.compile(face))


@pytest.mark.parametrize(("size", "scheme"), [(PHONE, "dark"), (DESKTOP, "light")])
def test_a_round_is_replayed_coached_and_tried_again(site, size, scheme):
    ann = reviewing(site, size=size, color_scheme=scheme, reduced_motion="reduce")
    page, played_at = ann.page, ann.page.url
    expect(page.get_by_role("heading", level=1)).to_have_text("Too soon to call")
    expect(page.locator(".why")).to_contain_text("seen come to 25")
    worse, better = page.get_by_role("figure").get_by_role("listitem").all()
    expect(worse).to_contain_text(re.compile("Worse move Calling.* wins 0%, over the limit: 100%"))
    expect(better).to_contain_text(re.compile(r"Better move (Drawing|Taking).* wins [1-9]\d?%"))
    # The lesson shows only what Ann had seen, and no chart's percentages beside its own.
    expect(page.locator("[data-card=QH]")).to_be_visible()
    expect(page.locator("[data-card='2S'], [data-card='10H'], .chances")).to_have_count(0)
    expect(ann.button("The whole round")).to_be_in_viewport(ratio=1)
    assert ann.violations() == []

    ann.press("Show me")
    expect(page.locator(".imagined")).to_contain_text("Imagined.")
    ann.sees("You called Cabo")
    ann.press("Skip to the end")
    ann.sees("Otter wins with")
    ann.press("Now the better one")
    ann.sees(re.compile("You (drew|took)"))
    assert ann.violations() == []
    ann.press("Done")

    ann.press("The whole round")
    ann.choose("Viewpoint", 0)
    expect(page.locator(".remark")).to_contain_text("Next, a blunder", timeout=60_000)
    expect(page.locator(".spot.pointed")).to_have_count(1)
    shows(ann, 1, 3, "face down")
    shows(ann, 0, 0, "face down")
    shows(ann, 0, 2, "queen of hearts")
    ann.choose("Viewpoint", -1)
    shows(ann, 1, 3, "10 of hearts")
    ann.press("Next move")
    ann.sees("You called Cabo")
    page.keyboard.press("End")
    ann.sees("wins with")
    page.keyboard.press("ArrowLeft")
    expect(ann.verdict).to_be_hidden()

    if size == PHONE:
        ann.press("Coach")
    blunder = page.get_by_role("button", name="Blunder Too soon to call").first
    expect(page.locator("progress")).to_have_count(0, timeout=60_000)
    assert ann.violations() == []
    key = page.get_by_role("group", name="Whose line stands out").get_by_role("button")
    expect(key).to_have_text([re.compile(r"You\d+%"), re.compile(r"Otter\d+%")])
    assert sum(int(each[:-1]) for each in key.locator("b").all_inner_texts()) in (100, 101)
    own_line = page.locator(".chances .focus polyline").get_attribute("points")
    key.last.click()
    expect(page.locator(".chances .focus polyline")).not_to_have_attribute("points", own_line)
    blunder.click()
    expect(page.locator(".remark")).to_contain_text("You called with two cards unseen")
    assert ann.violations() == []

    ann.press("Try it again")
    ann.press("Ready")
    assert page.url != played_at
    ann.press("Hint")
    expect(page.locator(".hint")).to_have_text(re.compile(r"(Draw|Take)[^.]*\. \w"))
    expect(page.locator(".spot.pointed").first).to_be_visible()
    ann.press("Draw")
    expect(page.locator(".held")).to_have_accessible_name(re.compile("ace of diamonds"))
    expect(page.locator(".hint")).to_be_hidden()

    play_out(ann)
    page.goto("/games")
    games = page.get_by_role("region", name="Your games")
    expect(games.get_by_role("listitem")).to_contain_text(["Practice", "Classic"])
    expect(games).to_contain_text("Rounds won0 of 1")


def test_a_round_is_listed_shared_downloaded_and_opened_again(site, tmp_path):
    ann = reviewing(site, snaps=True)
    ann.press("Share or download")
    expect(ann.page.get_by_role("dialog")).to_contain_text("idle for 30 days")
    link = ann.page.get_by_label("Link to this round").input_value()
    with ann.page.expect_download() as download:
        ann.page.get_by_role("link", name="Download the record").click()

    stranger = site.visit(link)
    expect(stranger.button("Try it as Ann")).to_be_visible()
    stranger.press("The whole round")
    stranger.press("Play")
    stranger.sees("Ann called Cabo")
    expect(stranger.button("Back to table")).to_be_hidden()
    stranger.page.goto("/games")
    stranger.page.get_by_role("link", name="Open a record").click()
    chooser = stranger.page.get_by_label("Choose a file")
    (tmp_path / "list.txt").write_text("milk, eggs")
    chooser.set_input_files(tmp_path / "list.txt")
    expect(stranger.page.get_by_role("alert")).to_contain_text("not a record")
    assert "400" in site.errors.pop()
    chooser.set_input_files(download.value.path())
    stranger.press("The whole round")
    shows(stranger, 0, 3, "king of spades")

    ann.press("Close")
    ann.press("Back to table")
    ann.sees("wins with")
    ann.page.goto("/")
    ann.follow("Your games")
    games = ann.page.get_by_role("region", name="Your games")
    expect(games).to_contain_text("Rounds won0 of 1Calls made good0 of 1Snap accuracy100%")
    expect(games.get_by_role("listitem")).to_contain_text(
        "Lost with 18 (call over the limit) against OtterClassic · "
    )
    assert ann.violations() == []

    # A round that was stored without its rules and score.
    ann.page.evaluate(
        """(key) => {
          const [{ preset, houseRules, resumed, totals, ...round }] = JSON.parse(localStorage[key]);
          localStorage[key] = JSON.stringify([round]);
        }""",
        "cabo/1/rounds",
    )
    ann.page.reload()
    games.get_by_role("link", name=re.compile(r"^Lost against Otter [A-Z][a-z]{2} \d")).click()
    assert ann.page.url == link


def test_a_missed_snap_waits_to_be_tried_again(site):
    site.dealer.stack("2S 3S QH KD", "5S 5D 8C 10H", pile="QC", deck="AD")
    ann = site.host(bots=1, start=True, options={"relaxed": True}, size=DESKTOP)
    play_out(ann)
    ann.press("Review")
    ann.press("The whole round")
    ann.page.get_by_role("button", name="There was a snap to be had").first.click(timeout=60_000)
    with ann.page.expect_request("**/api/tables") as asked:
        ann.press("Try it again")
    assert asked.value.post_data_json["options"] == {"speed": "normal", "relaxed": True}
    ann.press("Ready")
    ann.press("Hint")
    expect(ann.page.locator(".hint")).to_contain_text("Snap")


def test_friends_keep_their_faces_and_a_stranger_picks_whose_lessons(site):
    site.dealer.stack("KS QS QH 9H", "AS AH 2S KH", pile="8C", deck="9D")
    ann, bo = site.pair(size=DESKTOP)
    faces = "() => [...document.querySelectorAll('.seat img')].map((it) => it.dataset.animal)"
    at_the_table = ann.page.evaluate(faces)
    play_out(ann, bo)
    with ann.page.expect_popup() as popup:
        ann.press("Review")
    link = popup.value.url
    popup.value.close()

    reader = site.visit(link, size=DESKTOP)
    expect(reader.button("Try it as Ann")).to_be_visible(timeout=60_000)
    assert reader.page.evaluate(faces) == at_the_table and len(at_the_table) == 2
    reader.choose("Whose lessons", 1)
    expect(reader.page.get_by_role("heading", name="No costly mistakes")).to_be_visible(
        timeout=60_000
    )


def test_a_round_is_stored_by_the_time_that_its_verdict_shows(site):
    ann = site.host(bots=1, start=True)
    ann.page.evaluate(
        """() => new MutationObserver(() => {
          if (document.querySelector(".verdict"))
            window.storedThen ??= localStorage.getItem("cabo/1/rounds") !== null;
        }).observe(document.body, { childList: true, subtree: true })"""
    )
    play_out(ann)
    assert ann.page.evaluate("storedThen") is True
