"""A stylesheet stays loaded once its screen has been opened, so its classes must be its own."""

import re
from collections import defaultdict
from pathlib import Path

PAGE = Path(__file__).parent.parent / "web/src"


def test_no_two_folders_style_the_same_bare_class():
    folders = defaultdict(set)
    for sheet in PAGE.rglob("*.css"):
        for name in re.findall(r"^\.([\w-]+)(?: \{|,$)", sheet.read_text("utf-8"), re.MULTILINE):
            folders[name].add(sheet.parent.name)
    assert folders and {name: each for name, each in folders.items() if len(each) > 1} == {}
