"""Several people on one device. Every frame is watched for a card that nobody is pressing."""

import pytest
from playwright.sync_api import expect

from tests.browser.sharing import DRAWN, TABLET, Round
from tests.browser.visitors import PHONE, play_out

HANDS = ("KS 9D AH 2C", "5S 5D QC 4H", "3S 6D 4C 8H")
either_device = pytest.mark.parametrize("size", [TABLET, PHONE], ids=["tablet", "phone"])


def with_short_holds(route, **changes):
    table = route.request.post_data_json | changes
    table["options"] |= {"hold_s": 1, "auto_hold": False}
    route.continue_(post_data=table)


def dealt(site, size, rules="classic", *, pile="", deck):
    site.dealer.stack(*HANDS, pile=pile, deck=deck)
    table = Round.set_up(site, rules=rules, size=size)
    table.page.route("**/api/tables", lambda route: with_short_holds(route))
    table.deal().open(*HANDS)
    return table


def call(table):
    table.tap("Call Cabo", "Yes, call Cabo")


def finish(table, winner):
    expect(table.visitor.verdict).to_contain_text(winner)
    table.kept_secrets()


@either_device
def test_a_classic_round_goes_to_the_quicker_of_two_fingers(site, size):
    table = dealt(site, size, pile="JD", deck="4S 9C 6S 2S")
    table.draw("Ann", "4S")
    table.tap("Discard")
    if size == PHONE:
        table.until_live("Bo: Snap!")
        table.down("Bo: Snap!", "Cy: Snap!")
        table.up()
    # Cy is later in the order of play, on the later connection, and still holding when Bo lands.
    table.until_live((2, 2), (1, 3))
    table.down((2, 2), (1, 3))
    table.up()
    table.sees("Bo: Cy was")
    table.has_cards(4, 4, 3)

    table.draw("Bo", "9C")
    table.tap("Discard")
    table.sees("Look at one of someone else’s")
    table.tap((0, 0))
    table.sees("Only Bo may look")
    table.look((0, 0), "KS")
    table.tap("Got it")
    call(table)
    table.draw("Ann", "6S")
    table.drag(DRAWN, (0, 0))
    table.draw("Bo", "2S")
    table.tap("Discard")
    finish(table, "Ann wins")


@either_device
def test_in_a_piggyback_round_everyone_who_snaps_is_rid_of_a_card(site, size):
    table = dealt(site, size, "piggyback", deck="5H KC 2S")
    table.draw("Ann", "5H")
    table.tap("Discard", "Bo: Snap!", (1, 0), "Bo: Snap!", (1, 1))
    table.has_cards(4, 2, 4)
    call(table)

    table.draw("Cy", "KC")
    table.tap("Discard")
    table.sees("Cy: Look at two")
    table.tap((2, 3), (0, 2))
    table.sees("Only Cy may look")
    table.look((2, 3), "8H")
    table.look((0, 2), "AH")
    table.tap("Swap them")
    table.draw("Ann", "2S")
    table.tap("Discard", "Ann: Snap!", (0, 3))
    finish(table, "Cy wins")


@either_device
def test_in_a_cambio_round_the_table_learns_who_snapped_anothers_card(site, size):
    table = dealt(site, size, "cambio", pile="JD", deck="3H 6S 2S")
    table.draw("Ann", "3H")
    table.tap("Discard")
    table.sees("Bo’s turn")
    table.down((2, 0))
    table.up()
    table.sees("press your own Snap button")
    table.tap("Bo: Snap!", (2, 0))
    table.sees("Bo: Hand over a card")
    table.tap((1, 2))
    table.has_cards(4, 3, 4)
    call(table)
    table.draw("Cy", "6S")
    table.tap("Discard")
    table.draw("Ann", "2S")
    table.tap("Discard")
    finish(table, "Bo wins")
    table.tap("Play again")
    expect(table.page.get_by_text("may look").first).to_be_visible()


def test_a_match_of_two_rounds_adds_up_to_its_winner(site):
    hands = "AS AD AH 2C", "5S 5D 6C 4H"
    site.dealer.stack(*hands, deck="3S").stack(*hands, deck="3D")
    rules = {"base": "tamalou", "rounds": 2}
    table = Round.set_up(site, people=2, size=TABLET)
    table.page.route("**/api/tables", lambda route: with_short_holds(route, rules=rules))

    def play(caller, other, drawn):
        table.open(*hands)
        table.sees(f"{caller}’s turn")
        call(table)
        table.draw(other, drawn)
        table.tap("Discard")

    table.deal()
    play("Ann", "Bo", "3S")
    finish(table, "Ann wins")
    table.tap("Next round")
    play("Bo", "Ann", "3D")
    finish(table, "Ann wins the match")
    table.tap("Scores")
    sheet = table.page.get_by_role("dialog").get_by_role("cell")
    expect(sheet).to_have_text(["5", "0", "5", "40", "20", "20"])


def test_clumsy_fingers_and_a_reload_give_nothing_away_and_cost_nothing(site):
    site.dealer.stack(*HANDS, pile="JD", deck="10S")
    table = Round.set_up(site, size=TABLET).deal()
    page = table.page
    # Two look at once, and the one who lifts a finger hides only their own card.
    table.down((0, 2), (1, 3))
    table.shows("AH")
    table.shows("4H")
    assert "4 of hearts" in page.locator("body").aria_snapshot()
    table.up((0, 2))
    expect(page.locator(".corner-seen")).to_have_count(1)
    table.up()
    assert " of hearts" not in page.locator("body").aria_snapshot()
    page.evaluate("sightings.length = 0")
    # Nobody can be made ready before they have looked.
    table.down("Cy: Ready", (2, 0))
    table.up()
    table.open(*HANDS)

    table.tap("deck")
    table.sees("Only Ann may look")
    # Within the page, so that it is brief however slow the machine is.
    table.spot(DRAWN).evaluate("""(card) => ["pointerdown", "pointerup"].forEach((type) =>
      card.dispatchEvent(new PointerEvent(type, { bubbles: true })))""")
    table.sees("Keep your finger down")
    table.kept_secrets()
    # A finger that rests on the cloth doesn't stop another from pressing a button.
    table.down("deck")
    table.tap("Discard")
    table.up()
    table.sees("Look at one of someone else’s")
    table.tap((1, 0))
    table.sees("Only Ann may look")
    table.down((1, 1))
    table.up()
    table.down((1, 0))
    table.shows("5S")
    page.reload()
    table.up()
    table.sees("Only Ann may look")
    table.kept_secrets()
    table.look((1, 0), "5S")
    table.tap("Got it")
    table.sees("Bo’s turn")
    table.has_cards(4, 4, 4)
    table.kept_secrets()


def test_a_keyboard_holds_a_key_to_look(site):
    site.dealer.stack(*HANDS[:2], pile="JD", deck="6S")
    table = Round.set_up(site, people=2).deal()
    keyboard = table.page.keyboard

    def hold(key, *cards):
        keyboard.down(key)
        for card in cards:
            table.shows(card)
            table.looks.append(f"{card} under {key}")
        keyboard.up(key)
        expect(table.page.locator(".corner-seen")).to_have_count(0)

    hold("KeyV", "AH", "2C")
    keyboard.press("r")
    table.sees("Only Bo may look")
    for slot, card in ((2, "QC"), (3, "4H")):
        table.spot((1, slot)).focus()
        hold("Space", card)
    assert table.visitor.violations() == []
    keyboard.press("r")
    table.until_live("Draw")
    keyboard.press("d")
    table.sees("Only Ann may look")
    hold("KeyV", "6S")
    assert table.visitor.violations() == []
    table.until_live((0, 0))
    keyboard.press("1")
    table.sees("Bo’s turn")
    table.kept_secrets()


def test_the_set_up_remembers_the_group_and_its_helps(site):
    site.dealer.stack(*HANDS, pile="JD")
    table = Round.set_up(site, people=2, bots=1, family=True)
    page, visitor = table.page, table.visitor
    visitor.press("Face and helps for Bo")
    page.get_by_role("button", name="Cards face up").click()
    assert visitor.violations() == []
    visitor.press("Done")
    page.get_by_label("Name of player 2").fill(" ann")
    visitor.press("Deal")
    expect(page.get_by_role("alert")).to_contain_text("Two players are called ann")
    page.get_by_label("Name of player 2").fill("Bo")
    page.reload()
    expect(page.get_by_label("Name of player 2")).to_have_value("Bo")
    assert visitor.violations() == []

    table.deal().open(*HANDS[:2])
    table.has_cards(4, 4, 4)
    expect(page.locator(".prompt-picture")).to_be_visible()
    table.down("Hold to see the cards that Bo knows")
    table.shows("QC")
    table.up()
    table.looks += ["QC under aid 1", "4H under aid 1"]
    table.kept_secrets()


def add(device, name):
    device.visitor.press("Add someone on this device")
    device.page.get_by_label("Their name").fill(name)
    device.page.keyboard.press("Enter")


def test_two_people_share_a_phone_at_a_friends_table(site):
    site.dealer.stack(*HANDS, pile="JD", deck="4S")
    host = site.host(options={"relaxed": True})
    phone = Round(site.join(host, has_touch=True))
    for name in ("Di", "Cy"):
        add(phone, name)
        expect(host.page.locator(".members").get_by_text(name, exact=True)).to_be_visible()
    phone.visitor.press("Add someone on this device")
    phone.visitor.press("Di leaves the table")
    phone.page.get_by_role("dialog").locator(".danger").click()
    expect(host.page.locator(".members").get_by_text("Di", exact=True)).to_have_count(0)

    host.press("Start")
    host.press("Ready")
    phone.sees("Only Bo may look")
    phone.watch()
    for seat, name in ((1, "Bo"), (2, "Cy")):
        phone.sees(f"Only {name} may look")
        for slot in (2, 3):
            phone.look((seat, slot), HANDS[seat].split()[slot])
        phone.tap(f"{name}: Ready")
    phone.tap("No snaps")
    host.press("Draw")
    host.press("Discard")
    host.press("Pass")
    phone.tap("Cy: Snap!")
    # Against other devices, a snap is made as the finger lifts, as theirs are.
    phone.until_live((2, 2))
    phone.down((2, 2))
    phone.page.evaluate("new Promise(requestAnimationFrame)")
    assert phone.spot("Cy: Which card?").is_visible()
    phone.up()
    phone.tap("No snaps")
    phone.has_cards(4, 4, 3)
    assert "Cy snapped" in host.log()
    phone.kept_secrets()

    call(phone)
    play_out(host, phone.visitor)
    phone.tap("Play again")
    expect(phone.page.locator(".results .news").filter(has_text="Waiting")).to_be_visible()


def test_a_second_person_waits_to_be_let_in_and_both_leave_together(site):
    host = site.host()
    phone = Round(site.join(host, has_touch=True))
    names = host.page.locator(".members bdi")
    host.press("Table options")
    host.page.get_by_label("Waiting room").click()
    expect(host.page.get_by_label("Waiting room")).to_be_checked()
    host.press("Close")
    add(phone, "Cy")
    expect(phone.page.locator(".pin")).to_be_visible()
    assert "403" in site.errors.pop()
    host.press("Let them in")
    expect(names).to_have_text(["Ann", "Bo", "Cy"])
    expect(phone.page.get_by_role("dialog")).to_have_count(0)

    phone.visitor.press("Menu")
    phone.page.get_by_role("dialog").get_by_role("button", name="Leave").last.click()
    phone.page.get_by_role("dialog").locator(".danger").click()
    expect(names).to_have_text(["Ann"])
    expect(phone.page.locator(".home")).to_be_visible()
    assert phone.page.evaluate("Object.keys(localStorage).filter((k) => /table\\//.test(k))") == []
