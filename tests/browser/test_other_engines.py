"""A round in WebKit, which is Safari's engine, and in Firefox."""

import asyncio

import pytest
from yarl import URL

from cabo.client import requests
from cabo.protocol.http import NewTable
from cabo.protocol.options import Options
from tests.browser.phones import Phone, button, card
from tests.browser.webdrivers import firefox, webkit
from tests.support.dealers import StackedDealer
from tests.support.servers import threaded_server


@pytest.fixture
def seat_link(built_page, tmp_path):
    """Ann's private link to a round against a bot, in which nothing hurries her."""
    dealer = StackedDealer().stack("5S 2C AH 5D", "KS QS JS 10S", pile="9C", deck="AD 6H 4S 3C")
    table = NewTable("Ann", options=Options(relaxed=True), bots=["steady"], start=True)
    with threaded_server(tmp_path / "db", dealer=dealer, tempo=0.1) as url:
        yield str(asyncio.run(requests.new_table(URL(url), table)))


# Selenium's own WebKitGTK driver calls something that Selenium has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr")
@pytest.mark.timeout(360)  # Firefox is slow to start on a busy machine
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_round_with_a_snap_and_a_reload_plays_to_its_review(engine, seat_link, tmp_path):
    with engine(tmp_path) as driver:
        ann = Phone(driver)
        ann.open(seat_link)
        ann.until(lambda _: len(ann.faces(0)) == 2)
        assert ann.faces(1) == []
        ann.press("R", until=button("D"))
        ann.press("D", until='[data-card="AD"]')

        # She trades one five for the ace, and snaps the other onto it.
        ann.tap(0, 0)
        ann.wait_for(button("P"))
        ann.check()
        ann.tap(0, 3)
        ann.wait_for(f"{card(0, 3)}:not(:has(.card))")
        ann.check()

        # Without the private link, only what the browser stored can give her the seat again.
        ann.open(seat_link.partition("#")[0])
        ann.press("P", "C", until=button("Y"))
        ann.press("Y", "P", until='[data-stage="results"]')
        ann.until(lambda _: ann.faces(0) == ["2C", "AD", "AH"] and len(ann.faces(1)) == 4)
        ann.wait_for(button("V"))
        ann.check()

        ann.press("V", until=".reviewing h1")
        assert driver.execute_script("return errors") == []
