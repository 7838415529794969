"""Live tables and bots, for the tests of the client and the terminal."""

import asyncio
import re
from contextlib import asynccontextmanager
from pathlib import Path

from yarl import URL

from cabo.client import requests
from cabo.protocol.http import NewTable
from cabo.server.app import serving
from cabo.server.config import Config

DOCS = Path(__file__).parents[2] / "docs"


def examples(page, language="python"):
    return re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


def thrifty_source():
    """The manual's bot."""
    return next(code for code in examples("library.md") if code.startswith("# thrifty.py"))


@asynccontextmanager
async def live_site(folder, **config):
    """A server in the test's own event loop, with quick bots. Yields its URL."""
    settings = {"db": str(folder / "tables.sqlite3"), "port": 0, "tempo": 0.02, **config}
    async with serving(Config(**settings)) as (_, port):
        yield URL(f"http://127.0.0.1:{port}")


async def new_table(site, name="Ann", **wanted):
    """The host's private link, and the link to share."""
    private = str(await requests.new_table(site, NewTable(name, **wanted)))
    return private, private.partition("#")[0]


async def read_until(client, condition):
    """Reads the client's messages until the condition holds, and returns them."""
    read = []
    async with asyncio.timeout(20):
        while not condition():
            read.append(await anext(client))
    return read


async def until(condition):
    async with asyncio.timeout(20):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)
