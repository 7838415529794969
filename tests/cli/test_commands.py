"""`cabo replay`, `cabo rules` and `cabo serve`, as people run them."""

import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from typer.testing import CliRunner

from cabo.cli import app
from cabo.engine.rules import PRESETS
from cabo.record.files import load_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"
CASES = {case["name"]: case for case in json.loads((FIXTURES / "rule-cases.json").read_text())}
SOUND = CASES["classic: a sound call wins"]


def cabo(*args):
    return CliRunner().invoke(app, [str(arg) for arg in args], catch_exceptions=False)


@pytest.fixture
def write(tmp_path):
    def write(content, name="file"):
        text = content if isinstance(content, str | bytes) else json.dumps(content)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return write


def test_replay_reads_every_file_and_fails_if_any_does(write):
    illegal = write(CASES["classic: no draw while a power waits"]["record"], "a")
    result = cabo("replay", "--json", illegal, write("{", "b"), write(SOUND["record"], "c"))
    first, second, third = map(json.loads, result.stdout.splitlines())
    assert result.exit_code == 1
    assert first == {"error": "A power is waiting to be used or skipped.", "round": 0, "action": 2}
    assert list(second) == ["error"]
    assert third == {**SOUND["expect"], "scores": [4, 32]}


@pytest.mark.parametrize("name", [name for name in CASES if "rounds" in CASES[name]["expect"]])
def test_replay_tells_every_legal_case(write, name):
    result = cabo("replay", write(CASES[name]["record"]))
    assert result.exit_code == 0 and "P0 is dealt" in result.stdout and "{" not in result.stdout


def test_replay_tells_why_the_winner_won_and_keeps_names_as_text(write):
    result = cabo("replay", write({**SOUND["record"], "players": ["\x1b[2J[red]{A}", "Bo"]}))
    assert "[2J[red]{A} called, and is lowest. [2J[red]{A} wins with 4." in result.stdout
    assert "\x1b" not in result.stdout


def changed_round(**changes):
    return {**SOUND["record"], "rounds": [{**SOUND["record"]["rounds"][0], **changes}]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not JSON"),
        ("[" * 100_000, "not JSON"),
        (b"\xff\xfe\xfa", "not JSON"),
        ("[]", "not a cabo/1 record"),
        (" " * (10 * 2**20 + 1), "10 MiB"),
        ({"format": "cabo/2", "seats": 3}, "newer Cabo"),
        ({**SOUND["record"], "rules": "clasic"}, "Did you mean 'classic'"),
        ({**SOUND["record"], "players": ["A"]}, "2 to 16"),
        ({**SOUND["record"], "players": ["A", "B", "C"]}, "2 hands for 3 players"),
        (changed_round(deck=["AS"]), "AS is used 2 times"),
        (changed_round(deck=["1X"]), "'1X' is not a card"),
        (changed_round(actions=[{"do": "\ud800"}]), "not a cabo/1 record"),
        ({**SOUND["record"], "rule": "piggyback"}, "`rules`"),
        (changed_round(first=2), "first player"),
        (changed_round(actions=[{"seat": 0, "do": "fly"}]), "fly"),
        (changed_round(actions=[{"seat": 10**30, "do": "draw"}]), "seat"),
        (changed_round(actions=[{"seat": 0, "do": "snap", "at": [[0, -1]]}]), "no such place"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_a_bad_record_gets_one_clear_line(write, content, cause):
    result = cabo("replay", write(content))
    assert result.exit_code == 1 and cause in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_record_saved_by_windows_reads_like_a_clean_one(write, encoding):
    text = json.dumps(SOUND["record"], indent=1).replace("\n", "\r\n").replace('"KH"', '" kh"')
    result = cabo(
        "replay",
        "--json",
        write(text.replace("cl", "Cl").replace("draw", "Draw ").encode(encoding)),
    )
    assert json.loads(result.stdout)["rounds"] == SOUND["expect"]["rounds"]


@pytest.mark.parametrize("preset", PRESETS)
def test_a_printed_rules_file_reads_back_the_same(write, preset):
    file = write(cabo("rules", preset.upper(), "--toml").stdout, "ours.toml")
    assert load_rules(file) == PRESETS[preset]
    assert cabo("rules", file).stdout == cabo("rules", preset).stdout


def test_editing_the_red_king_in_a_printed_file_changes_both(write):
    text = cabo("rules", "--toml").stdout.replace("red_king = 0", "red_king = -1")
    assert load_rules(write(text, "ours.toml")).values["king_of_diamonds"] == -1


def test_the_prose_follows_a_rules_file(write):
    text = '\ufeffbase = "Classic"\r\njokers = 2\r\nlock_caller = true\r\n'
    text += "[values]\r\nred_king = -1\r\n"
    told = " ".join(cabo("rules", write(text, "ours.toml")).stdout.split())
    assert "two jokers" in told and "Red king: −1" in told and "cards are locked" in told
    assert "locked" not in cabo("rules").stdout


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("lock_caler = true", "Did you mean 'lock_caller'"),
        ("", "no settings"),
        ("[values]\njoker = -2", "no effect with no jokers"),
        ('snapping = "off"\nempty_hand = "end"', "empty_hand has no effect"),
        ('snapping = "off"\npenalty_cards = 0', "penalty_cards has no effect"),
        ("jokers = " + "9" * 5000, "not valid TOML"),
        ("jokers = 0x" + "9" * 5000, "jokers must be"),
        ("jokers = ", "Line 1"),
        ("[values]\njokers = 2", "move it above"),
        ('format = "cabo-rules/3"', "newer Cabo"),
        ("#" * 70_000, "64 KiB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_rules_file_names_the_cause(write, content, cause):
    result = cabo("rules", write(content, "ours.toml"))
    assert result.exit_code == 1 and cause in result.stderr


def run(*args, **how):
    return subprocess.Popen(
        [sys.executable, "-m", "cabo", *map(str, args)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        **how,
    )


def test_a_bare_cabo_serves_on_loopback_from_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    with run("--port", 0) as server:
        try:
            url = server.stdout.readline().split()[-1]
            assert url.startswith("http://127.0.0.1:")
            with urlopen(f"{url}/api/site") as response:
                assert json.load(response)["protocol"] == 1
        finally:
            server.terminate()
        assert server.wait(30) == 0
    assert list(tmp_path.rglob("tables.sqlite3"))


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        _, error = run("serve", "--port", port, "--db", tmp_path / "db").communicate(timeout=60)
    assert f"Port {port} is already in use" in error and "Traceback" not in error


@pytest.mark.parametrize("db", ["file/db", "file"], ids=["unwritable", "not a database"])
def test_a_database_that_cant_be_used_is_named_and_left_alone(tmp_path, write, db):
    file = write("my notes, " * 100)
    _, error = run("serve", "--port", 0, "--db", tmp_path / db).communicate(timeout=60)
    assert f"Can’t open the database {tmp_path / db}" in error and "Traceback" not in error
    assert file.read_text() == "my notes, " * 100
