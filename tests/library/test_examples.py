"""The search bot in examples/ and a policy, in the arena and at a live table."""

import ast
import asyncio
import sys
from pathlib import Path
from random import Random

import pytest

import cabo
from cabo.bots.kit.arena import load_bot, play_round
from cabo.client import commands, join, run_bot
from cabo.engine.rules import PRESETS
from cabo.rl import PolicyBot
from tests.client.test_program import watched_table
from tests.support.live import read_until

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def searcher(monkeypatch):
    """With fewer samples, to be quick."""
    monkeypatch.syspath_prepend(EXAMPLES)
    kind = load_bot("searcher:Searcher")
    monkeypatch.setattr("searcher.SAMPLES", 3)
    return kind


def test_it_is_short_and_uses_the_public_api_alone():
    source = (EXAMPLES / "searcher.py").read_text("utf-8")
    assert len(source.splitlines()) < 100
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Import(names):
                assert {each.name for each in names} <= {"cabo", *sys.stdlib_module_names}
            case ast.ImportFrom("cabo", names):
                assert {each.name for each in names} <= set(cabo.__all__)
            case ast.ImportFrom(module):
                assert module in sys.stdlib_module_names
            case ast.Attribute(ast.Name("cabo"), name):
                assert name in cabo.__all__
            case ast.Attribute(_, name):
                assert not name.startswith("_")


@pytest.mark.parametrize("rules", PRESETS)
def test_it_beats_a_bot_that_throws_away_every_card(rules, searcher):
    bots = ["searcher:Searcher", "tests.bots.guests:Stubborn"]
    totals = [play_round(bots, PRESETS[rules], Random(seed)).outcome.totals for seed in (1, 2)]
    assert sum(own - rival for own, rival in totals) < -10


async def test_it_plays_a_live_match_with_its_scores_and_a_seed(searcher, tmp_path):
    given = []

    class Watched(searcher):
        def __init__(self):
            given.append((self.match_scores, self.random.random()))

    async with (
        watched_table(tmp_path, rules="dutch") as (_, host, link),
        join(link, "Robo", role="program") as client,
    ):
        playing = asyncio.create_task(run_bot(client, Watched, tempo=0.01, seed=3))
        await host.send(commands.Start, host.pace.prompt)
        for done in (lambda: host.table.review, lambda: len(given) == 2):
            await read_until(host, lambda done=done: done() or playing.done())
        assert not playing.done(), playing.exception()
        playing.cancel()
        assert [scores for scores, _ in given] == [[0, 0], host.table.sheet.scores[0]]
    seeds = Random(3)
    assert [roll for _, roll in given] == [Random(seeds.getrandbits(64)).random() for _ in given]


async def test_a_policy_plays_a_round_at_a_live_table(tmp_path):
    rows = []

    class Saver(PolicyBot):
        actions = "moves"

        def act(self, observation, mask):
            rows.append(observation)
            return 0

    async with (
        watched_table(tmp_path) as (_, host, link),
        join(link, "Robo", role="program") as client,
    ):
        playing = asyncio.create_task(run_bot(client, Saver, tempo=0.01, seed=3))
        await host.send(commands.Start, host.pace.prompt)
        await read_until(host, lambda: host.table.review or playing.done())
        assert not playing.done(), playing.exception()
        playing.cancel()
    assert rows
