"""The `moves` encoding: an action is a whole move, and the observation describes each on offer."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from cabo.bots.belief.seat import Belief
from cabo.bots.knowledge.world import NO_CALL, Move
from cabo.bots.learned.effect import Effect
from cabo.bots.learned.picture import Picture
from cabo.bots.search.evaluator import Evaluator
from cabo.bots.search.expert import as_action
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View

_VERBS: Final = (
    NO_CALL,
    "draw",
    "take",
    "call",
    "discard",
    "skip",
    "replace",
    "look",
    "swap",
    "give",
)
SHAPE: Final = (16, len(_VERBS) + 15)
# Ten points, in quarters.
_TEN: Final = 40


class Moves:
    """What a seat may choose between. With `calling`, that is a call after its move, or none."""

    def __init__(self, view: View, events: list[Event], calling: bool) -> None:
        evaluator = Evaluator(Belief(view, events))
        # Sorted, since the list starts with `steady`'s move, which an agent is not to be told.
        self._moves = sorted(evaluator.moves(calling)[: SHAPE[0]])
        self._picture = evaluator.picture
        self.actions: list[Action | None] = [
            None if move[0] == NO_CALL else as_action(move, view.seat) for move in self._moves
        ]

    def observe(self) -> NDArray[np.float32]:
        rows = np.zeros(SHAPE, np.float32)
        rows[: len(self._moves)] = [_described(self._picture, move) for move in self._moves]
        return rows.clip(-5, 5)


def _described(picture: Picture, move: Move) -> list[float]:
    effect, own, book = Effect(picture, move), picture.own, picture.state.book
    thrown, gained = effect.thrown, effect.gained
    powered = move[0] == "discard" or (move[0] == "replace" and book.replaced_has_power)
    return [
        *(move[0] == verb for verb in _VERBS),
        effect.saved / _TEN,
        effect.shed / _TEN,
        own.blind - effect.blind,
        bool(gained and own.ranks >> gained.rank & 1),
        thrown.points / 10 if thrown else 0,
        bool(powered and thrown and thrown.has_power and not thrown.swaps),
        bool(powered and thrown and thrown.swaps),
        effect.total / _TEN,
        effect.lead / _TEN,
        book.limited and effect.total <= 4 * book.call_limit,
        effect.blind / 4,
        (len(own.spots) - effect.twins) / 4,
        len(effect.rival.spots) / 4,
        picture.world.ending(),
        picture.world.laps() / 10,
    ]
