"""From the home page through a tutorial, a round and its review, in every language."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cabo.bots.builtin.characters import CHARACTERS
from cabo.engine.rules import PRESETS
from cabo.table.members.seating import BOT_NAMES
from cabo.words import Message, languages, render
from tests.browser.measuring import unreadable
from tests.browser.visitors import PHONE
from tests.support.languages import TRANSLATIONS, english_in, pseudo_language, words_in

# A tour plays two rounds and waits for the coach, which is slow on a busy machine.
pytestmark = pytest.mark.timeout(400)

# Gathers all that the page ever shows or speaks, however briefly.
LISTEN = """
window.heard = new Set();
const SPOKEN = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
const hear = (node) => {
  if (node.nodeType === Node.TEXT_NODE) heard.add(node.data);
  if (node.nodeType !== Node.ELEMENT_NODE || node.matches("code")) return;
  if (node.matches(".languages [lang]")) return;
  for (const name of SPOKEN) heard.add(node.getAttribute(name) ?? "");
  node.childNodes.forEach(hear);
};
addEventListener("DOMContentLoaded", () => {
  const app = document.getElementById("app");
  const everything = { subtree: true, childList: true, characterData: true, attributes: true };
  new MutationObserver(() => {
    hear(app);
    heard.add(document.title);
  }).observe(app, everything);
});
"""
# Shortcuts are the same in every language. In a tutorial only the next move is on offer.
STEP = """(keys) => {
  const live = (selector) => document.querySelector(`${selector}:not([aria-disabled=true])`);
  const button = (key) => live(`.controls [aria-keyshortcuts="${key}"]`);
  const card = live(".spot.target[data-slot]") ?? live(".spot.snap[data-slot]");
  keys.map((key) => (key === "card" ? card : button(key))).find(Boolean)?.click();
}"""
TUTORIAL = ["R", "Y", "C", "D", "T", "X", "card", "G", "P"]
ROUND = ["R", "Y", "C", "D", "X", "K", "G", "P"]
PROGRESS = Path(__file__).parents[1] / "fixtures/progress-1.json"
NAMES = words_in(" ".join([*BOT_NAMES, *CHARACTERS, *PRESETS, "Robin", "Cabo"]))


class Tour:
    def __init__(self, site, locale, catalogue=None):
        self.site, self.visitor = site, site.visit("about:blank", locale=locale)
        self.page = self.visitor.page
        self.page.add_init_script(LISTEN)
        if catalogue:
            body = json.dumps(catalogue)
            self.page.route("**/assets/en_*.json", lambda route: route.fulfill(body=body))
        self.cut = set()

    def look(self):
        self.cut.update(unreadable(self.visitor, PHONE))

    def open_panels(self, buttons):
        for button in self.page.locator(buttons).all():
            button.click()
            if self.page.locator("dialog[open]").count():
                self.look()
                self.page.keyboard.press("Escape")

    def play(self, keys):
        for _ in range(300):
            self.look()
            if self.visitor.verdict.is_visible():
                return
            self.page.evaluate(STEP, keys)
        raise AssertionError(f"Stuck at: {self.visitor.prompt.inner_text()}")

    def take(self):
        """Returns every text that was seen or spoken on the way."""
        page = self.page
        page.goto("/")
        expect(page.locator(".home")).to_be_visible()
        self.look()
        self.open_panels(".corners button.icon-button")
        page.locator(".corners .quiet").click()
        page.locator("a[href='/learn/classic']").click()
        self.play(TUTORIAL)
        # Calling blind on these cards gives the coach something to say.
        hands = "KS QS 9H 10S", "5S 5D 8C 10H", "2S 2D 3C 4H", "6S 6D 7C 7H"
        self.site.dealer.stack(*hands, pile="4C", deck="AD AS AH 3D")
        page.locator(".wordmark").click()
        page.locator("a[href^='/play']").click()
        expect(page.locator(".seat")).to_have_count(4)
        self.open_panels(".bar .icon-button")
        self.play(ROUND)
        page.locator(".controls [aria-keyshortcuts=V]").click()
        page.locator(".advice .even .button").first.click(timeout=90_000)
        expect(page.locator(".imagined .seat")).to_have_count(4)
        self.look()
        page.locator(".to-table").click()
        self.look()
        page.locator(".onward .quiet").click()
        page.locator(".strip .button").click()
        expect(page.locator(".chances")).to_be_visible(timeout=90_000)
        self.look()
        page.keyboard.press("Escape")
        for key in [*["ArrowRight"] * 5, "End"]:
            page.keyboard.press(key)
            self.look()
        self.open_panels(".bar .icon-button")
        page.locator(".wordmark").click()
        page.locator("a[href='/games']").click()
        expect(page.locator("a[href^='/r/']")).to_be_attached()
        self.look()
        page.locator(".wordmark").click()
        self.come_back()
        # Addresses, table codes and dates are not the catalogue's.
        foreign = r"http\S+|\b[A-Z0-9]{6}\b|\d+\.? \w+\.?(, \d\d:\d\d| \d{4})"
        foreign += r"|^(Mon|Tue|Wed|Thu|Fri|Sat|Sun|Do)$"  # Do is a German Thursday.
        return {re.sub(foreign, "", text) for text in page.evaluate("[...heard]")}

    def come_back(self):
        """The daily deal, the progress page, the ladder, and a kept table's standings."""
        page = self.page

        def follow(selector, until):
            page.locator(selector).first.click()
            expect(page.locator(until).first).to_be_visible()
            self.look()

        follow("a[href='/daily']", ".game")
        self.play(ROUND)
        follow(".controls .primary", ".marked .turn-marks li")
        follow("a[href='/progress']", ".chooser")
        page.locator("input[type=file]").set_input_files(PROGRESS)
        expect(page.locator(".habits")).to_be_visible()
        self.look()
        follow("a[href='/ladder']", ".ladder")
        follow(".rivals summary", ".rivals details p")
        page.locator(".wordmark").click()
        follow("a[href='/new']", "form")
        page.keyboard.type("Robin\n")
        page.locator(".keeping input").fill("Robin")
        follow(".keeping form button", ".kept")
        follow(".add-bot > .button", ".members li + li")
        follow(".start .primary", ".game")
        self.play(ROUND)
        follow(".controls [aria-keyshortcuts=S]", ".awards + .primary")
        follow(".ranking summary", ".ranking .figures")
        follow(".tabs > :nth-child(2)", "dialog .chart")
        follow(".tabs > :nth-child(3)", ".past-round")


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_browser_meets_no_english_and_nothing_is_cut_off(site, language):
    tour = Tour(site, locale=language)
    heard = tour.take()
    assert render(Message("log-reveal"), language) in heard
    english = [text for text in heard if english_in(text, language) - NAMES]
    assert not english and not tour.cut, f"English: {english}. Unreadable: {tour.cut}"
    expect(tour.page.locator("html")).to_have_attribute("lang", language)


def test_every_word_comes_from_the_catalogue_and_longer_ones_fit(site):
    tour = Tour(site, locale="en", catalogue=pseudo_language())
    heard = tour.take()
    plain = {text: {word for word in words_in(text) if word.isascii()} for text in heard}
    # The browser joins lists itself, with its own "and" and "or".
    stray = [text for text, words in plain.items() if words - NAMES - {"and", "or"}]
    assert not stray and not tour.cut, f"Stray: {stray}. Unreadable: {tour.cut}"


def test_each_player_reads_their_own_language_and_a_choice_is_kept(site):
    site.dealer.stack("KS 9D AH 2C", "5S 5D QC 10H", pile="JH")
    ann, bo = site.pair()
    bo.press("Menu")
    bo.speak("de")
    bo.page.keyboard.press("Escape")
    bo.sees("Die Ablage hat mit dem Herz-Buben begonnen.")
    ann.sees("The pile started with the jack of hearts.")
    bo.page.reload()
    bo.sees("Herz-Buben")
    loaded = bo.page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    assert [tag for tag in languages() if any(f"/{tag}_" in name for name in loaded)] == ["de"]


@pytest.mark.parametrize(("locale", "language"), [("fr-CA", "fr"), ("ja-JP", "en")])
def test_a_browser_gets_the_nearest_language_or_else_english(site, locale, language):
    page = site.visit(locale=locale).page
    expect(page.locator(".door.primary b")).to_have_text(render(Message("home-play"), language))
    expect(page.locator("html")).to_have_attribute("lang", language)
