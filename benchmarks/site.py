"""The static site in Chromium: what it downloads, how soon it deals, and how long it thinks."""

import argparse
import asyncio
import gzip
import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import monotonic

from playwright.async_api import Page, Playwright, async_playwright

from benchmarks.chromium import chromium_path
from benchmarks.frames import play_round
from benchmarks.static_host import build_site, hosted

STARTS = 5
TABLES = ("rules=classic&bots=1", "rules=classic&bots=3", "rules=piggyback&bots=3")
# Otherwise "Play now" opens a lesson.
TAUGHT = 'if (location.host) localStorage["cabo/1/taught"] = "true"'
WATCH = """
  window.longestTask = 0;
  new PerformanceObserver((tasks) => {
    longestTask = Math.max(longestTask, ...tasks.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
"""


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
    for table in TABLES * rounds:
        await page.goto(f"{url}#/play?level=expert&{table}")
        await page.get_by_role("button", name="Ready").wait_for()
        await play_round(page)
    moves: list[float] = await page.evaluate(
        "performance.getEntriesByName('expert').map(({ duration }) => duration / 1000)"
    )
    started = monotonic()
    await page.get_by_role("button", name="Review").click()
    await page.wait_for_function("() => document.querySelector('.remark progress')?.value > 0")
    first_verdict = monotonic() - started
    await page.locator(".remark progress").wait_for(state="detached")
    return {
        "expert_moves": len(moves),
        "expert_median_s": round(median(moves), 2),
        "expert_p95_s": round(quantiles(moves, n=20)[-1], 2),
        "expert_longest_s": round(max(moves), 2),
        "first_verdict_s": round(first_verdict, 1),
        "review_s": round(monotonic() - started, 1),
        "longest_task_ms": round(await page.evaluate("longestTask")),
    }


async def measure(root: Path, profile: Path, rounds: int) -> dict[str, float]:
    asked: list[str] = []
    async with async_playwright() as playwright:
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
            played = await against_experts(page, url, rounds)
    return {
        "download_mb": round(gzipped(root, asked) / 1e6, 2),
        "first_deal_s": round(median(starts), 2),
        "slowest_first_deal_s": round(max(starts), 2),
        **played,
    }


def gzipped(root: Path, asked: list[str]) -> int:
    """Every request counts, as if the host compressed its answers and nothing was cached."""
    files = (root / (path + "index.html" * path.endswith("/"))[1:] for path in asked)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files if file.is_file())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3, help="at each of three tables")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        root = Path(folder, "host")
        build_site(root)
        print(json.dumps(asyncio.run(measure(root, Path(folder, "profile"), args.rounds))))


if __name__ == "__main__":
    main()
