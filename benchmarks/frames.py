"""Times the page's frames through six-seat rounds, on a phone's screen with the CPU slowed."""

import argparse
import asyncio
import json
import re
from itertools import pairwise
from pathlib import Path
from statistics import quantiles
from tempfile import TemporaryDirectory

from playwright.async_api import Page, async_playwright

from benchmarks.chromium import chromium_path
from benchmarks.harness import Server

LIMIT_MS = 20
TURNS_BEFORE_CALLING = 3
AFTER_THE_VERDICT_S = 3

RECORD = """() => {
  window.frameTimes = [];
  const note = (time) => {
    frameTimes.push(time);
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
# From within the page, since Playwright's own search for a button would be timed with the frames.
PRESS = """(names) => {
  if (document.querySelector(".verdict")) return null;
  const button = [...document.querySelectorAll(".controls [aria-disabled=false]")].find(
    (each) => new RegExp(names).test(each.textContent),
  );
  button?.click();
  return button?.textContent ?? "";
}"""


async def play_round(page: Page) -> None:
    """Draws and discards, never passes, and calls after a few turns if no bot has."""
    turns = 0
    while True:
        calling = "Call Cabo|Yes, call|" if turns >= TURNS_BEFORE_CALLING else ""
        names = f"^({calling}Ready|Draw|Discard|Skip the power)"
        pressed = await page.evaluate(PRESS, names)
        if pressed is None:
            return await asyncio.sleep(AFTER_THE_VERDICT_S)
        turns += pressed == "Draw"
        await asyncio.sleep(0.6)


async def time_frames(url: str, args: argparse.Namespace) -> list[float]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path())
        page = await browser.new_page(
            viewport={"width": 390, "height": 844},
            device_scale_factor=args.scale,
            is_mobile=True,
            has_touch=True,
        )
        devtools = await page.context.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": args.slowdown})
        await page.goto(f"{url}/play?bots=5")
        await page.wait_for_url(re.compile("/t/"))
        # The first tap turns the sound on, as it does for a player.
        await page.locator(".middle").tap()
        await page.evaluate(RECORD)
        for played in range(args.rounds):
            if played:
                await page.get_by_role("button", name="Play again").tap()
                await page.locator(".verdict").wait_for(state="detached")
            await play_round(page)
        times: list[float] = await page.evaluate("frameTimes")
    return [after - before for before, after in pairwise(times)]


async def measure(db: Path, args: argparse.Namespace) -> dict[str, object]:
    async with Server(str(db)) as server:
        frames = await time_frames(server.url, args)
    cuts = quantiles(frames, n=100)
    return {
        "frames": len(frames),
        "under_20_ms": round(sum(frame < LIMIT_MS for frame in frames) / len(frames), 4),
        "p95_ms": round(cuts[94], 1),
        "p99_ms": round(cuts[98], 1),
        "longest_ms": round(max(frames), 1),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--slowdown", type=float, default=4)
    parser.add_argument("--scale", type=float, default=2, help="screen pixels to a CSS pixel")
    args = parser.parse_args()
    with TemporaryDirectory() as folder:
        print(json.dumps(asyncio.run(measure(Path(folder, "frames.sqlite3"), args))))


if __name__ == "__main__":
    main()
