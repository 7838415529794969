"""Typing, taps and keys are neither lost nor taken for something else."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitors import DESKTOP, PHONE


@pytest.mark.parametrize("size", [PHONE, DESKTOP])
def test_a_line_of_chat_outlasts_the_deal(site, size):
    ann = site.host()
    bo = site.join(ann, size=size)
    field = bo.page.get_by_label("Say something")
    field.press_sequentially("wait fo")
    ann.press("Start")
    bo.sees("Remember your two cards")
    expect(field).to_be_focused()
    bo.page.keyboard.type("r me\n")
    ann.sees("Bo: wait for me")
    bo.page.keyboard.press("Escape")
    expect(bo.page.get_by_role("dialog")).to_have_count(0)
    bo.sees("Remember your two cards")
    bo.page.keyboard.press("r")
    bo.sees("Waiting for Ann")


def test_a_question_is_not_answered_by_the_press_that_raised_it(site):
    ann = site.host(bots=1, start=True, size=DESKTOP)
    ann.press("Menu")
    ann.button("End the game").evaluate(
        """async (button) => {
          button.click();
          await Promise.resolve();
          button.click();
        }"""
    )
    question = ann.button("End it for everyone?")
    expect(question).to_be_enabled()
    ann.button("Leave the table").focus()
    expect(question).to_have_count(0)
    ann.page.keyboard.down("Enter")
    expect(ann.button("Give up your seat?")).to_be_enabled()
    # A key that is already down repeats.
    ann.page.keyboard.down("Enter")
    ann.page.keyboard.up("Enter")
    ann.press("Close")
    ann.press("Ready")
    expect(ann.page.locator("[data-stage=play]")).to_be_visible()


def test_the_deal_is_heard_and_the_focus_comes_back_from_the_log(site):
    site.dealer.stack("AS AH 2C 3D", "9S 10S 7H 6D", pile="4S")
    ann = site.host(bots=1, size=DESKTOP)
    # A screen reader speaks what is added to a live region, not what arrives with it.
    ann.page.evaluate(
        """() => {
          window.heard = [];
          const hear = ({ target, addedNodes }) => target.closest("[role=log]")
            && heard.push(...[...addedNodes].map((node) => node.textContent));
          new MutationObserver((changes) => changes.forEach(hear))
            .observe(document.body, { childList: true, subtree: true });
        }"""
    )
    ann.press("Start")
    table = ann.page.get_by_role("main", name="The table")
    expect(table).to_be_focused()
    ann.sees("2 of clubs")
    faces = "Your bottom left: 2 of clubs. Your bottom right: 3 of diamonds."
    ann.page.wait_for_function("(faces) => heard.some((text) => text.includes(faces))", arg=faces)
    ann.page.keyboard.press("l")
    expect(ann.page.get_by_role("list", name="Moves")).to_be_focused()
    ann.page.keyboard.press("Escape")
    expect(table).to_be_focused()


def test_chat_follows_its_end_unless_it_is_scrolled_back(site):
    ann = site.host(size=DESKTOP)
    lines = []

    def relay(page):
        def keep(text):
            message = json.loads(text)
            if message["type"] == "welcome":
                lines.append((page, message))
            page.send(text)

        page.connect_to_server().on_message(keep)

    ann.page.route_web_socket(re.compile("/socket"), relay)
    ann.page.reload()
    expect(ann.page.locator(".lobby")).to_be_visible()
    chat = ann.page.get_by_role("list", name="Chat")
    below = "(list) => list.scrollHeight - list.scrollTop - list.clientHeight"

    def hear(*numbers):
        page, welcome = lines[-1]
        notices = [{"kind": "say", "name": "Bo", "text": f"line {n}", "seq": n} for n in numbers]
        page.send(json.dumps(welcome | {"type": "update", "notices": notices}))
        expect(chat).to_contain_text(f"line {numbers[-1]}")

    hear(*range(1, 251))
    hear(251)
    assert chat.evaluate(below) < 3
    # The list shrinks before its own scroll to the end is reported, as when the scores appear.
    chat.evaluate(
        """(list) => {
          list.style.maxHeight = `${list.clientHeight - 10}px`;
          list.dispatchEvent(new Event("scroll"));
        }"""
    )
    hear(252)
    assert chat.evaluate(below) < 3
    chat.evaluate(
        """(list) => new Promise((scrolled) => {
          list.addEventListener("scroll", () => requestAnimationFrame(scrolled));
          list.scrollTop -= 20;
        })"""
    )
    hear(253)
    assert chat.evaluate(below) > 30


def test_a_second_queen_is_snapped_although_the_first_brought_a_power(site):
    site.dealer.stack("AS AH 2C 3D", "9S 10S QH QD", deck="QS")
    ann, bo = site.pair("piggyback")
    ann.press("Draw")
    ann.press("Discard, look and swap")
    ann.press("Pass")
    expect(bo.card(1, 2)).to_be_enabled()
    # The second tap comes as soon as the first queen has gone.
    bo.page.evaluate(
        """async () => {
          const card = (slot) => document.querySelector(`[data-seat="1"][data-slot="${slot}"]`);
          card(2).click();
          while (!card(2).matches(".hole")) await new Promise((next) => setTimeout(next));
          card(3).click();
        }"""
    )
    expect(ann.card(1, 3)).to_have_accessible_name("Bo’s bottom right, empty")
