"""Every name here is promised for good: add with care, and never remove."""

import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

import cabo
import cabo.client
import cabo.rl
from cabo.cli import app

DOCS = Path(__file__).parents[2] / "docs"
EXPORTS = {
    cabo: "Action Board Bot Casual Event Expert HandsError IllegalAction Novice Offer Outcome "
    "Position RecordError Round Rules RulesError ScorePad Sheet Steady View __version__ "
    "finish_round from_record load_rules make_rules next_starter read_record sample_round "
    "score_hands score_sheet suggest to_record unseen_cards write_record",
    cabo.client: "BotError Client Reconnecting TableError commands join messages run_bot",
    cabo.rl: "AgainstBots PolicyBot env",
}
MEMBERS = {
    cabo.Round: "actions actor apply board copy deal events hands legal_actions outcome over "
    "players recall refusal rules totals view",
    cabo.Bot: "calls_after_move match_scores matches move opening_choice points random recall snap",
    cabo.Action: "at do seat",
    cabo.Event: "at cards emptied kind power seat",
    cabo.View: "board held legal_actions offers rules seat",
    cabo.Offer: "actions do picks several",
    cabo.Outcome: "called_on caller emptied hands points reason totals winners",
    cabo.Sheet: "points scores winners",
    cabo.ScorePad: "outcomes sheet starter",
    cabo.Board: "actor caller chain choosing cut_short debts deck hands holder last_turns looked "
    "may_call missed next_seat open phase pile powers taken top",
    cabo.client.Client: "behind leave member seat_link send view",
}


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize("module", EXPORTS, ids=lambda module: module.__name__)
def test_the_exports_are_these_and_are_documented(module):
    assert sorted(module.__all__) == EXPORTS[module].split()
    manual = (DOCS / "library.md").read_text("utf-8") + (DOCS / "rl.md").read_text("utf-8")
    for name in module.__all__:
        assert getattr(module, name)
        assert name in manual or name == "__version__"


@pytest.mark.parametrize("kind", MEMBERS, ids=lambda kind: kind.__name__)
def test_the_public_members_are_these(kind):
    assert [name for name in dir(kind) if name[0] != "_"] == MEMBERS[kind].split()


def test_the_package_is_marked_as_typed():
    assert (files("cabo") / "py.typed").is_file()


def test_importing_cabo_loads_no_server_or_terminal_code():
    loaded = set(python("import sys, cabo; print(*sys.modules)").stdout.split())
    assert "cabo.engine.round" in loaded
    ours = ("server", "table", "store", "protocol", "client", "terminal", "cli", "rl")
    theirs = ("aiohttp", "asyncio", "sqlite3", "textual", "rich", "typer", "numpy", "pettingzoo")
    assert not loaded & {*theirs, *(f"cabo.{name}" for name in ours)}


@pytest.mark.parametrize(
    ("package", "code", "extra"),
    [
        ("pettingzoo", "import cabo.rl", "rl"),
        ("textual", "from cabo.cli import app; app(['play'])", "terminal"),
        ("textual", "from cabo.cli import app; app(['join', '127.0.0.1/t/ABC'])", "terminal"),
    ],
)
def test_a_missing_extra_is_named(package, code, extra):
    done = python(f"import sys; sys.modules[{package!r}] = None; {code}")
    assert done.returncode == 1
    assert f"cabo[{extra}]" in done.stderr


@pytest.mark.parametrize("command", ["", *get_command(app).commands])
def test_every_commands_help_has_an_example(command):
    shown = CliRunner().invoke(app, [*command.split(), "--help"], env={"TERM": "dumb"})
    assert f"Example: cabo {command}" in shown.output
