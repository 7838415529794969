"""What a server's table has, a browser's has too, week after week."""

import pytest
from playwright.sync_api import expect

from benchmarks.friends.internet import SITE
from tests.friends.party import CALL, deal, play


@pytest.mark.timeout(400)
def test_a_kept_table_keeps_its_link_with_standings_chat_a_tv_and_a_review(party):
    ann = party.host()
    bo = party.join(ann)
    ann.command("keep", title="Fridays")
    ann.command("add_bot")
    ann.hears(bo, "Same time next week?")
    tv = party.visit(ann.link.replace("?", "/tv?"), "TV")
    tv.until("true")
    ann.command("set_options", options={"relaxed": True, "speed": "quick"})
    ann.press("Start")
    expect(bo.page.locator("[data-card]").first).to_be_visible()
    tv.until("now.table.stage === 'ready'")
    expect(tv.page.locator(".felt")).to_be_visible()
    expect(tv.page.locator(".qr")).to_have_count(0)
    expect(tv.page.locator("[data-seat] [data-card]")).to_have_count(0)
    play([ann, bo], CALL, lambda: all(each.verdict.is_visible() for each in (ann, bo, tv)))
    ann.command("end_evening", prompt=ann.ask("now.pace.prompt"))
    for person in (ann, bo, tv):
        person.page.goto("about:blank")

    ann.page.goto(SITE)
    ann.page.get_by_role("link", name="Fridays").first.click()
    expect(ann.page).to_have_url(ann.link)
    bo.page.goto(ann.link)
    assert bo.until("session.chat.value[0]?.text") == "Same time next week?"
    deal(ann, bo, speed="quick")
    play([ann, bo], CALL, lambda: bo.verdict.is_visible())
    bo.controls.get_by_role("button", name="Standings").click()
    bo.press("All time")
    expect(bo.page.locator(".ranking summary")).to_contain_text(["of 2"] * 3)
    bo.press("Close")

    assert not [p for at, p in party.net.asked if at == bo.device.address and "/python/" in p]
    with bo.page.expect_popup() as review:
        bo.press("Review")
    review.value.get_by_role("button", name="The whole round").click()
    expect(review.value.locator(".reviewing .seat")).to_have_count(3)
