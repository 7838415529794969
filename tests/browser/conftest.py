import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitors import Site, launch
from tests.support.dealers import StackedDealer
from tests.support.servers import threaded_server

ROOT = Path(__file__).parents[2]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def built_page():
    if not (ROOT / "src/cabo/server/static/index.html").exists():
        subprocess.run(["npm", "run", "build"], cwd=ROOT / "web", check=True)


# Not for the whole session: while Playwright runs, its event loop is in the way of async tests.
@pytest.fixture(scope="module")
def browser(built_page):
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def site(browser, tmp_path, reviews_at_full_priority):
    """A server of its own, with quick bots. The test fails if any page logged an error."""
    dealer = StackedDealer()
    with threaded_server(tmp_path / "cabo.db", dealer=dealer, tempo=0.1, limit_scale=100) as url:
        site = Site(browser, url, dealer)
        yield site
        site.close()
    assert site.errors == []


@pytest.fixture
def public_site(site, tmp_path, monkeypatch):
    """`site`, at a server that has quick play, where two people needn't wait long for more."""
    monkeypatch.setattr("cabo.host.quick.matching.ANYBODY_AFTER", 1)
    config = {"dealer": site.dealer, "tempo": 0.1, "limit_scale": 100, "public": True}
    with threaded_server(tmp_path / "public.db", **config) as site.url:
        yield site
        site.close()
