"""Estimates the chance of winning after each of a seat's moves."""

from typing import Final

from cabo.bots.belief.habits import Habits
from cabo.bots.belief.sampling import Sampler
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.world import Move, World
from cabo.bots.search.match_value import MatchValue
from cabo.bots.search.network import ValueNetwork
from cabo.bots.search.rollout import MAX_TURNS, play_on, win_share
from cabo.engine.state import NOBODY

PASS: Final = "pass"
"""In place of a verb: lets the open discard go unsnapped."""
NO_CALL: Final = "no call"
"""In place of a verb: lets the chance to call after a move go by."""


class MoveEvaluator:
    """Plays every move out on the same samples with the same luck, so that they compare fairly.

    The seat finishes its turn with `mover_habits`, and plays on as the sampler imagines it. With a
    network, a rollout stops after `turns`. Without, it runs to the end of the round or to
    `MAX_TURNS`, where the cards are scored as they lie. With `match_value`, the chance is that of
    winning the match.
    """

    def __init__(
        self,
        sampler: Sampler,
        mover_habits: Habits,
        network: ValueNetwork | None,
        turns: int,
        match_value: MatchValue | None = None,
    ) -> None:
        self.sampler = sampler
        self.seat = sampler.memory.seat
        self.mover_habits = mover_habits
        self.network = network
        self.turns = MAX_TURNS if network is None else turns
        self.match_value = match_value
        self.turns_played = 0

    def run(
        self, moves: list[Move], samples: int, per_point: float, most_turns: int | None = None
    ) -> list[list[float]]:
        """For each move, its chance of winning in each sample, less `per_point` of the total.

        No further sample is begun once `turns_played` has reached `most_turns`.
        """
        results: list[list[float]] = [[] for _ in moves]
        for _ in range(samples):
            if most_turns is not None and self.turns_played >= most_turns:
                break
            sample = self.sampler.sample()
            luck = self.sampler.random.next_int()
            for index, move in enumerate(moves):
                world = sample if index == len(moves) - 1 else sample.copy()
                chance = self._chance(world, move, FastRandom(luck))
                points = world.state.book.total(world.state.hands[self.seat])
                results[index].append(chance - per_point * points)
        return results

    def _chance(self, world: World, move: Move, random: FastRandom) -> float:
        do, at = move
        seat, players = self.seat, self.sampler.players
        if do == NO_CALL:
            world.state.mover = NOBODY
        elif do != PASS:
            world.play(seat, do, at)
        passer = seat if do == PASS else NOBODY
        ended = play_on(world, players, random, self.turns, passer, seat, self.mover_habits)
        self.turns_played += world.turns - self.sampler.root.turns
        if self.match_value is not None:
            return self.match_value.chance(world.state, seat)
        if ended or self.network is None:
            return win_share(world, seat)
        return self.network.chances(world, players)[seat]
