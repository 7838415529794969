"""The manual's links lead somewhere, and its examples are true."""

import json
import re
from pathlib import Path

import pytest

from cabo.engine.rules import Rules
from cabo.record.format import parse_record
from cabo.record.replay import summary

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_heading(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]


def test_the_example_record_replays_as_shown():
    blocks = re.findall(r"```json\n(.*?)```", (ROOT / "docs/records.md").read_text(), re.DOTALL)
    record, line = map(json.loads, blocks)
    assert summary(parse_record(record)) == line


def test_every_setting_is_in_the_reference():
    reference = (ROOT / "docs/house-rules.md").read_text()
    assert [name for name in Rules.__struct_fields__ if f"`{name}`" not in reference] == []
