"""Each screen's first opening in Chromium, at a phone's size.

On a server, nothing is cached. The static site has been visited once, and starts Python anew.
"""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

import aiohttp
from playwright.async_api import Browser, BrowserContext, Locator, Page, async_playwright
from yarl import URL

from benchmarks.chromium import chromium_path
from benchmarks.everyday.games import ROUNDS, match, saved, table_after
from benchmarks.everyday.stopwatch import Stopwatch, sizes
from benchmarks.harness import Server
from benchmarks.player import seat_table
from benchmarks.static_host import build_site, hosted

FILE = "input[type=file]"


class Screen(NamedTuple):
    name: str
    path: str
    """It may name the `size`, and on a server the `code` and last `round` of a match that long."""
    shown: str
    """A selector that matches once the screen can be used."""
    presses: tuple[str, ...] = ()
    """Buttons' names, or `FILE` to choose a match. If there are any, only the last is timed."""
    size: int | None = None


READY = "button:has-text('Ready')"
EVERYWHERE = [
    Screen("home", "", "a:has-text('Play now')"),
    Screen("play", "play?bots={size}", READY, size=1),
    Screen("tutorial", "learn/classic", READY),
    Screen("daily deal", "daily", READY),
    Screen("ladder", "ladder", ".ladder li"),
    Screen("progress", "progress", "button:has-text('Export')"),
    Screen("puzzle", "puzzles?theme=call", ".puzzling .seat"),
    Screen("training", "train", "a:has-text('Memory')"),
    Screen("memory", "memory", "button:has-text('Start')"),
    Screen("score pad", "score", "button:has-text('Start scoring')"),
    Screen("printed rules", "print?rules=cambio", ".paper section"),
    Screen("set-up", "setup", ".presets"),
    Screen("round one table", "gather", ".door"),
    Screen("your games", "games", "a:has-text('Open a record')"),
    Screen("one device", "together", "button:has-text('Deal')"),
    Screen("one device, dealt", "together", ".station", ("Deal",)),
    Screen("new table", "new", "form input"),
    Screen("lobby", "new", "button:has-text('Customise')", ("Create",)),
    Screen("presets", "new", ".presets", ("Create", "Choose other rules")),
    Screen("family game", "new", "[aria-pressed=true]:has-text('Family')", ("Create", "Family")),
    Screen("rules", "new", "dialog .prose", ("Create", "Read the rules")),
    Screen("house rules", "new", ".settings", ("Create", "Customise")),
    Screen("menu", "play", "dialog .button", ("Menu",)),
    Screen("privacy", "privacy", ".privacy"),
    Screen("open a record", "review", "text=Choose a file"),
    Screen("review of a file", "review", ".reviewing h1", (FILE,), ROUNDS),
    Screen("show me", "review", ".reviewing .imagined .seat", (FILE, "Show me")),
    Screen("the whole round", "review", ".reviewing .strip", (FILE, "The whole round")),
]
ON_A_SERVER = [
    Screen("quick play", "quick", "text=Nobody else is looking"),
    Screen("join", "t/{other}", "form input"),
    Screen("return to a table", "t/{code}", ".seat", size=ROUNDS),
    Screen("television", "t/{other}/tv", ".seat, .members"),
    Screen("standings", "t/{code}", ".ranking li", ("Menu", "Standings"), ROUNDS),
    Screen("mute or report", "t/{code}", ".others li", ("Menu", "Mute or report"), ROUNDS),
    Screen("forget me", "play", "button:has-text('Forget me')", ("Menu", "Forget me")),
    Screen("your key", "play", ".your-key .qr", ("Menu", "Your key")),
    Screen("review of a link", "r/{round}", ".reviewing h1", size=ROUNDS),
]


async def measure_on_server(watch: Stopwatch, folder: Path) -> None:
    db = str(folder / "host.sqlite3")
    async with (
        Server(db, "--public") as server,
        aiohttp.ClientSession() as http,
        _chromium() as browser,
    ):
        (other,) = await seat_table(http, server.url, 1)
        stored: dict[str, object] = {}
        tables: dict[int, dict[str, str]] = {}
        for size in sizes(ROUNDS):
            host = await table_after(http, server.url, size)
            stored[f"table/{host.code}"] = {"token": host.token}
            async with http.get(f"{server.url}/api/tables/{host.code}/rounds") as response:
                last = (await response.json())["rounds"][0]["review"]
            tables[size] = {"code": host.code, "round": last}
        # A review goes on after its screen has closed, and would be charged to the next one.
        for screen in sorted([*EVERYWHERE, *ON_A_SERVER], key=_starts_a_review):
            for size in sizes(screen.size):
                if watch.wants(screen.name, size):
                    path = screen.path.format(size=size, other=other.code, **tables.get(size, {}))
                    async with await _visitor(browser, server.url, stored) as context:
                        await _open(watch, context, f"{server.url}/{path}", screen, size, folder)


async def measure_on_site(watch: Stopwatch, folder: Path) -> None:
    build_site(folder / "host")
    with hosted(folder / "host") as url:
        async with _chromium() as browser, await _visitor(browser, url, {}) as context:
            async with await context.new_page() as page:
                with watch.timing("first visit, until it works offline", 0):
                    await page.goto(url)
                    await page.get_by_text("even offline").wait_for()
            for screen in EVERYWHERE:
                for size in sizes(screen.size):
                    if watch.wants(screen.name, size):
                        address = f"{url}#/{screen.path.format(size=size)}"
                        await _open(watch, context, address, screen, size, folder)


def _starts_a_review(screen: Screen) -> bool:
    return screen.shown.startswith(".reviewing")


@asynccontextmanager
async def _chromium() -> AsyncIterator[Browser]:
    async with (
        async_playwright() as playwright,
        await playwright.chromium.launch(executable_path=chromium_path()) as browser,
    ):
        yield browser


async def _visitor(browser: Browser, url: str, stored: dict[str, object]) -> BrowserContext:
    items = ({"name": "Ann"} | stored).items()
    kept = [{"name": f"cabo/1/{name}", "value": json.dumps(value)} for name, value in items]
    state: Any = {"origins": [{"origin": str(URL(url).origin()), "localStorage": kept}]}
    # Without a graphics card, animation would be most of the CPU time.
    context = await browser.new_context(
        viewport={"width": 390, "height": 844}, storage_state=state, reduced_motion="reduce"
    )
    context.set_default_timeout(60_000)
    return context


async def _open(
    watch: Stopwatch, context: BrowserContext, url: str, screen: Screen, size: int, folder: Path
) -> None:
    record = saved(folder / "match.json", match(size or 1))

    async def press(page: Page, name: str) -> None:
        if name == FILE:
            await page.set_input_files(FILE, record)
        else:
            await _button(page, name).dispatch_event("click")

    async with await context.new_page() as page:
        if screen.presses:
            await page.goto(url)
            for name in screen.presses[:-1]:
                await (press(page, name) if name == FILE else _button(page, name).click())
            await _button(page, screen.presses[-1]).wait_for(state="attached")
        with watch.timing(screen.name, size):
            if not screen.presses:
                await page.goto(url, wait_until="commit")
            else:
                await press(page, screen.presses[-1])
            await page.locator(screen.shown).first.wait_for()


def _button(page: Page, name: str) -> Locator:
    if name == FILE:
        return page.locator(FILE)
    return page.get_by_role("button", name=name).or_(page.locator("summary", has_text=name)).first
