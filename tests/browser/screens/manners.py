"""The host's controls on chat, muting and reporting, and what is stored."""

import re

from playwright.sync_api import expect

from benchmarks.static_host import hosted
from tests.browser.screens.static_site import arrive
from tests.browser.tour import Stop, walk


def say(visitor, text):
    visitor.page.get_by_label("Say something").fill(text)
    visitor.page.keyboard.press("Enter")


@walk("t", "privacy")
def a_rude_guest(site):
    ann = site.host()
    bo = site.join(ann, "Maximiliane Oberhuberova")
    for text in ("Something rude", "Something that goes on for far longer than it has any need to"):
        say(bo, text)
    expect(ann.page.locator(".chat li")).to_have_count(2)
    ann.page.get_by_text("Table options").click()
    ann.page.get_by_label("No chat").click()
    expect(bo.page.locator(".chat")).to_contain_text("Chat is off")
    ann.press("Close")
    ann.page.get_by_role("button", name="Delete this line").first.click()
    ann.press("Delete?")
    expect(bo.page.locator(".chat li")).to_have_text([re.compile("far longer")])

    ann.press("Start")
    ann.press("Log and chat")
    ann.page.get_by_text("Mute or report a player").click()
    ann.press("Report")
    yield Stop("a report", ann)
    ann.page.goto("/privacy")
    ann.button("Forget me").wait_for()
    yield Stop("privacy", ann)


@walk()
def the_static_site(site, builds):
    with hosted(builds / "old") as url:
        ann = arrive(site, url)
        ann.page.route("**/*.wasm", lambda route: None)
        ann.page.goto(url)
        ann.press("This device")
        ann.follow("Privacy")
        expect(ann.page.locator(".privacy .disclosure")).to_contain_text("127.0.0.1")
        yield Stop("privacy with no server", ann)
        site.close()
