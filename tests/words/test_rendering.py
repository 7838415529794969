"""Messages become the same text in Python as on the page, in the language that is asked for."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from cabo.words import YOU, Message, card, command_language, msg, place, render, short_card
from cabo.words.catalogue import Catalogue, CatalogueWarning

SHARED = json.loads((Path(__file__).parents[1] / "fixtures/wording-cases.json").read_text())


@pytest.mark.parametrize("case", SHARED["cases"], ids=lambda case: case["text"])
def test_renders_as_the_page_does(case):
    source = "\n".join([f"common-locale = {case['language']}", *SHARED["source"]])
    message = msgspec.convert({"id": case["id"], "args": case["args"]}, Message)
    assert Catalogue(case["language"], {"common": source}).render(message) == case["text"]


def test_a_message_may_refer_to_one_in_another_file():
    areas = {"common": "common-locale = en", "a": "a-1 = { b-1 }!", "b": "b-1 = Bo"}
    assert Catalogue("en", areas).render(Message("a-1")) == "Bo!"


def test_a_message_crosses_the_wire_whole():
    sent = msg("common-label", text=[place(YOU, 5), card("JH"), "Bo", 2])
    arrived = msgspec.json.decode(msgspec.json.encode(sent), type=Message)
    assert render(arrived, "de") == "Deine Karte unten in Spalte 3, Herz-Bube, Bo und 2"


def test_each_language_has_its_own_card_words():
    jacks = [render(short_card("JH"), language) for language in ("en", "fr", "de", "es")]
    assert jacks == ["J♥", "V♥", "B♥", "J♥"]


def test_french_punctuation_stays_with_its_word():
    assert "Sélectionné\N{NO-BREAK SPACE}:" in render(msg("common-copy-by-hand"), "fr")


def test_a_missing_id_or_argument_warns_and_goes_on():
    with pytest.warns(CatalogueWarning, match="nothing-here"):
        assert render(Message("nothing-here"), "en") == "nothing-here"
    with pytest.warns(CatalogueWarning, match="what"):
        assert render(Message("common-titled"), "en").endswith("Cabo")


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANG": "fr_FR", "LC_ALL": "de_DE@euro"}, "de"),
        ({"LANG": "fr_FR", "CABO_LANG": "ES"}, "es"),
        ({"LANG": "fr_FR", "CABO_LANG": "ja"}, "en"),
        ({"LANG": "C"}, "en"),
        ({"LANG": "es_419.UTF-8"}, "es"),
        ({"LANG": "ca_ES.UTF-8", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "en_GB:de"}, "en"),
        ({"LANG": "de_DE.UTF-8", "LANGUAGE": "de", "CABO_LANG": "fr"}, "fr"),
        ({"LC_ALL": "C.UTF-8", "LANGUAGE": "de"}, "en"),
        ({"CABO_LANG": "../fr"}, "en"),
    ],
)
def test_a_command_follows_its_locale(monkeypatch, variables, language):
    for name in ("CABO_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert command_language() == language


def test_the_table_the_bots_and_the_coach_import_without_fluent():
    code = "import sys, cabo, cabo.table, cabo.coach.review; sys.exit('fluent' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
