"""A player in a browser that WebDriver drives.

Buttons are found by their shortcut keys and cards by their places, which no wording changes.
"""

import time

from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

MOVING = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    StaleElementReferenceException,
)
KEEP_ERRORS = """
  window.errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));
"""
FACES = "return [...document.querySelectorAll(arguments[0])].map((card) => card.dataset.card)"
OFF_SCREEN = """
  return [...document.querySelectorAll("button[data-slot], button[aria-keyshortcuts]")]
    .filter((button) => {
      const box = button.getBoundingClientRect();
      return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
    })
    .map((button) => button.outerHTML);
"""


def button(key):
    return f'button[aria-keyshortcuts="{key}"]:not([data-slot]):not([aria-disabled="true"])'


def card(seat, slot):
    return f'button[data-seat="{seat}"][data-slot="{slot}"]'


class Phone:
    def __init__(self, driver, patience=40):
        self.driver = driver
        self.until = WebDriverWait(driver, patience, 0.1, MOVING).until

    def open(self, url):
        self.driver.get(url)
        self.driver.execute_script(KEEP_ERRORS)

    def reload(self):
        self.driver.refresh()
        self.driver.execute_script(KEEP_ERRORS)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector):
        self.until(lambda _: self.all(selector), f"Nothing matches {selector}")

    def press(self, *keys, until):
        """Presses whichever of these buttons is offered, until a selector matches."""

        def done(_):
            if self.all(until):
                return True
            for offered in self.all(", ".join(map(button, keys)))[:1]:
                offered.click()
            return False

        self.until(done, f"Pressing {keys} didn't lead to {until}")

    def tap(self, seat, slot):
        """Taps a card once, after a moment's thought: the page ignores a tap made too soon."""
        live = f'{card(seat, slot)}:not([aria-disabled="true"])'
        self.wait_for(live)
        time.sleep(1)
        self.all(live)[0].click()

    def faces(self, seat):
        return self.faces_in(f'[data-seat="{seat}"]')

    def faces_in(self, selector):
        return sorted(self.driver.execute_script(FACES, f"{selector} [data-card]"))

    def check(self):
        assert self.driver.execute_script("return errors") == []
        assert self.driver.execute_script("return innerWidth") == 360
        assert self.driver.execute_script(OFF_SCREEN) == []
