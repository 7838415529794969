import json

import msgspec
import pytest
from typer.testing import CliRunner

from cabo.cli import app
from tests.support.records import dealt

MOVES = "0 call, 1 draw, 1 discard, reveal"


@pytest.fixture
def game(tmp_path):
    """Ann calls on 19 and more, and then lets a 6 go by."""
    path = tmp_path / "game.json"
    path.write_bytes(msgspec.json.encode(dealt("2S 3S 6S KS | 5S 5D 8C 10H", "6H", MOVES)))
    return path


def run(*args):
    return CliRunner().invoke(app, ["review", *map(str, args)])


def test_json_lists_each_decision_and_is_repeatable(game):
    printed = run(game, "--json").stdout
    listing = json.loads(printed)
    assert [(each["action"], each["seat"]) for each in listing["decisions"]] == [
        (0, 0),
        (1, 1),
        (2, 1),
    ]
    call = listing["decisions"][0]
    assert call.pop("best_win_chance") > 0.3
    assert call.pop("best") in ({"seat": 0, "do": "draw"}, {"seat": 0, "do": "take"})
    assert call.pop("reason") == "early_call"
    assert call == {"round": 0, "action": 0, "seat": 0, "win_chance": 0, "verdict": "blunder"}
    assert [each["best"] for each in listing["missed_snaps"]] == [
        {"seat": 0, "do": "snap", "at": [[0, 2]]}
    ]
    assert run(game, "--json").stdout == printed


def test_one_seat_is_told_in_words(game):
    printed = " ".join(run(game, "--seat", 0).stdout.split())
    assert printed.index("Too soon to call (blunder): You called") < printed.index("Ann: ")
    assert "Bo:" not in printed
    assert "add up to 100%" in printed


def test_a_seat_that_is_not_there_is_refused(game):
    result = run(game, "--seat", 2, "--json")
    assert result.exit_code == 1
    assert "seats go from 0 to 1" in json.loads(result.stdout)["error"]


def test_an_illegal_action_is_named(game):
    game.write_text(game.read_text().replace('"discard"', '"draw"'))
    result = run(game, "--json")
    assert result.exit_code == 1
    assert json.loads(result.stdout)["action"] == 2
    assert "round 0, action 2" in result.stderr


def test_the_report_follows_the_language_and_the_json_does_not(game, monkeypatch):
    monkeypatch.setenv("CABO_LANG", "de")
    printed = " ".join(run(game, "--seat", 0).stdout.split())
    assert printed.startswith("Runde 1. ")
    assert "Zu früh für Cabo (Patzer): Du hast mit 2 unbekannten Karten Cabo gerufen" in printed
    refused = run(game, "--seat", 2, "--json")
    assert "Es gibt keinen Platz 2" in refused.stderr
    assert json.loads(refused.stdout)["error"].startswith("There is no seat 2")
