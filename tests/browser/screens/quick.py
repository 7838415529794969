"""Quick play: its door, the wait, and the results among strangers."""

from tests.browser.tour import Stop, walk
from tests.browser.visitors import play_out


def look_for_a_game(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    visitor.press("Find a game")


@walk("quick")
def quick_play(public_site, monkeypatch):
    monkeypatch.setattr("cabo.host.quick.queue.BOTS_OFFERED_AFTER_S", 0)
    ann = public_site.visit()
    yield Stop("a public server's front door", ann)
    ann.follow("Quick play")
    ann.button("Find a game").wait_for()
    yield Stop("a name for strangers", ann)
    look_for_a_game(ann, "Ann")
    ann.button("Start with bots").wait_for()
    yield Stop("the wait for strangers", ann)
    bo = public_site.visit("/quick")
    look_for_a_game(bo, "Bo")
    play_out(ann, bo)
    bo.press("Private table")
    ann.sees("Bo invites you")
    yield Stop("the results among strangers", ann)
    ann.press("Join the private table")
    bo.page.locator(".members").get_by_text("Ann").wait_for()
