"""The static site in Chromium: what it downloads, how soon it deals, and how long it thinks."""

import argparse
import asyncio
import gzip
import json
import os
import signal
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.async_api import Browser, Page, Playwright, async_playwright

from benchmarks.chromium import chromium_path
from benchmarks.coach import TIMED, played
from benchmarks.frames import play_round
from benchmarks.friends import probes, throttle
from benchmarks.static_host import build_site, hosted

STARTS = 5
TABLES = ("rules=classic&bots=1", "rules=classic&bots=3", "rules=piggyback&bots=3")
LESSON_TABLES = ("rules=classic&bots=3&level=expert", "rules=piggyback&bots=3&level=steady")
REVIEWS = 5
# Otherwise "Play now" opens a lesson.
TAUGHT = 'if (location.host) localStorage["cabo/1/taught"] = "true"'
WATCH = """
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
"""
TIME_EXPERTS = """
import js, time
from cabo.table.play import bot_turns
js.found, decide = js.Array.new(), bot_turns.decide
def timed(level, view, *args, **options):
    began = time.perf_counter()
    action = decide(level, view, *args, **options)
    if level == "expert" and not options["snap_only"]:
        js.found.push(time.perf_counter() - began)
    return action
bot_turns.decide = timed
"""
# From within the page, since Playwright's own polling would be timed too.
TIME_LESSON = """async () => {
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const review = () => document.querySelector("[aria-keyshortcuts=V][aria-disabled=false]");
  while (!review()) await new Promise((done) => setTimeout(done, 50));
  const began = performance.now();
  review().click();
  while (!document.querySelector(".advice h1, .no-lesson h1")) await frame();
  await frame();
  return (performance.now() - began) / 1000;
}"""


@asynccontextmanager
async def opened(playwright: Playwright, profile: Path) -> AsyncIterator[Page]:
    """A browser that has just been started, with whatever it kept on disk."""
    async with await playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium_path(), viewport={"width": 390, "height": 844}
    ) as context:
        context.set_default_timeout(300_000)
        await context.add_init_script(WATCH)
        await context.add_init_script(TAUGHT)
        yield await context.new_page()


async def first_deal_s(page: Page, url: str) -> float:
    started = monotonic()
    await page.goto(url)
    await page.get_by_role("link", name="Play now").click()
    await page.get_by_role("button", name="Ready").wait_for()
    return monotonic() - started


async def against_experts(page: Page, url: str, rounds: int) -> dict[str, float]:
    await page.goto(url)
    await page.get_by_text("even offline").wait_for()
    host = page.workers[0]
    await host.evaluate(probes.in_python(TIME_EXPERTS))
    for table in TABLES * rounds:
        await page.goto(f"{url}#/play?level=expert&{table}")
        await page.get_by_role("button", name="Ready").wait_for()
        await play_round(page)
    moves: list[float] = await host.evaluate("found")
    return {
        "expert_moves": len(moves),
        "expert_median_s": round(median(moves), 3),
        "expert_p95_s": round(quantiles(moves, n=20)[-1], 3),
        "expert_longest_s": round(max(moves), 3),
        "longest_task_ms": round(await page.evaluate("longestTask")),
    }


async def whole_review_s(page: Page, url: str, folder: Path) -> float:
    """The median over the same four-player rounds in every run, since rounds differ severalfold."""
    record, seconds = folder / "round.json", []
    for seed in range(REVIEWS):
        record.write_text(json.dumps(played(TIMED, "classic", Random(seed))))
        await page.goto(f"{url}#/games")
        await page.get_by_role("link", name="Open a record").click()
        await page.locator("input[type=file]").set_input_files(record)
        started = monotonic()
        await page.get_by_role("button", name="The whole round").click()
        await page.locator(".strip").wait_for()
        await page.locator(".remark progress").wait_for(state="detached")
        seconds.append(monotonic() - started)
    return median(seconds)


@asynccontextmanager
async def slowed(browser: Browser, slowdown: float) -> AsyncIterator[None]:
    """Slows the pages' processes, and so their workers too."""
    devtools = await browser.new_browser_cdp_session()
    processes = (await devtools.send("SystemInfo.getProcessInfo"))["processInfo"]
    pages = [process["id"] for process in processes if process["type"] == "renderer"]
    arguments = map(str, (throttle.__file__, slowdown, *pages))
    throttling = await asyncio.create_subprocess_exec(sys.executable, "-P", *arguments)
    try:
        yield
    finally:
        throttling.kill()
        await throttling.wait()
        for page in pages:
            os.kill(page, signal.SIGCONT)


async def lessons(browser: Browser, url: str, rounds: int, slowdown: float) -> dict[str, float]:
    """From pressing Review, as soon as it is offered, to the lesson. Play is slowed as well."""
    page = await browser.new_page(viewport={"width": 390, "height": 844})
    page.set_default_timeout(300_000)
    await page.add_init_script(TAUGHT)
    await page.goto(url)
    await page.get_by_text("even offline").wait_for()
    at_full_speed = min([await page.workers[0].evaluate(throttle.SPIN) for _ in range(3)])
    seconds = []
    async with slowed(browser, slowdown):
        for table in LESSON_TABLES * rounds:
            await page.goto(f"{url}#/play?{table}")
            await page.get_by_role("button", name="Ready").wait_for()
            playing = asyncio.create_task(play_round(page))
            seconds.append(await page.evaluate(TIME_LESSON))
            playing.cancel()
        measured = await page.workers[0].evaluate(throttle.SPIN) / at_full_speed
    return {
        "slowdown": round(measured, 1),
        "lesson_s": round(median(seconds), 2),
        "slowest_lesson_s": round(max(seconds), 2),
    }


async def measure(root: Path, folder: Path, args: argparse.Namespace) -> dict[str, float]:
    asked: list[str] = []
    profile = folder / "profile"
    async with async_playwright() as playwright:
        with hosted(root) as url:
            async with await playwright.chromium.launch(executable_path=chromium_path()) as browser:
                taught = await lessons(browser, url, args.rounds, args.slowdown)
        if args.lessons_only:
            return taught
        with hosted(root, asked.append) as url:
            async with opened(playwright, profile) as page:
                await page.goto(url)
                await page.get_by_text("even offline").wait_for()
        # The file server has stopped.
        starts = []
        for _ in range(STARTS):
            async with opened(playwright, profile) as page:
                starts.append(await first_deal_s(page, url))
        async with opened(playwright, profile) as page:
            experts = await against_experts(page, url, args.rounds)
            review = await whole_review_s(page, url, folder)
    return {
        "download_mb": round(gzipped(root, asked) / 1e6, 2),
        "first_deal_s": round(median(starts), 2),
        "slowest_first_deal_s": round(max(starts), 2),
        **experts,
        "review_s": round(review, 1),
        **taught,
    }


def gzipped(root: Path, asked: list[str]) -> int:
    """Every request counts, as if the host compressed its answers and nothing was cached."""
    files = (root / (path + "index.html" * path.endswith("/"))[1:] for path in asked)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="at each table")
    parser.add_argument("--slowdown", type=float, default=4, help="of the CPU, for the lessons")
    parser.add_argument("--lessons-only", action="store_true")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        root = Path(folder, "host")
        build_site(root)
        print(json.dumps(asyncio.run(measure(root, Path(folder), args))))


if __name__ == "__main__":
    main()
