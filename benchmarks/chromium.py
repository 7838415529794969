"""Which Chromium the benchmarks and the browser tests drive."""

import shutil

# scripts/common.sh installs one unless it finds one of these.
NAMES = ("chromium", "chromium-browser", "google-chrome")


def chromium_path() -> str | None:
    """None leaves Playwright to use its own."""
    return next(filter(None, map(shutil.which, NAMES)), None)
