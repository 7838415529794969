"""Shortcuts on keyboards that have no Latin letters."""

from typing import Final

# A terminal sends what a key types and not its place, so these are each alphabet's usual layout.
_LAYOUTS: Final = {
    "йцукенгшщзфывапролдячсмитьі": "qwertyuiopasdfghjklzxcvbnms",
    "ςερτυθιοπασδφγηξκλζχψωβνμ": "wertyuiopasdfghjklzxcvbnm",
    "קראטוןםפשדגכעיחלךזסבהנמצ": "ertyuiopasdfghjklzxcvbnm",
}
_LATIN: Final = str.maketrans("".join(_LAYOUTS), "".join(_LAYOUTS.values()))


def shortcut_of(typed: str) -> str:
    """The Latin letter in the same place as a Russian, Ukrainian, Greek or Hebrew one."""
    return typed.lower().translate(_LATIN)
