"""A round in play."""

from tests.browser.staging import Stage, in_play, long_hint
from tests.browser.tour import TVS, Stop, walk

OWN = [[[0, slot] for slot in range(4)]]
SNAP = {"do": "snap", "picks": OWN}
HOLDING = {
    "held": "KC",
    "held_power": "look_other_swap",
    "must_arm": True,
    "aim": {"do": "replace", "given": [], "picks": OWN, "several": True},
}
PROSPECTS = [
    {"kind": "turns", "n": 5},
    {"kind": "swap", "cards": ["J", "Q", "KS", "KC"]},
    {"kind": "limit", "n": 5},
    {"kind": "lowest"},
    {"kind": "penalty", "n": 10},
]


@walk("t")
def a_turn(site):
    stage = Stage(site, 6)
    placing = [{"do": "discard"}, {"do": "replace", "picks": OWN}, SNAP]
    ann = stage.show(in_play(placing, HOLDING, phase="place", holder=0, open=True))
    yield Stop("holding a card", ann)
    stage.show(in_play(you={"prospects": PROSPECTS}))
    ann.press("Call Cabo")
    yield Stop("before a call", ann)
    stage.show(in_play(caller=3, last_turns=[0, 1, 2]))
    ann.page.route("**/hint", lambda route: route.fulfill(json=long_hint()))
    ann.press("Hint")
    ann.page.locator(".hint").wait_for()
    yield Stop("a hint in the last lap", ann)


@walk("t")
def a_full_table(site):
    ann = Stage(site, 16, {"base": "classic", "hand_size": 6}).show(in_play())
    yield Stop("sixteen seats", ann)


@walk("t")
def in_company(site):
    ann = site.host("tamalou", 2, {"relaxed": True})
    bo = site.join(ann, "Maximiliane")
    ann.press("Start")
    for player in (ann, bo):
        player.press("Ready")
    ann.sees("Your turn")
    yield Stop("in company", ann, ignored=".speech")
    tv = site.visit(f"/t/{ann.code}/tv", size=TVS[0])
    tv.page.locator(".seat").first.wait_for()
    yield Stop("tv in play", tv, TVS, ".speech")
