"""Makes what people type safe to show."""

import unicodedata

_JOINERS = "\u200c\u200d"


def plain(text: str) -> str:
    """One line, with no control, direction or invisible characters. Emoji keep their joiners."""
    kept = "".join(
        char
        for char in " ".join(unicodedata.normalize("NFC", text).split())
        if char in _JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs")
    )
    return kept.strip(" " + _JOINERS)
