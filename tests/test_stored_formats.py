"""What users stored with any release still opens. Fixtures are added, and never edited."""

import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from cabo.record.files import load_rules, read_record
from cabo.record.format import parse_record
from cabo.record.replay import summary
from cabo.table import views
from cabo.table.log.entries import UnreadableLog, decode_entry
from cabo.table.members.seating import holder_of, place_of
from cabo.table.table import Table
from tests.support.seasons import standings_of
from tests.support.sockets import site

FIXTURES = Path(__file__).with_name("fixtures")


def test_a_record_of_format_1():
    record = read_record(FIXTURES / "record-1.json")
    assert summary(record)["scores"] == [17, 29, 0]
    assert record.rounds[0].notes[-1].late == [1] and record.rounds[0].notes[4].by == "timeout"


def test_a_rules_file_of_format_1():
    rules = load_rules(FIXTURES / "rules-1.toml")
    assert (rules.jokers, rules.lock_caller, rules.points_limit) == (2, True, 50)
    assert rules.values["king_of_diamonds"] == -1 and rules.powers["queen"] == "look_two_swap"


async def test_a_database_of_schema_1_with_every_kind_of_entry(tmp_path):
    with closing(sqlite3.connect(tmp_path / "db")) as db:
        db.executescript((FIXTURES / "sqlite-1.sql").read_text())
    async with site(tmp_path / "db", keep_days=1e6) as server:
        _, welcome = await server.sit({"code": "BCDFGH", "token": "fixture"})
        _, finished = await server.call("/api/rounds/67a9c3787c65c1e582e2e662")
    assert welcome["you"]["held"] == "KD" and welcome["chat"][0]["text"] == "Hello"
    assert welcome["table"]["sheet"]["scores"] == [[17, 29, 0]]
    assert parse_record(finished["record"]) == read_record(FIXTURES / "record-1.json")


def test_a_log_of_format_1_with_a_rename_a_recovered_seat_and_an_idle_pause():
    rows = enumerate((FIXTURES / "log-1-seats.jsonl").read_bytes().splitlines(), 1)
    table = Table.load("TABLE", rows, 0)
    assert table.last.names == ["P0", "Bo", "P2"] and table.members[1].wins == 1
    assert [farewell.by for farewell in table.access.retired.values()] == ["P0"]
    assert table.idle and table.members[2].benched and table.access.requests_for(2)[0].pin == "1234"


def test_a_log_of_format_1_with_chosen_looks_and_a_call_made_ahead():
    rows = enumerate((FIXTURES / "log-1-house-rules.jsonl").read_bytes().splitlines(), 1)
    table = Table.load("TABLE", rows, 0)
    you = views.you(table, table.members[0], views.board(table), 0)
    assert you.held == "3S" and you.calling and table.live.known_to(0) == [(0, 0), (0, 3)]


def test_a_log_of_format_1_with_portraits_and_a_speed():
    rows = enumerate((FIXTURES / "log-1-portraits.jsonl").read_bytes().splitlines(), 1)
    table = views.table_view(Table.load("TABLE", rows, 0))
    portraits = [(member.animal, member.colour) for member in table.members[1:]]
    assert portraits == [("pig", "teal"), ("otter", "lime")] and table.options.speed == "quick"


def test_a_log_from_a_newer_cabo_is_refused():
    text = (FIXTURES / "sqlite-1.sql").read_text()
    checkpoint = text.partition("CAST('")[2].partition("' AS BLOB")[0]
    assert decode_entry(checkpoint.encode()).format == 1
    with pytest.raises(UnreadableLog, match="format is 3"):
        decode_entry(checkpoint.replace('"format":1', '"format":3').encode())


def folded(name):
    """The table at the end of a fixture's log, and each player's rounds and wins."""
    rows = list(enumerate((FIXTURES / name).read_bytes().splitlines(), 1))
    night = SimpleNamespace(rows=lambda: rows, table=Table.load("TABLE", rows, 0))
    return night.table, {p.name: (p.rounds, p.wins) for p in standings_of(night).players}


def test_a_log_of_format_1_keeps_the_figures_that_it_joined_by_name():
    table, figures = folded("log-1-leavers.jsonl")
    assert figures == {"p1": (2, 2), "P0": (3, 1), "P2": (3, 0)}
    assert holder_of(table, "token 56").name == "P2" and not holder_of(table, "token of P0")
    assert table.founder == table.host == 2


def test_a_log_of_format_2_with_keys_a_waiting_room_and_a_seat_taken_back():
    table, figures = folded("log-2-keys.jsonl")
    assert {name: rounds for name, (rounds, _) in figures.items()} == {"P0": 1, "P1": 1, "P2": 1}
    states = {key: place_of(table, f"key of {key}").state for key in ("P0", "P1", "P2", "Di")}
    assert states == {"P0": "held", "P1": "held", "P2": "removed", "Di": "held"}
    assert not place_of(table, "new key") and not table.waiting_room
