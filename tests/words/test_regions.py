"""What depends on where the reader is: their headers, their keyboard and their grammar."""

import re

import pytest
from aiohttp.test_utils import make_mocked_request

from cabo.server.markup import language_of
from cabo.terminal.keyboards import shortcut_of
from cabo.words import short_card
from cabo.words.catalogue import catalogue
from cabo.words.languages import LOCALES


@pytest.mark.parametrize(
    ("header", "language"),
    [
        ("es-419", "es"),
        ("ca, ES;q=0.8, en;q=0.5", "es"),
        ("en;q=0.5, fr", "fr"),
        ("de; q=0, ja", "en"),
        ("de;q=0.5,fr;q=0.5", "de"),
        ("fr_CA", "fr"),
        ("*;q=nan,,;", "en"),
    ],
)
def test_the_server_answers_in_the_weightiest_language_that_it_has(header, language):
    assert language_of(make_mocked_request("GET", "/", {"Accept-Language": header})) == language


@pytest.mark.parametrize("typed", ["DTXKC", "вечлс", "ВЕЧЛС", "δτχκψ", "גאסלב"])
def test_a_terminal_key_works_by_its_place(typed):
    assert shortcut_of(typed) == "dtxkc"


@pytest.mark.parametrize(
    ("face", "forms"),
    [
        ("AD", ["l’A♦", "de l’A♦", "à l’A♦"]),
        ("KD", ["le R♦", "du R♦", "au R♦"]),
        ("8D", ["le 8♦", "du 8♦", "au 8♦"]),
        ("QD", ["la D♦", "de la D♦", "à la D♦"]),
    ],
)
def test_french_elides_before_an_ace(face, forms):
    assert [catalogue("fr").render(short_card(face), form) for form in ("the", "of", "to")] == forms


def test_french_elides_before_every_name():
    unelided = re.compile(r"\b(?:de|que|lorsque|puisque) \{ \$(who|name|host|rival|owner) \}", re.I)
    messages = [
        message
        for file in (LOCALES / "fr").glob("*.ftl")
        for message in re.split(r"\n(?=\S)", file.read_text(encoding="utf-8"))
    ]
    named = [(message, name) for message in messages for name in unelided.findall(message)]
    assert named
    assert [text.split()[0] for text, name in named if f"INITIAL(${name})" not in text] == []
