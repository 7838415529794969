"""Runs in a second Pyodide that has only what pack.py packed. Its value is `GET /api/site`."""

from importlib import import_module
from pathlib import Path

import msgspec

from cabo.browser.adapter import SETTINGS
from cabo.host.site_info import site
from cabo.words.rendering import do_without_english

# A module that was wrongly left out must fail the build, and not somebody's game.
for file in Path().rglob("*.pyc"):
    import_module(".".join(file.with_suffix("").parts).removesuffix(".__init__"))

do_without_english()
msgspec.json.encode(site(SETTINGS)).decode()
