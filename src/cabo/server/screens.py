"""The addresses of the page's screens, and the one that a mangled address was meant to be."""

import re
from typing import Final

from cabo.table.codes import CODE_LENGTH, CODE_LETTERS, tidy_code

_CODE: Final = re.compile(f"[{CODE_LETTERS}]{{{CODE_LENGTH}}}")
_PLAIN: Final = (
    *("play", "new", "gather", "together", "score", "print", "setup"),
    *("games", "review", "daily", "ladder", "progress", "quick", "privacy"),
    *("train", "memory", "puzzles"),
)


def screen_at(path: str) -> str | None:
    """The proper path of the screen that `path` means, if it means one.

    People type in any case, and chat apps take a sentence's punctuation to be part of a link.
    """
    words = [word for part in path.split("/") if (word := tidy_code(part).lower())]
    match words:
        case [] | ["indexhtml"] | ["t" | "r" | "learn"]:
            return "/"
        case [screen] if screen in _PLAIN:
            return f"/{screen}"
        case ["learn" | "r" | "ladder" as screen, name]:
            return f"/{screen}/{name}"
        case ["t", code, "tv"]:
            return f"/t/{code.upper()}/tv"
        case ["t", code, *_]:
            return f"/t/{code.upper()}"
        case [code] if _CODE.fullmatch(code.upper()):
            return f"/t/{code.upper()}"
    return None
