"""The stored puzzles, which `scripts/tool puzzles` finds.

A line of puzzles.txt holds a deal's seed and every move since, so it needs no bot to read it.
"""

import re
from functools import cache
from hashlib import blake2b
from importlib.resources import files
from typing import Final, cast

from msgspec import Struct

from cabo.engine.actions import Action, Verb
from cabo.engine.round import Round
from cabo.protocol.puzzles import Theme

_VERBS: Final[dict[str, Verb]] = {
    "D": "draw",
    "T": "take",
    "C": "call",
    "X": "discard",
    "R": "replace",
    "L": "look",
    "W": "swap",
    "K": "skip",
    "S": "snap",
}
_LETTERS: Final = {verb: letter for letter, verb in _VERBS.items()}
_SLOTS: Final = "abcdefghijklmnopqrstuvwxyz"


class Stored(Struct, frozen=True):
    """Its moves are as `written` gives them."""

    preset: str
    players: int
    seed: int
    moves: str
    answer: str
    tempting: str
    theme: Theme
    lead: int
    """By how many points in 100 the answer's chance of winning led the next best."""
    rating: int = 0

    @property
    def id(self) -> str:
        """It names the position alone, so it outlasts a new rating."""
        position = f"{self.preset} {self.players} {self.seed} {self.moves}"
        return blake2b(position.encode(), digest_size=4).hexdigest()

    def position(self) -> Round:
        played = Round.deal(self.preset, self.players, seed=self.seed)
        for action in read(self.moves):
            played.apply(action)
        return played


def written(*actions: Action) -> str:
    """Each action as a capital, a seat, and positions. `W00a1c`: 0 swaps (0, 0) and (1, 2)."""
    return "".join(
        f"{_LETTERS[each.do]}{each.seat}" + "".join(f"{s}{_SLOTS[slot]}" for s, slot in each.at)
        for each in actions
    )


def read(moves: str) -> list[Action]:
    return [
        Action(
            _VERBS[letter],
            int(seat),
            tuple((int(s), _SLOTS.index(slot)) for s, slot in re.findall("(.)(.)", at)),
        )
        for letter, seat, at in re.findall(r"([A-Z])(\d)([^A-Z]*)", moves)
    ]


def parse(text: str) -> list[Stored]:
    return [
        Stored(preset, int(n), int(seed), moves, best, other, cast(Theme, theme), *map(int, rest))
        for preset, n, seed, moves, best, other, theme, *rest in map(str.split, text.splitlines())
    ]


@cache
def collection() -> dict[str, Stored]:
    text = files(__package__).joinpath("puzzles.txt").read_text(encoding="utf-8")
    return {each.id: each for each in parse(text)}
