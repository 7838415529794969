"""Which languages there are, and which one a command speaks."""

import locale
import os
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Final

ENGLISH: Final = "en"
LOCALES: Final = Path(__file__).parents[1] / "locales"
_VARIABLES: Final = ("LC_ALL", "LC_MESSAGES", "LANG")


@cache
def languages() -> tuple[str, ...]:
    """Lists the languages, which are the catalogue's folders."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


def command_language() -> str:
    """The language of `CABO_LANG`, or else of the locale. One that Cabo lacks gets English."""
    if chosen := os.environ.get("CABO_LANG"):
        return first_language([chosen])
    name = next(filter(None, map(os.environ.get, _VARIABLES)), None)
    # Windows sets none of the variables, and names its locales in English: French_France.
    name = name or locale.normalize((locale.getlocale()[0] or ENGLISH).partition("_")[0])
    # As in gettext, LANGUAGE lists what the user reads, by preference, except in the C locale.
    listed = "" if name.partition(".")[0] in ("C", "POSIX") else os.environ.get("LANGUAGE", "")
    return first_language([*listed.split(":"), name])


def first_language(wanted: Iterable[str]) -> str:
    """Picks the first that the catalogue has, of tags such as `es-419` and `de_DE@euro`."""
    return next(filter(None, map(_language_of, wanted)), ENGLISH)


# A command asks for every sentence that it prints.
@lru_cache(maxsize=16)
def _language_of(asked: str) -> str | None:
    known = {language.lower().partition("-")[0]: language for language in reversed(languages())}
    known |= {language.lower(): language for language in languages()}
    tag = re.split(r"[.@]", asked)[0].strip().replace("_", "-").lower()
    return known.get(tag) or known.get(tag.partition("-")[0])
