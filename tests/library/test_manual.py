"""The manual's examples, run as a reader would: in order, in an empty folder."""

import asyncio
import shlex
import subprocess
import sys

import pytest

from cabo.bots.kit.arena import play_deals
from cabo.client import join
from cabo.engine.rules import PRESETS
from tests.support.live import examples, live_site, new_table, read_until, thrifty_source


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "thrifty.py").write_text(thrifty_source())
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    return tmp_path


def run_examples(page):
    names = {}
    for code in examples(page):
        exec(compile(code, page, "exec"), names)
    return names


async def test_the_library_examples_run(folder, capsys):
    play_for_an_hour = run_examples("library.md")["play_for_an_hour"]
    assert "won by" in capsys.readouterr().out
    async with live_site(folder) as site:
        private, link = await new_table(site)
        async with join(private, "Ann") as host:
            playing = asyncio.create_task(play_for_an_hour(link))
            heard = await read_until(host, lambda: host.seq >= 4)
            assert heard[-1].notices[0].text == "Good luck!"
            await asyncio.sleep(0.1)
            playing.cancel()
            await read_until(host, lambda: len(host.table.members) == 1)


def test_the_bot_writers_examples_run_and_print_what_is_shown(capsys):
    run_examples("writing-bots.md")
    assert [capsys.readouterr().out] == examples("writing-bots.md", "text")


def test_the_learning_example_runs(capsys):
    run_examples("rl.md")
    assert " with " in capsys.readouterr().out.splitlines()[-1]


def test_the_arena_runs_the_manuals_bot(folder):
    [command] = examples("library.md", "sh")
    done = subprocess.run([sys.executable, "-m", *shlex.split(command)], capture_output=True)
    assert done.returncode == 0, done.stderr
    assert b"thrifty:Thrifty" in done.stdout


@pytest.mark.parametrize("rules", ["cambio", "numbers"])
def test_the_manuals_bot_hands_over_cards_and_does_without_snaps(rules, folder):
    results = list(play_deals(["thrifty:Thrifty", "novice"], PRESETS[rules], 10, 0, workers=1))
    assert [result.fault for result in results] == [None] * 10
