"""`cabo review` shares its decisions out among worker processes."""

import json
import os
from contextlib import contextmanager

import msgspec
import pytest
from typer.testing import CliRunner

from cabo.cli import app, review
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import evaluate
from cabo.cores import worker_pool
from tests.support.records import dealt

MOVES = "0 call, 1 draw, 1 discard, reveal"


@pytest.fixture
def record(monkeypatch):
    monkeypatch.setattr(review, "_FEW_ACTIONS", 0)
    first = dealt("2S 3S 6S KS | 5S 5D 8C 10H", "4H", MOVES)
    first.rounds += dealt("AS 2D AH 2H | 5S 5D 8C 10H", "3H", MOVES).rounds
    return first


def reviewed(record, folder):
    (folder / "game.json").write_bytes(msgspec.json.encode(record))
    return CliRunner().invoke(app, ["review", str(folder / "game.json"), "--json"])


def test_workers_give_the_chances_that_one_process_would(record, tmp_path, monkeypatch):
    monkeypatch.setattr(review, "usable_cores", lambda: 2)
    listed = json.loads(reviewed(record, tmp_path).stdout)["decisions"]
    assert [(each["round"], each["action"], each["best_win_chance"]) for each in listed] == [
        (index, each.action, pytest.approx(evaluate(each).best_win_chance, abs=0.001))
        for index in range(2)
        for each in decisions(record, index)
        if each.played
    ]


def test_a_worker_that_dies_ends_the_review_in_plain_words(record, tmp_path, monkeypatch):
    @contextmanager
    def doomed_pool(_):
        with worker_pool(1) as pool:
            pool.submit(os._exit, 1)
            yield pool

    monkeypatch.setattr(review, "worker_pool", doomed_pool)
    result = reviewed(record, tmp_path)
    assert result.exit_code == 1
    assert "one of its processes was ended" in result.stderr
