"""Makes what people type safe to show."""

import unicodedata
from typing import Final

_JOINERS: Final = "\u200c\u200d"
# Unicode's own bound (UAX 15). Sorting a run of marks takes time as the square of its length.
MAX_MARKS_IN_A_ROW: Final = 30


def plain(text: str) -> str:
    """One line, with no control, direction or invisible characters. Emoji keep their joiners."""
    kept: list[str] = []
    marks = 0
    # One character at a time, since some stand for two marks.
    parts = (unicodedata.normalize("NFD", each) for each in " ".join(text.split()))
    for char in "".join(parts):
        category = unicodedata.category(char)
        if char in _JOINERS or category not in ("Cc", "Cf", "Cs"):
            marks = marks + 1 if category[0] == "M" else 0
            if marks <= MAX_MARKS_IN_A_ROW:
                kept.append(char)
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split()).strip(" " + _JOINERS)
