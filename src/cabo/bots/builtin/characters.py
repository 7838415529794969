"""The named opponents of the ladder and the daily deal. Their quirks are made for `classic`."""

from typing import Final, Literal, NamedTuple

from cabo.bots.builtin.forgetting import Forgetfulness
from cabo.bots.builtin.quirks import Quirks


class Character(NamedTuple):
    level: Literal["novice", "casual", "steady", "expert"]
    animal: str
    """Names the portrait and the voice, which the page has and no other bot shares."""
    colour: str
    quirks: Quirks


_NO_MEMORY: Final = Forgetfulness(half_life=0.05, muddle=0, oversight=0)
_POOR_MEMORY: Final = Forgetfulness(half_life=8, muddle=0.3, oversight=0.2)
_GOOD_MEMORY: Final = Forgetfulness(half_life=40, muddle=0.2, oversight=0.06)
_NO_SWAPS: Final = Quirks(never=("swap",))

CHARACTERS: Final = {
    "Koko": Character(
        "novice", "rival-koko", "silver", Quirks({"plain": 1, "keeps_blind": 7}, _NO_MEMORY)
    ),
    "Tito": Character("casual", "rival-tito", "violet", Quirks(never=("snap",))),
    "Wim": Character("novice", "rival-wim", "yellow", Quirks({"misfires": 0.15})),
    "Dino": Character(
        "casual", "rival-dino", "orange", Quirks({"calls_on": 5, "doubt": 0.1}, _POOR_MEMORY)
    ),
    "Gigi": Character("casual", "rival-gigi", "lime", Quirks({"scatters": 1}, _POOR_MEMORY)),
    "Otto": Character("casual", "rival-otto", "teal", Quirks(never=("look", "swap"))),
    "Hugo": Character(
        "steady", "rival-hugo", "sky", Quirks({"calls_on": 0, "patience": 12}, _GOOD_MEMORY)
    ),
    "Bea": Character("steady", "rival-bea", "pink", Quirks(never=("take",))),
    "Lola": Character("expert", "rival-lola", "coral", Quirks(first_call=4)),
    "Rex": Character("expert", "rival-rex", "blue", _NO_SWAPS),
    "Ida": Character("expert", "rival-ida", "plum", _NO_SWAPS),
    "Max": Character("expert", "rival-max", "green", _NO_SWAPS),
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
    Rung(("Lola",), 1175),
    Rung(("Rex", "Ida", "Max"), 1300),
)
