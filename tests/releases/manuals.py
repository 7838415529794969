"""Reads the examples in the released manuals, and checks answers for the fields they name."""

import json
import re
from pathlib import Path


def examples(page):
    text = Path(__file__).with_name("examples.md").read_text("utf-8")
    section = text.partition(f"\n## {page}\n")[2].partition("\n## ")[0]
    return re.findall(r"```\w+\n(.*?)```", section, re.DOTALL)


RECORD, REPLAYED = map(json.loads, examples("records"))


def write_example_files(folder):
    [bot] = [code for code in examples("library") if code.startswith("# thrifty.py")]
    (folder / "thrifty.py").write_text(bot)
    (folder / "game.json").write_text(json.dumps(RECORD))
    (folder / "ours.toml").write_text(examples("house-rules")[0])


def assert_has(answer, fields):
    assert set(fields.split()) - answer.keys() == set()


def assert_includes(now, promised):
    """Equality, except that an object may have gained keys."""
    if isinstance(promised, dict):
        for key, value in promised.items():
            assert_includes(now[key], value)
    elif isinstance(promised, list):
        for pair in zip(now, promised, strict=True):
            assert_includes(*pair)
    else:
        assert now == promised
