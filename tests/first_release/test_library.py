"""A program written against the first release's library still works."""

import json

import msgspec
import pytest

import cabo
from cabo.cli.serve import USUAL_PORT
from cabo.record.format import parse_record
from cabo.record.replay import summary
from tests.first_release import command_lines, library_calls, surface
from tests.first_release.promises import broken, examples, frozen


def test_a_promise_allows_additions_and_nothing_else():
    promised = {"a": [1, {"b": 2}], "c": "text"}
    assert broken(promised, {"a": [0, 1, {"b": 2, "new": 3}], "c": "text", "new": 4}) == []
    assert broken(promised, {"a": [1, {"b": 2}]}) == ["/c is gone"]
    assert broken(promised, {"a": [1, {"b": 3}], "c": "text"}) == ["/a/1/b was 2, and is 3"]
    assert broken(promised, {"a": [{"b": 2}, 1, 0], "c": "text"})


def test_every_name_signature_field_and_flag_is_still_there():
    now = surface.describe()
    # The command falls back on this itself, so that $PORT can come first.
    now["cabo serve"]["--port"]["default"] = str(USUAL_PORT)
    assert broken(frozen("surface"), now) == []


def test_errors_keep_their_classes_and_their_english(monkeypatch):
    monkeypatch.setenv("CABO_LANG", "de")
    promised = frozen("errors")
    del promised['{"format": "cabo-rules/2"}']  # No longer a format of the future.
    assert broken(promised, library_calls.errors()) == []


def test_refusals_keep_their_english():
    cases = frozen("refusals")
    assert [library_calls.refusal(*case) for case in cases.values()] == list(cases)


@pytest.mark.parametrize(("page", "printed"), [("library", "won by"), ("rl", " with ")])
def test_the_manuals_examples_run(page, printed, tmp_path, monkeypatch, capsys):
    command_lines.furnish(tmp_path)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    names = {}
    for code in examples(page):
        exec(code, names)
    assert printed in capsys.readouterr().out


@pytest.mark.parametrize("name", frozen("games"))
def test_its_records_replay_alike(name, tmp_path):
    game = frozen("games")[name]
    (tmp_path / "game.json").write_text(json.dumps(game["record"]))
    record = cabo.read_record(tmp_path / "game.json")
    assert record == game["record"]
    assert broken(game["summary"], summary(parse_record(record))) == []


@pytest.mark.parametrize("name", library_calls.PRESETS)
def test_its_rules_files_and_presets_mean_the_same(name, tmp_path):
    game = frozen("games")[name]
    (tmp_path / "ours.toml").write_text(game["rules file"])
    for rules in (cabo.load_rules(tmp_path / "ours.toml"), cabo.make_rules(name)):
        assert msgspec.to_builtins(rules) == game["rules"]
