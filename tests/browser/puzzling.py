"""Opens chosen puzzles, and answers them."""

from playwright.sync_api import expect

from cabo.puzzles.collection import collection, read

BUTTONS = {"draw": "Draw", "call": "Call Cabo", "discard": "Discard"}


def puzzle_where(theme, players, answer):
    """The stored puzzle with the widest lead, of those whose answer is written with that letter."""
    wanted = theme, players, answer
    fitting = [p for p in collection().values() if (p.theme, p.players, p.answer[0]) == wanted]
    return max(fitting, key=lambda each: each.lead)


def offer_only(visitor, puzzle):
    listed = {name: getattr(puzzle, name) for name in ("id", "theme", "rating", "preset")}
    visitor.page.route("**/api/puzzles", lambda route: route.fulfill(json={"puzzles": [listed]}))
    visitor.page.goto("/puzzles")
    asked(visitor)


def asked(visitor):
    """Waits until an answer would be taken."""
    expect(visitor.page.locator(".puzzling .spot[aria-disabled=false]").first).to_be_visible()


def answer(visitor, written):
    (move,) = read(written)
    for at in move.at:
        visitor.tap(*at)
    if not move.at:
        visitor.press(BUTTONS[move.do])
    visitor.page.locator(".judged").wait_for()
