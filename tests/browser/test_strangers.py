"""Three strangers at a public server, one of whom behaves badly, and its operator."""

import json
import re
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.visitors import play_out


def admin(db, *arguments):
    command = [sys.executable, "-m", "cabo", "admin", *arguments, "--db", db, "--json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def open_in_menu(visitor, summary):
    visitor.press("Menu")
    visitor.page.locator("summary", has_text=summary).click()


def names_in(visitor):
    """Also those in labels, which only a screen reader would give."""
    return set(re.findall(r"Ann|Cyd|Rudolph|Muted \d|Anon \d", visitor.page.content()))


def names_in_review(visitor):
    visitor.page.goto("/games")
    visitor.page.locator(".games a").click()
    visitor.press("The whole round")
    expect(visitor.page.locator(".reviewing .seat")).to_have_count(3)
    return {name.split()[0] for name in names_in(visitor)}


def test_strangers_play_mute_and_report_and_one_is_banned_and_one_forgotten(public_site, tmp_path):
    ann, cyd, rudolph = strangers = [public_site.visit("/quick") for _ in range(3)]
    for visitor, name in zip(strangers, ("Ann", "Cyd", "Rudolph"), strict=True):
        visitor.page.get_by_label("Your name").fill(name)
    for visitor in strangers:
        visitor.press("Find a game")
    expect(ann.page.locator(".seat")).to_have_count(3)
    rudolph.press("Ha!")
    ann.sees("Rudolph: 😂")

    open_in_menu(ann, "Mute or report")
    row = ann.page.get_by_role("group", name="Rudolph", exact=True)
    row.get_by_role("button", name="Report").click()
    ann.choose("What is wrong?", "chat")
    ann.press("Send the report")
    expect(ann.page.get_by_text("Reported.")).to_be_focused()
    row.get_by_role("button", name="Mute").click()
    expect(ann.button("Unmute")).to_be_visible()
    assert "Rudolph" not in names_in(ann)
    ann.page.reload()
    expect(ann.page.locator(".seat")).to_have_count(3)
    rudolph.press("On fire")
    cyd.sees("Rudolph: 🔥")
    cyd.press("Wow")
    ann.sees("Cyd: 😮")
    assert "🔥" not in str(ann.page.locator(".felt, [role=log]").all_text_contents())
    play_out(*strangers)
    assert "Rudolph" not in names_in(ann) and "Rudolph" in names_in(cyd)

    db = tmp_path / "public.db"
    [report] = admin(db, "reports")
    assert (report["name"], report["reason"], report["reactions"]) == ("Rudolph", "chat", 1)
    admin(db, "ban", report["key"], "--for", "2h", "--yes")
    expect(rudolph.page.get_by_role("alert")).to_contain_text("2 hours")

    open_in_menu(cyd, "Forget me")
    cyd.press("Forget me")
    cyd.press("Erase for good?")
    expect(cyd.page.get_by_role("heading", name="You are forgotten")).to_be_visible()
    assert "Cyd" not in cyd.page.evaluate("JSON.stringify(localStorage)")
    expect(ann.page.locator(".results")).to_contain_text("Anon 1")
    assert names_in_review(ann) - {"Ann"} == {"Anon", "Muted"}

    ann.page.goto("/")
    ann.press("This device")
    ann.press("Unmute everyone (1)")
    assert names_in_review(ann) - {"Ann"} == {"Anon", "Rudolph"}
