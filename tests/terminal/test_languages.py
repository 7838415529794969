"""The terminal game and the commands in each language, and where the locale is only ASCII."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.dealers import StackedDealer
from tests.support.languages import TRANSLATIONS, english_in
from tests.support.live import live_site, new_table
from tests.support.terminals import terminal_at

RECORD = Path(__file__).parents[1] / "fixtures/record-1.json"


def cabo(*arguments, **variables):
    done = subprocess.run(
        [sys.executable, "-m", "cabo", *map(str, arguments)],
        env=os.environ | variables,
        capture_output=True,
        encoding="utf-8",
    )
    return done.stdout + done.stderr


@pytest.mark.parametrize("language", TRANSLATIONS)
async def test_a_round_has_no_english_and_no_key_is_cut_off(language, tmp_path, monkeypatch):
    monkeypatch.setenv("CABO_LANG", language)
    screens = set()

    async def watch():
        while True:
            screens.add(ann.app.picture.plain)
            await asyncio.sleep(0.02)

    async with live_site(tmp_path, dealer=StackedDealer(2)) as site:
        private, _ = await new_table(site, rules="piggyback", bots=["novice"] * 2)
        async with terminal_at(private) as ann:
            watching = asyncio.create_task(watch())
            for page in ("question_mark", "r"):
                await ann.press(page)
                await ann.shows("↑↓")
                screens.add(ann.text)
                await ann.press("escape")
            await ann.press("enter")
            await ann.play_round(turns=3)
            await ann.shows("★")
            screens.add(ann.text)
            watching.cancel()
    assert english_in(re.sub(r"http\S+", "", " ".join(screens)), language) == set()
    assert [screen for screen in screens if screen.endswith("…")] == []


@pytest.mark.parametrize("language", TRANSLATIONS)
def test_a_replay_has_no_english(language):
    told = cabo("replay", RECORD, CABO_LANG=language)
    assert "Otter" in told and english_in(told, language) == set()


@pytest.mark.parametrize(
    ("language", "arguments", "words"),
    [
        ("en", ["rules", "cambio"], "Red king: −1"),
        ("fr", ["replay", RECORD], "P0 reçoit 5♣ 9♦ A♥ 2♣."),
        ("de", ["play"], "ein Terminal nötig"),
    ],
)
def test_output_is_utf8_even_in_an_ascii_locale(language, arguments, words):
    assert words in cabo(*arguments, CABO_LANG=language, PYTHONIOENCODING="ascii")
