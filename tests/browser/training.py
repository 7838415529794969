"""Steps that the tests of training share."""

import json

from playwright.sync_api import expect


def at_level(visitor, level):
    memory = [{"id": "1", "time": 1, "level": level + 1, "right": False}]
    kept = {"climbs": [], "days": {}, "reviews": [], "drills": {}, "memory": memory}
    text = json.dumps({"format": "cabo-progress/2", **kept})
    visitor.page.evaluate("(text) => localStorage['cabo/1/progress'] = text", text)
    visitor.page.goto("/memory")
    visitor.button("Start").wait_for()


def watch_to_the_question(visitor):
    """Steps through an exercise by keyboard. Returns what a screen reader was told."""
    heard, status = [], visitor.page.locator(".memory [role=status]")
    while not heard or not heard[-1].startswith("Where is"):
        visitor.page.keyboard.press("n")
        visitor.page.evaluate("new Promise((done) => setTimeout(done))")
        heard.append(status.inner_text().strip())
    return heard


def name_cards_after_a_round(site):
    """Ann has called on A, A, 2 and a red king, and is asked to name them."""
    site.dealer.stack("AS AH 2S KH", "QS QH JS JH", pile="7C", deck="6C 6D 6S 6H")
    ann = site.visit("/train")
    ann.page.get_by_label("Name your cards").check()
    ann.page.goto("/play?bots=1")
    ann.press("Ready")
    ann.call()
    expect(ann.page.get_by_role("dialog", name="Name your cards")).to_be_visible(timeout=30_000)
    return ann
