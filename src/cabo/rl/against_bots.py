"""The Gymnasium side: one agent, with bots in the other seats."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from cabo.bots.kit.bot import Bot, ask, make_bot
from cabo.bots.kit.levels import Steady, bot_class
from cabo.engine.actions import Action
from cabo.engine.round import Round
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.settings import make_rules
from cabo.rl.encoding import Encoding, knowledge, slots_for
from cabo.rl.environment import STEPS_A_PLAYER
from cabo.rl.episode import Episode
from cabo.rl.moves import SHAPE, Moves
from cabo.rl.policy_bot import Actions, check_actions, mask_of
from cabo.rl.question import Question

Observation = NDArray[np.float32]
_ANY_HAND = 1000
_DEALS_TO_TRY = 100


class AgainstBots(gymnasium.Env[Observation, np.int64]):
    """A Gymnasium environment whose episode is one round. The agent has seat 0.

    Each of `opponents` is a level's name or a `Bot` class. With `actions="cards"`, the spaces are
    those of `cabo.rl.env`, given the same `memory` and `slots`. With `"moves"`, the agent picks
    among whole moves, and its known matches are snapped for it.
    """

    def __init__(
        self,
        rules: str | Mapping[str, Any] | Rules = "classic",
        opponents: Sequence[str | type[Bot]] = ("casual",),
        *,
        actions: Actions = "cards",
        memory: bool = True,
        slots: int = 8,
    ) -> None:
        check_actions(actions)
        if isinstance(opponents, str | type):
            raise TypeError('opponents must be a list, with one for each seat: ["casual"].')
        self._rules, self._by_moves = make_rules(rules), actions == "moves"
        # `Steady` answers whatever the agent isn't asked.
        self._kinds = [bot_class(bot) for bot in (Steady, *opponents)]
        rulebook(self._rules).check_table(len(self._kinds), 0)
        self._slots = slots_for(self._rules, slots)
        self._encoding = Encoding(self._rules, len(self._kinds), self._slots, memory)
        self._size = SHAPE[0] if self._by_moves else self._encoding.actions
        self._legal: list[int] = []
        self.action_space = spaces.Discrete(self._size)
        self.observation_space = (
            spaces.Box(-5, 5, SHAPE, np.float32)
            if self._by_moves
            else spaces.Box(0, 1, (self._encoding.size,), np.float32)
        )

    @property
    def round(self) -> Round:
        """A copy of the round in play, every card included."""
        return self._episode.round.copy()

    def action_masks(self) -> NDArray[np.int8]:
        return mask_of(self._legal, self._size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        slots = _ANY_HAND if self._by_moves else self._slots
        # A round can end before the agent has had any choice.
        for _ in range(_DEALS_TO_TRY):
            rng = Random(int(self.np_random.integers(1 << 63)))
            self._episode = Episode(self._rules, len(self._kinds), slots, rng)
            self._bots = [make_bot(kind, Random(rng.random()), None) for kind in self._kinds]
            self._answers_left = STEPS_A_PLAYER * len(self._kinds)
            self._advance()
            if self._legal:
                return self._observation, {"action_mask": self.action_masks()}
        raise ValueError("Under these rules, rounds end before the agent has any choice.")

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if not self._legal:
            raise gymnasium.error.ResetNeeded("No round is in play. Call `reset` first.")
        episode, illegal = self._episode, int(action) not in self._legal
        if illegal:
            self._legal = []
        else:
            if self._by_moves:
                episode.answer(self._moves.actions[action])
            else:
                episode.choose(self._choices[int(action)])
            self._advance()
        ended = illegal or episode.round.over
        info = {"action_mask": self.action_masks(), "illegal": illegal}
        reward = -1.0 if illegal else episode.reward(0)
        return self._observation.copy(), reward, ended, not (ended or self._legal), info

    def _advance(self) -> None:
        """Plays on until the agent has a choice. If it is to have no more, none is `_legal`."""
        episode, self._legal = self._episode, []
        while (question := episode.question) and self._answers_left:
            self._answers_left -= 1
            view = question.view
            if not self._by_moves and max(map(len, view.board.hands)) > self._slots:
                return
            if view.seat or (self._by_moves and question.topic in ("snap", "opening")):
                episode.answer(self._bots_answer(question))
            elif self._by_moves:
                self._moves = Moves(view, episode.round.events(0), question.topic == "call")
                if len(self._moves.actions) > 1:
                    self._legal = list(range(len(self._moves.actions)))
                    self._observation = self._moves.observe()
                    return
                episode.answer(self._moves.actions[0])
            else:
                self._choices = self._encoding.numbered(question)
                self._legal = list(self._choices)
                self._observation = self._encoding.observe(knowledge(episode, 0), question)
                return

    def _bots_answer(self, question: Question) -> Action | None:
        view = question.view
        bot, events = self._bots[view.seat], self._episode.round.events(view.seat)
        if question.topic == "call":
            return Action("call", view.seat) if bot.calls_after_move(view, events) else None
        if question.topic == "snap":
            return bot.snap(view, events)
        action = ask(bot, view, events)
        if action is None:
            raise ValueError(f"{type(bot).__name__}.move returned None, and not a cabo.Action.")
        return action
