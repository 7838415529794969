"""The PettingZoo side: agents, spaces, rewards and rendering."""

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, Final, Literal

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cabo.engine.actions import IllegalAction
from cabo.engine.round import Round
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.settings import make_rules
from cabo.record.narration import event_message, verdict_message
from cabo.rl.encoding import Encoding, knowledge, slots_for
from cabo.rl.episode import Episode
from cabo.words import english, short_card

STEPS_A_PLAYER: Final = 1000
_ASKED: Final = {"snap": "may snap", "call": "may call", "opening": "is to choose"}
RenderMode = Literal["ansi", "human"]


def env(
    rules: str | Mapping[str, Any] | Rules = "classic",
    players: int = 2,
    *,
    memory: bool = True,
    slots: int = 8,
    max_steps: int | None = None,
    render_mode: RenderMode | None = None,
) -> AECEnv:
    """An AEC environment whose episode is one round.

    With `memory`, an agent is shown every card that it has seen; without, only those seen since
    its last step. The spaces have room for hands of `slots` cards, and one more for each card
    dealt beyond four. An episode that nobody ends is truncated after `max_steps`, by default 1,000
    for each player.
    """
    chosen = make_rules(rules)
    rulebook(chosen).check_table(players, 0)
    slots = slots_for(chosen, slots)
    if max_steps is not None and max_steps < 1:
        raise ValueError("max_steps must be at least 1.")
    if render_mode not in (None, *CaboEnv.metadata["render_modes"]):
        raise ValueError(f'render_mode must be "ansi", "human" or None, not {render_mode!r}.')
    steps = max_steps or STEPS_A_PLAYER * players
    return OrderEnforcingWrapper(CaboEnv(chosen, players, memory, slots, steps, render_mode))


class CaboEnv(AECEnv):  # type: ignore[misc]
    metadata: ClassVar[dict[str, Any]] = {
        "name": "cabo_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules,
        players: int,
        memory: bool,
        slots: int,
        max_steps: int,
        render_mode: RenderMode | None,
    ) -> None:
        super().__init__()
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self._rules, self._slots, self._max_steps = rules, slots, max_steps
        self._encoding = encoding = Encoding(rules, players, slots, memory)
        self._rng = Random()
        self.layout = dict(encoding.shapes)
        """The shape of each part of an observation, in order."""
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (encoding.size,), np.float32),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    @property
    def round(self) -> Round:
        """A copy of the round in play, every card included."""
        return self._episode.round.copy()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = Random(int(seed))
        self.agents = self.possible_agents.copy()
        self._episode = Episode(self._rules, len(self.agents), self._slots, self._rng)
        self._steps = 0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self._ask_next()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self.possible_agents.index(agent)
        mask = np.zeros(self._encoding.actions, np.int8)
        question = self._episode.question if seat == self._episode.seat else None
        if question:
            mask[list(self._legal)] = 1
        observation = self._encoding.observe(knowledge(self._episode, seat), question)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        choice = None if action is None else self._legal.get(int(action))
        if choice is None:
            raise IllegalAction(
                f"{agent} can’t play {action}: its mask allows {list(self._legal)}."
            )
        self._episode.choose(choice)
        self._steps += 1
        if self._episode.round.over:
            for seat, each in enumerate(self.agents):
                self.rewards[each] = self._episode.reward(seat)
                self.terminations[each] = True
            self._accumulate_rewards()
        elif self._steps >= self._max_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        self._ask_next()

    def render(self) -> str | None:
        """The table with every card face up, and what last happened."""
        if self.render_mode is None:
            return None
        played, names = self._episode.round, self.possible_agents
        board, question = played.board(), self._episode.question
        lines = []
        for name, hand, total in zip(names, played.hands, played.totals, strict=True):
            faces = [english(short_card(card)) if card else "·" for card in hand]
            lines.append(f"{name}: {' '.join(faces)} = {total}")
        top = english(short_card(board.top)) if board.top else "empty"
        lines.append(f"Deck: {board.deck}. Pile: {top}.")
        news = (
            event_message(event, names.__getitem__, played.rules) for event in played.events()[-3:]
        )
        lines += map(english, filter(None, news))
        if played.outcome:
            lines.append(english(verdict_message(played.outcome, names)))
        elif question:
            lines.append(f"{names[question.view.seat]} {_ASKED.get(question.topic, 'is to play')}.")
        if self.render_mode == "ansi":
            return "\n".join(lines)
        print(*lines, sep="\n", end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _ask_next(self) -> None:
        episode = self._episode
        seat = episode.seat or 0
        self.agent_selection = self.possible_agents[seat]
        self._legal = self._encoding.numbered(episode.question) if episode.question else {}
        self.infos = {
            agent: {"events": tuple(episode.new_events(seat))}
            for seat, agent in enumerate(self.possible_agents)
        }
        if self.render_mode == "human":
            self.render()
