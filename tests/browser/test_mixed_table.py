"""A browser, a terminal and an outside bot play a round at one table."""

import asyncio
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from tests.browser.visitors import play_out
from tests.support.live import thrifty_source
from tests.support.terminals import terminal_at


async def play_in_a_terminal(link):
    async with terminal_at(link, "Bo") as bo:
        await bo.play_round(turns=1)
        await bo.shows("★")
        return bo.text


def test_a_browser_a_terminal_and_an_outside_bot_share_a_table(site, tmp_path):
    site.dealer.stack("AS AD AH 2C", "5S 5D 6C 10H", "9S 9D 4C 6H", pile="4H", deck="3S 3D 3H")
    (tmp_path / "thrifty.py").write_text(thrifty_source())
    ann = site.host(options={"relaxed": True})
    link = f"{site.url}/t/{ann.code}"
    command = [sys.executable, "-m", "cabo", "join", link, "--bot", "thrifty:Thrifty"]

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as thread:
        terminal = thread.submit(asyncio.run, play_in_a_terminal(link))
        expect(ann.page.get_by_text("Bo", exact=True)).to_be_visible()
        with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as bot:
            try:
                assert "Thrifty is at table" in bot.stdout.readline()
                ann.press("Start")
                play_out(ann)
                told, screen = bot.stdout.readline(), terminal.result(30)
            finally:
                bot.terminate()

    expect(ann.verdict).to_contain_text("5")
    assert told == "Ann called, and is lowest. Ann wins with 5.\n"
    assert told.strip() in screen
    assert "Thrifty snapped the 4 of clubs" in ann.log()
