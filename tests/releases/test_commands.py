"""The command lines in the released manuals still run, and print the same fields for programs."""

import json

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import cabo
from cabo.cli import app
from tests.releases.manuals import RECORD, REPLAYED, assert_has, assert_includes

pytestmark = pytest.mark.usefixtures("folder")

COMMANDS = get_command(app).commands
SERVE_FLAGS = (
    "host port lan share share-via share-port open db rules keep-days keep-named-days limit-scale "
    "public-url trusted-proxy metrics log-level"
)


def run(line, status=0):
    done = CliRunner().invoke(app, line.split(), catch_exceptions=False)
    assert done.exit_code == status, done.output
    return done.stdout


@pytest.mark.parametrize(
    "line",
    [
        "--version",
        "rules",
        "rules dutch",
        "rules ours.toml",
        "replay game.json",
        "arena novice casual --rules tamalou --deals 1 --matches --save lost",
    ],
)
def test_a_command_for_people_prints_something(line):
    assert run(line).strip()


@pytest.mark.parametrize(
    "line",
    [
        "play --rules cambio --bots 5 --level steady --name Ann",
        "join http://127.0.0.1:8000/t/CODE --name Ann --bot thrifty:Thrifty",
        "serve --no-open --rules a.toml --rules b.toml --trusted-proxy 127.0.0.1 --port 8001",
    ],
)
def test_a_command_that_never_ends_is_understood(line):
    name, *args = line.split()
    assert COMMANDS[name].make_context(name, args).args == []


def test_serve_keeps_its_flags_and_their_variables():
    variables = {each.opts[0]: each.envvar for each in COMMANDS["serve"].params}
    for flag in SERVE_FLAGS.split():
        assert variables[f"--{flag}"] == f"CABO_{flag.upper().replace('-', '_')}"


def test_rules_writes_a_file_that_can_be_read(folder):
    (folder / "ours.toml").write_text(run("rules cambio --toml"), "utf-8")
    assert cabo.load_rules("ours.toml") == cabo.make_rules("cambio")


def test_replay_json():
    replayed, missing = run("replay --json game.json missing.json", status=1).splitlines()
    assert_includes(json.loads(replayed), REPLAYED)
    assert_has(json.loads(missing), "error")


def test_review(folder):
    one_move = RECORD["rounds"][0] | {"actions": RECORD["rounds"][0]["actions"][:1]}
    (folder / "game.json").write_text(json.dumps(RECORD | {"rounds": [one_move]}))
    assert run("review game.json --seat 0").strip()
    review = json.loads(run("review game.json --json"))
    assert_has(review, "decisions missed_snaps")
    assert_has(review["decisions"][0], "round action seat win_chance best best_win_chance verdict")


def test_arena_json():
    report = json.loads(run("arena thrifty:Thrifty novice novice --seed 7 --json --deals 1"))
    assert_includes(report, {"deals": 1, "rounds": 3, "capped": 0, "fault": None})
    fields = "bot win_share interval median_ms calls calls_won snaps_right snaps_wrong mean_total"
    assert_has(report["bots"][0], fields)
