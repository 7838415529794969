"""Records, rules files and tables that the releases themselves wrote still open."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import msgspec
import pytest

import cabo
from cabo.record.format import parse_record
from cabo.record.replay import summary
from tests.releases.manuals import assert_includes
from tests.support.sockets import answer, site

FIXTURES = Path(__file__).parents[1] / "fixtures"
GAMES = json.loads((FIXTURES / "first-release-games.json").read_bytes())
TABLES = json.loads((FIXTURES / "first-release-tables.json").read_bytes())


@pytest.mark.parametrize("name", GAMES)
def test_a_record_replays_to_the_same_end(name, tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(GAMES[name]["record"]))
    record = cabo.read_record(tmp_path / "game.json")
    assert_includes(record, GAMES[name]["record"])
    assert_includes(summary(parse_record(record)), GAMES[name]["summary"])


def test_a_setting_that_a_record_leaves_out_has_its_default_and_not_the_presets():
    [played] = cabo.from_record(cabo.read_record(FIXTURES / "record-1-omitted-settings.json"))
    assert played.rules == cabo.make_rules("dutch", layout="grid", call_when="instead")
    assert played.over


@pytest.mark.parametrize("name", ["classic", "piggyback", "cambio", "tamalou", "numbers"])
def test_a_rules_file_and_its_preset_mean_the_same(name, tmp_path):
    (tmp_path / "ours.toml").write_text(GAMES[name]["rules file"], "utf-8")
    rules = cabo.load_rules(tmp_path / "ours.toml")
    assert rules == cabo.make_rules(name) == msgspec.convert(GAMES[name]["rules"], cabo.Rules)


@pytest.mark.parametrize("name", TABLES)
async def test_a_table_opens_and_plays_on(name, tmp_path):
    stored = TABLES[name]
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript((FIXTURES / "first-release-tables.sql").read_text("utf-8"))
    async with site(tmp_path / "db", keep_days=1e6) as server:
        socket, welcome = await server.sit(stored["ticket"])
        assert_includes(welcome["table"], stored["table"])
        assert not welcome["table"]["options"]["auto_hold"]
        assert welcome["you"].get("look", {}).get("faces") == stored["faces"]
        stage, prompt = stored["table"]["stage"], welcome["pace"]["prompt"]
        command = "start" if stage == "lobby" else "ready"
        update = await answer(socket, type=command, id="1", prompt=prompt)
        assert update["table"]["stage"] != stage
