"""One language's sentences. web/src/base/words/catalogue.ts does the same for the page."""

import re
import unicodedata
import warnings
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentFloat, FluentType

from cabo.words.languages import LOCALES
from cabo.words.message import YOU, Argument, Message

# French sets these marks off with a space, at which a line must not break.
_UNBREAKABLE = re.compile(r"(?<=[^\s=\]]) (?=[!?:;»%])|(?<=«) ")
_REFERENCE = re.compile(r"[{(]\s*-?([a-z][\w-]*)")
_MINUS = re.compile(r"(?<!\w)-(?=\d)")
# Y is a vowel in Yves, and not in Yann.
_VOWEL = re.compile(r"[aeiouæœø]|y[^aeiou]")
# A Spanish conjunction changes before its own sound, which Babel doesn't know: e Iris, u ocho.
_SPANISH = {
    " y ": (" e ", re.compile(r"i|hi(?![ae])")),
    " o ": (" u ", re.compile(r"h?o|8|11(?!\d)")),
}
_MAX_REMEMBERED = 4096
# Longer messages hold people's own text, which seldom comes again and could fill the memory.
_MAX_REMEMBERED_LENGTH = 500


class CatalogueWarning(UserWarning):
    """A missing id or argument. It spoils a sentence, which is no reason to stop a game."""


class Catalogue:
    def __init__(self, language: str, areas: Mapping[str, str]) -> None:
        """`areas` has each file's text, by its name. One is parsed when it is first needed."""
        functions: dict[str, Any] = {
            "CAP": self._capital,
            "COMMAS": lambda value: ", ".join(map(self._text, value.items)),
            "FORM": self._text,
            "INITIAL": self._initial,
            "OR": lambda value, form="": self._text(value, form, "or"),
            "WHO": _who,
        }
        self._bundle = FluentBundle([language], functions, use_isolating=False)
        self._unparsed = dict(areas)
        self._rendered: dict[str, str] = {}
        self._locale = Locale.parse(self.render(Message("common-locale")), sep="-")

    def knows(self, id: str) -> bool:
        if not self._bundle.has_message(id):
            self._parse_area_of(id)
        return self._bundle.has_message(id)

    def render(self, message: Message, form: str = "") -> str:
        """The message's attribute called `form` if it has one, and otherwise its value."""
        # Fluent is slow, and a game names the same few cards and places over and over.
        key = f"{message!r}{form}"
        if (text := self._rendered.get(key)) is None:
            text = self._format(message, form)
            if len(self._rendered) >= _MAX_REMEMBERED:
                self._rendered.clear()
            if len(key) <= _MAX_REMEMBERED_LENGTH:
                self._rendered[key] = text
        return text

    def _format(self, message: Message, form: str) -> str:
        entry = self._bundle.get_message(message.id) if self.knows(message.id) else None
        pattern = entry.attributes.get(form, entry.value) if entry else None
        if pattern is None:
            warnings.warn(f"No message {message.id}", CatalogueWarning, stacklevel=3)
            return message.id
        args = {name: self._argument(value) for name, value in message.args.items()}
        text, errors = self._bundle.format_pattern(pattern, args)
        for error in errors:
            warnings.warn(f"{message.id}: {error}", CatalogueWarning, stacklevel=3)
        negative = any(isinstance(value, float) and value < 0 for value in args.values())
        return _MINUS.sub("−", str(text)) if negative else str(text)

    def _parse_area_of(self, id: str) -> None:
        for area in [area for area in self._unparsed if id.startswith(f"{area}-")]:
            source = _UNBREAKABLE.sub("\N{NO-BREAK SPACE}", self._unparsed.pop(area, ""))
            self._bundle.add_resource(FluentResource(source))
            for referred in _REFERENCE.findall(source):
                self._parse_area_of(referred)

    def _argument(self, value: Argument) -> str | FluentType:
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | float):
            return FluentFloat(value, useGrouping=False)
        if isinstance(value, str):
            return value
        return _Phrase(self, [value] if isinstance(value, Message) else value)

    def _text(
        self, value: Any, form: str = "", style: Literal["standard", "or"] = "standard"
    ) -> str:
        if isinstance(value, Message):
            return self.render(value, form)
        if isinstance(value, _Phrase):
            return self._list([self._text(item, form) for item in value.items], style)
        if isinstance(value, int | float):
            return self.render(Message("common-value", {"value": value}))
        return value if isinstance(value, str) else str(value.format(self._locale))

    def _list(self, items: list[str], style: Literal["standard", "or"]) -> str:
        text = format_list(items, style, self._locale)
        if self._locale.language == "es" and len(items) > 1:
            last = items[-1]
            for usual, (changed, sound) in _SPANISH.items():
                if text.endswith(usual + last) and sound.match(_folded(last)):
                    return text.removesuffix(usual + last) + changed + last
        return text

    def _capital(self, value: Any) -> str:
        text = self._text(value)
        return text[:1].upper() + text[1:]

    def _initial(self, value: Any) -> str:
        return "vowel" if _VOWEL.match(_folded(self._text(value))) else "other"


class _Phrase(FluentType):
    """A nested message or a list. It is rendered late, since the sentence picks its form."""

    def __init__(self, catalogue: Catalogue, items: Sequence[Argument]) -> None:
        self.catalogue = catalogue
        self.items = items

    def format(self, locale: Locale) -> str:
        return self.catalogue._text(self)


def _folded(text: str) -> str:
    """In lower case, and without accents."""
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def _who(value: Any) -> str:
    people = value.items if isinstance(value, _Phrase) else [value]
    if len(people) > 1:
        return "you-and-others" if YOU in people else "several"
    return "you" if YOU in people else "other"


@cache
def catalogue(language: str) -> Catalogue:
    files = sorted((LOCALES / language).glob("*.ftl"))
    return Catalogue(language, {file.stem: file.read_text(encoding="utf-8") for file in files})
