"""Makes a trained policy into a `Bot`, for the arena or a live table."""

from abc import abstractmethod
from collections.abc import Collection
from typing import ClassVar, Literal

import numpy as np
from numpy.typing import NDArray

from cabo.bots.kit.levels import Steady
from cabo.bots.knowledge.imagine import remember
from cabo.engine.actions import Action, IllegalAction
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.rl.encoding import Encoding, Knowledge, slots_for
from cabo.rl.moves import SHAPE, Moves
from cabo.rl.question import Question

Actions = Literal["cards", "moves"]


def check_actions(actions: str) -> None:
    if actions not in ("cards", "moves"):
        raise ValueError(f'actions must be "cards" or "moves", not {actions!r}.')


def mask_of(legal: Collection[int], size: int) -> NDArray[np.int8]:
    mask = np.zeros(size, np.int8)
    mask[list(legal)] = 1
    return mask


class PolicyBot(Steady):
    """Write `act`, and set `actions`, `memory` and `slots` as the environment had them.

    What that environment never asks is left to `Steady`: under `moves` the snaps and the opening,
    and under `cards` any position in which a hand has outgrown the slots.
    """

    actions: ClassVar[Actions] = "cards"
    memory: ClassVar[bool] = True
    slots: ClassVar[int] = 8
    _events_heard = 0

    @abstractmethod
    def act(self, observation: NDArray[np.float32], mask: NDArray[np.int8]) -> int:
        """An action that the mask allows."""

    def move(self, view: View, events: list[Event]) -> Action:
        action = self._answer(view, events, view.board.phase) if self._fits(view) else None
        return action or super().move(view, events)

    def snap(self, view: View, events: list[Event]) -> Action | None:
        if self.actions == "cards" and self._fits(view):
            return self._answer(view, events, "snap")
        return super().snap(view, events)

    def opening_choice(self, view: View, events: list[Event]) -> Action:
        action = self._answer(view, events, "opening") if self.actions == "cards" else None
        return action or super().opening_choice(view, events)

    def calls_after_move(self, view: View, events: list[Event]) -> bool:
        if self._fits(view):
            return self._answer(view, events, "call") is not None
        return super().calls_after_move(view, events)

    def _fits(self, view: View) -> bool:
        check_actions(self.actions)
        room = slots_for(view.rules, self.slots)
        return self.actions == "moves" or all(len(hand) <= room for hand in view.board.hands)

    def _answer(self, view: View, events: list[Event], topic: str) -> Action | None:
        if self.actions == "moves":
            moves = Moves(view, events, topic == "call")
            legal = range(len(moves.actions))
            return moves.actions[self._act(moves.observe(), legal, SHAPE[0]) if legal[1:] else 0]
        slots, memory = slots_for(view.rules, self.slots), remember(view, events)
        encoding = Encoding(view.rules, len(view.board.hands), slots, self.memory)
        question = Question(view, topic, slots)
        faces = {at: card.name for at, card in memory.seen_cards().items()}
        while True:
            news, self._events_heard = events[self._events_heard :], len(events)
            known = Knowledge(view, faces, [card.name for card in memory.pile], news)
            choices = encoding.numbered(question)
            number = self._act(encoding.observe(known, question), choices, encoding.actions)
            if question.choose(choices[number]):
                return question.answer

    def _act(self, observation: NDArray[np.float32], legal: Collection[int], size: int) -> int:
        number = int(self.act(observation, mask_of(legal, size)))
        if number not in legal:
            raise IllegalAction(f"`act` returned {number}, but its mask allows {list(legal)}.")
        return number
