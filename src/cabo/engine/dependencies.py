"""Which settings depend on which. `make_rules` checks by this, and the page's form follows it."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec import Struct

from cabo.engine.rules import (
    NUMBERED_POWERS,
    NUMBERED_VALUES,
    PRESETS,
    STANDARD_POWERS,
    STANDARD_VALUES,
    Power,
)

Value = bool | int | str


class Dependency(Struct, frozen=True, omit_defaults=True):
    """`setting` has no effect `when` the setting `on` has some value, or `unless` it has.

    An entry of a card table is named as in `values.joker`.
    """

    setting: str
    on: str
    when: Value | None = None
    unless: Value | None = None
    fixed: Value | None = None
    """Its value while inactive. Without this, it is as in the preset."""
    usual: Value | None = None
    """What a form offers when it comes into effect. Without this, it is as in the preset."""

    def inactive(self, settings: Mapping[str, Any]) -> bool:
        """Whether the setting has no effect under these `settings`."""
        other: Value = settings[self.on]
        return other == self.when if self.unless is None else other != self.unless


class CardTables(Struct, frozen=True):
    """The two settings that have an entry for each card."""

    values: Mapping[str, int]
    powers: Mapping[str, Power]


# What `values` and `powers` start from, when `pack` isn't the preset's.
PACKS: Final = {
    "standard": CardTables(STANDARD_VALUES, STANDARD_POWERS),
    "numbered": CardTables(NUMBERED_VALUES, NUMBERED_POWERS),
}


def starting_tables(base: str, pack: str) -> CardTables:
    """The `values` and `powers` of a preset that is played with this pack."""
    preset = PRESETS[base]
    return CardTables(preset.values, preset.powers) if pack == preset.pack else PACKS[pack]


JOKERS: Final = Dependency("jokers", "pack", when="numbered", fixed=0)
POINTS_LIMIT: Final = Dependency("points_limit", "rounds", unless="none", fixed="none", usual=100)
# Changing one of these while it is inactive is refused everywhere.
ALWAYS_CHECKED: Final = (
    Dependency("snap_cards", "snapping", when="off"),
    Dependency("wrong_snap", "snapping", when="off"),
    Dependency("penalty_cards", "snapping", when="off"),
    Dependency("exact_limit_reset", "points_limit", when="none", fixed=False),
)
# Changing one of these while it is inactive is refused only in a rules file.
JOKER_ENTRIES: Final = (
    Dependency("values.joker", "jokers", when=0, fixed=0),
    Dependency("powers.joker", "jokers", when=0, fixed="none"),
)
CHECKED_IN_FILES: Final = (
    Dependency("empty_hand", "snapping", when="off"),
    Dependency("opening_choice", "opening_looks", when=0),
    Dependency("next_starter", "rounds", when=1),
)

# Each comes after any that can change the setting that it depends on.
DEPENDENCIES: Final = (JOKERS, POINTS_LIMIT, *ALWAYS_CHECKED, *JOKER_ENTRIES, *CHECKED_IN_FILES)

# A key that sets several cards. Widest first, so that a narrower one has the last word.
CARD_GROUPS: Final = {
    "king": ("black_king", "red_king", "king_of_diamonds"),
    "red_king": ("red_king", "king_of_diamonds"),
}
