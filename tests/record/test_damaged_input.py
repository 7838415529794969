"""Damaged rules and records are read, or refused in one short line. Nothing else is raised."""

import json
from contextlib import contextmanager
from pathlib import Path
from random import Random

import pytest

import cabo
from cabo.record.files import decode_record, rules_toml
from cabo.record.replay import summary

FIXTURES = Path(__file__).parents[1] / "fixtures"
WORDS = ["", "none", "base", "king", "-1", "²", "\ud800", "\x1b[2J\x7f", "x" * 5000]
ODD = [*WORDS, None, True, -1, 17, 2**63, 10**30, 1.0, float("nan"), [], {}, [[0, 2**63]]]
TYPED = [*"\"'=[]{}.,#\\\n\r\0“−\u202e", '"""', "9" * 5000, "[" * 2000]


def places(tree):
    keys = tree if isinstance(tree, dict) else range(len(tree)) if isinstance(tree, list) else ()
    for key in keys:
        yield tree, key
        yield from places(tree[key])


def damaged(text, rng):
    tree = json.loads(text)
    parent, key = rng.choice(list(places(tree)))
    how = rng.choice(["drop", "add", "change"])
    if how == "drop":
        del parent[key]
    else:
        parent[rng.choice(WORDS) if how == "add" and isinstance(parent, dict) else key] = (
            rng.choice(ODD)
        )
    return tree


@contextmanager
def refused_into(reasons, error):
    try:
        yield
    except error as raised:
        reasons.append(str(raised))


def assert_fit_to_show(reasons):
    assert len(reasons) > 100
    assert [why[:80] for why in reasons if len(why) > 400 or not why.isprintable()] == []


def test_records():
    rng, reasons, text = Random(0), [], (FIXTURES / "record-1.json").read_text()
    for _ in range(400):
        with refused_into(reasons, cabo.RecordError):
            json.dumps(summary(decode_record(json.dumps(damaged(text, rng)).encode())))
    assert_fit_to_show(reasons)


def test_settings():
    rng, reasons = Random(0), []
    cases = json.loads((FIXTURES / "linked-rules.json").read_bytes())
    for _ in range(400):
        with refused_into(reasons, cabo.RulesError):
            cabo.Round.deal(damaged(json.dumps(rng.choice(cases)["rules"]), rng), seed=0)
    assert_fit_to_show(reasons)


def test_rules_files(tmp_path):
    rng, reasons, file = Random(0), [], tmp_path / "ours.toml"
    text = (FIXTURES / "rules-1.toml").read_text()
    for _ in range(300):
        at = rng.randrange(len(text))
        file.write_bytes((text[:at] + rng.choice(TYPED) + text[at + rng.randrange(3) :]).encode())
        rules = None
        with refused_into(reasons, cabo.RulesError):
            rules = cabo.load_rules(file)
        if rules:
            file.write_text(rules_toml(rules))
            assert cabo.load_rules(file) == rules
    assert_fit_to_show(reasons)


def test_an_unknown_key_is_quoted_short_and_harmless():
    record = json.loads((FIXTURES / "record-1.json").read_bytes())
    record["rounds"][0]["actions"][0]["\x1b[2J" + "x" * 5000] = 1
    with pytest.raises(cabo.RecordError, match=r"unknown field `\[2Jx{100,200}\.$"):
        cabo.from_record(record)
