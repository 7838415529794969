"""On a phone, the buttons are balanced, and none takes the place of the one before it."""

from playwright.sync_api import expect

from tests.browser.measuring import BOXES, resize
from tests.browser.sharing import Round
from tests.browser.staging import Stage, in_play
from tests.browser.test_layout import overlap
from tests.browser.tour import TALL
from tests.browser.visitors import PHONE

HANDS = ("KS 9D AH 2C", "5S 5D QC 4H", "3S 6D 4C 8H", "2S 2D 3C 3H")


def boxes(visitor, *keys):
    selectors = [f".controls [aria-keyshortcuts={key}]" for key in keys]
    for selector in selectors:
        expect(visitor.page.locator(selector)).to_be_visible()
    return visitor.page.evaluate(BOXES, ", ".join(selectors))


def centred(line, width):
    return abs(min(box[0] for box in line) + max(box[2] for box in line) - width) < 2


def test_a_tall_phone_centres_each_line_of_moves(site):
    site.dealer.stack(*HANDS[:2], pile="JD", deck="6C")
    ann = site.host("classic", 1, {"relaxed": True}, True)
    ann.press("Ready")
    ann.sees("Your turn")
    resize(ann, TALL)
    turn, [call] = boxes(ann, "D", "T"), boxes(ann, "C")
    assert centred(turn, TALL[0]) and call[2] <= TALL[0] - 12
    ann.press("Draw")
    [discard] = boxes(ann, "X")
    assert centred([discard], TALL[0])
    assert not any(overlap(discard, box) for box in [*turn, call])


def test_a_shared_phone_centres_its_moves_and_keeps_badges_off_the_cards(site):
    site.dealer.stack(*HANDS, pile="JD", deck="6C")
    table = Round.set_up(site, people=4).deal()
    ann = table.visitor
    resize(ann, PHONE)
    table.open(*HANDS)
    turn = boxes(ann, "C", "D", "T")
    assert centred(turn, PHONE[0])
    [badge] = ann.page.evaluate(BOXES, ".up-next")
    covered = ann.page.evaluate(BOXES, "button[data-seat][data-slot], .station")
    assert not any(overlap(badge, box) for box in covered)
    table.draw("Ann", "6C")
    [discard] = boxes(ann, "X")
    assert centred([discard], PHONE[0])
    assert not any(overlap(discard, box) for box in turn)


def test_the_mark_of_who_is_next_covers_no_card(site):
    ann = Stage(site, 6).show(in_play())
    [badge] = ann.page.evaluate(BOXES, ".up-next")
    assert not any(overlap(badge, card) for card in ann.page.evaluate(BOXES, "[data-slot]"))
