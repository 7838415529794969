"""The named opponents of the ladder and the daily deal. Their quirks are made for `classic`."""

from typing import Final, Literal, NamedTuple

from cabo.bots.builtin.forgetting import Forgetfulness
from cabo.bots.builtin.quirks import Quirks


class Character(NamedTuple):
    level: Literal["novice", "casual", "steady", "expert"]
    animal: str
    colour: str
    quirks: Quirks


_NO_MEMORY: Final = Forgetfulness(half_life=0.05, muddle=0, oversight=0)
_POOR_MEMORY: Final = Forgetfulness(half_life=8, muddle=0.3, oversight=0.2)
_GOOD_MEMORY: Final = Forgetfulness(half_life=40, muddle=0.2, oversight=0.06)
_NO_SWAPS: Final = Quirks(never=("swap",))

CHARACTERS: Final = {
    "Koko": Character(
        "novice", "koala", "silver", Quirks({"plain": 1, "keeps_blind": 7}, _NO_MEMORY)
    ),
    "Tito": Character("casual", "tapir", "violet", Quirks(never=("snap",))),
    "Wim": Character("novice", "wren", "yellow", Quirks({"misfires": 0.15})),
    "Dino": Character(
        "casual", "dingo", "orange", Quirks({"calls_on": 5, "doubt": 0.1}, _POOR_MEMORY)
    ),
    "Gigi": Character("casual", "gecko", "lime", Quirks({"scatters": 1}, _POOR_MEMORY)),
    "Otto": Character("casual", "otter", "teal", Quirks(never=("look", "swap"))),
    "Hugo": Character(
        "steady", "heron", "sky", Quirks({"calls_on": 0, "patience": 12}, _GOOD_MEMORY)
    ),
    "Bea": Character("steady", "badger", "pink", Quirks(never=("take",))),
    "Lola": Character("expert", "lynx", "coral", Quirks(first_call=4)),
    "Rex": Character("expert", "raven", "blue", _NO_SWAPS),
    "Ida": Character("expert", "ibis", "plum", _NO_SWAPS),
    "Max": Character("expert", "marten", "green", _NO_SWAPS),
}


class Rung(NamedTuple):
    opponents: tuple[str, ...]
    rating: int
    """The Elo rating of a player who wins half their rounds here, by `scripts/bench ladder`."""


LADDER: Final = (
    Rung(("Koko",), 388),
    Rung(("Tito",), 629),
    Rung(("Wim",), 747),
    Rung(("Dino",), 858),
    Rung(("Gigi",), 949),
    Rung(("Otto",), 993),
    Rung(("Hugo",), 1057),
    Rung(("Bea",), 1122),
    Rung(("Lola",), 1158),
    Rung(("Rex", "Ida", "Max"), 1271),
)
