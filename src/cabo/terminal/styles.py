"""The colours that the terminal game's modules share."""

from typing import Final

GOLD: Final = "#ffd27f"
BLUE: Final = "#7fd4ff"
ALERT: Final = "bold #ff7b72"
HEADING: Final = f"bold {GOLD}"
KEYCAP: Final = f"bold {BLUE}"
