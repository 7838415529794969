"""Names at a table: each can be seen, and can be told from the others."""

import unicodedata
from collections.abc import Collection
from functools import lru_cache
from itertools import chain, count
from typing import Final

from cabo.protocol import MAX_NAME
from cabo.protocol.refusal import Refusal
from cabo.record.text import plain
from cabo.table.log.entries import Member
from cabo.words import msg

# Letters and symbols that are drawn as nothing: Hangul's fillers, and the blank Braille cell.
_BLANKS: Final = dict.fromkeys(map(ord, "\u115f\u1160\u3164\uffa0\u2800\U0001d159"), " ")
# Room for spaces, invisible characters and separate accents. Longer text isn't even tidied.
MAX_TYPED: Final = 400
_SAME_SHAPE: Final = str.maketrans("I1|0", "lllO")


def tidied(typed: str, most: int) -> str:
    """A name or a title as it will be shown, if that has at most `most` characters."""
    if len(typed) > MAX_TYPED or len(name := plain(typed.translate(_BLANKS))) > most:
        raise Refusal("bad_input", msg("refused-long-name", most=most))
    return name


def free_name(wanted: str, others: Collection[Member]) -> str:
    """The name as typed, with a number if it could be taken for somebody else's."""
    name = tidied(wanted, MAX_NAME)
    if not _visible(name):
        raise Refusal("bad_input", msg("refused-no-name"))
    numbered = (f"{name[: MAX_NAME - 3].rstrip()} {n}" for n in count(2))
    free = (n for n in chain([name], numbered) if not any(same_name(n, m.name) for m in others))
    return next(free)


def same_name(one: str, other: str) -> bool:
    if max(len(one), len(other)) > MAX_TYPED:
        return False
    (letters, shape), (other_letters, other_shape) = _likeness(one), _likeness(other)
    return letters == other_letters or shape == other_shape


# A newcomer's name, with each number in turn, is compared with everyone's.
@lru_cache(maxsize=256)
def _likeness(name: str) -> tuple[str, str]:
    visible = _visible(plain(name))
    return visible.casefold(), _shape(visible)


def clear_name_cache() -> None:
    _likeness.cache_clear()


def _visible(name: str) -> str:
    """The visible characters: no joiners, and no marks that are part of no letter."""
    kept: list[str] = []
    for char in unicodedata.normalize("NFKC", name.translate(_BLANKS)):
        category = unicodedata.category(char)
        if category != "Cf" and not (category[0] == "M" and _is_stray(char, kept)):
            kept.append(char)
    return " ".join("".join(kept).split())


def _is_stray(mark: str, before: list[str]) -> bool:
    name = unicodedata.name(mark, "")
    invisible = "VARIATION SELECTOR" in name or "JOINER" in name or "INHERENT" in name
    return invisible or not before or before[-1].isspace()


def _shape(name: str) -> str:
    return "".join(map(_as_latin, name)).translate(_SAME_SHAPE).casefold()


@lru_cache(maxsize=4096)
def _as_latin(char: str) -> str:
    if char.isascii():
        return char
    # Its tables take several megabytes, and many servers never need them.
    from confusable_homoglyphs.confusables import is_confusable

    found = is_confusable(char)
    twins: list[str] = [twin["c"] for twin in found[0]["homoglyphs"]] if found else []
    return next((twin for twin in twins if twin.isascii()), char)
