"""The page's unit tests run on a copy of what the server says about the rules. Run this file as a
module to make the copy again."""

import json
from pathlib import Path

import msgspec
from msgspec import inspect

from cabo.engine.dependencies import DEPENDENCIES, PACKS
from cabo.engine.rules import PRESETS, Power, Rules
from tests.support.sockets import site

COPY = Path(__file__).parents[1] / "fixtures/rules-form.json"
FORM = {"presets": PRESETS, "dependencies": DEPENDENCIES, "packs": PACKS}


def words_of(kind):
    parts = kind.types if isinstance(kind, inspect.UnionType) else [kind]
    return [word for part in parts if isinstance(part, inspect.LiteralType) for word in part.values]


def every_word():
    """The choices that aren't numbers, all of which the form must be able to show."""
    fields = {field.name: words_of(field.type) for field in inspect.type_info(Rules).fields}
    return fields | {"powers": words_of(inspect.type_info(Power))}


async def test_the_copy_is_what_the_server_says(tmp_path):
    async with site(tmp_path / "db") as server, server.http.get(f"{server.url}/api/site") as answer:
        said = await answer.json()
    expected = {key: said[key] for key in FORM} | {"words": every_word()}
    assert json.loads(COPY.read_bytes()) == expected, f"Run: python -m {__name__}"


if __name__ == "__main__":
    COPY.write_bytes(msgspec.json.encode(FORM | {"words": every_word()}) + b"\n")
