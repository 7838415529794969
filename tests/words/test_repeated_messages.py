"""A catalogue remembers what it has rendered."""

import pytest
from fluent.runtime import FluentBundle

from cabo.words import msg
from cabo.words.catalogue import Catalogue

SOURCE = """
common-locale = en
common-value = { $value }
common-echo = { $value }
    .loud = { $value }!
common-you = you
"""


@pytest.fixture
def words():
    return Catalogue("en", {"common": SOURCE})


@pytest.fixture
def formatted(words, monkeypatch):
    """The arguments of each sentence that Fluent has been asked for."""
    calls, format_pattern = [], FluentBundle.format_pattern

    def counted(bundle, pattern, args):
        calls.append(args)
        return format_pattern(bundle, pattern, args)

    monkeypatch.setattr(FluentBundle, "format_pattern", counted)
    return calls


def test_a_repeated_message_is_formatted_once(words, formatted):
    assert [words.render(msg("common-echo", value="Bo")) for _ in range(3)] == ["Bo"] * 3
    assert len(formatted) == 1


def test_messages_that_are_nearly_alike_keep_their_own_words(words):
    values = [1, True, "True", "common-you", msg("common-you"), ["a", "b"]]
    texts = ["1", "yes", "True", "common-you", "you", "a and b"]
    assert [words.render(msg("common-echo", value=value)) for value in values] == texts
    assert words.render(msg("common-echo", value=1), "loud") == "1!"


@pytest.mark.parametrize(("text", "between"), [("Bo" * 500, 0), ("Bo", 5000)], ids=["long", "many"])
def test_what_is_remembered_is_bounded(words, formatted, text, between):
    for value in (text, *map(str, range(between)), text):
        words.render(msg("common-echo", value=value))
    assert formatted.count({"value": text}) == 2
