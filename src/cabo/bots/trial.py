"""Tries one seat's moves on shared samples with shared luck, so that they differ by little."""

from typing import Final

from cabo.bots.dice import Dice
from cabo.bots.habits import Habits
from cabo.bots.network import ValueNetwork
from cabo.bots.rollout import MAX_TURNS, play_on, win_share
from cabo.bots.sampling import Sampler
from cabo.bots.stakes import Stakes
from cabo.bots.world import Move, World
from cabo.engine.state import NOBODY

PASS: Final = "pass"
"""In place of a verb: lets the open discard go unsnapped."""
NO_CALL: Final = "no call"
"""In place of a verb: lets the chance to call after a move go by."""


class Trial:
    """The seat finishes its turn as `careful`, and plays on as whoever the sampler imagines it is.

    With a network, a rollout stops after `turns`. Without, it runs to the end of the round, or to
    `MAX_TURNS`, where the cards are scored as they lie. With `stakes`, it is the match that is won.
    """

    def __init__(
        self,
        sampler: Sampler,
        careful: Habits,
        network: ValueNetwork | None,
        turns: int,
        stakes: Stakes | None = None,
    ) -> None:
        self.sampler = sampler
        self.seat = sampler.memory.seat
        self.careful = careful
        self.network = network
        self.turns = MAX_TURNS if network is None else turns
        self.stakes = stakes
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
            luck = self.sampler.dice.roll()
            for index, move in enumerate(moves):
                world = sample if index == len(moves) - 1 else sample.copy()
                chance = self._chance(world, move, Dice(luck))
                points = world.state.book.total(world.state.hands[self.seat])
                results[index].append(chance - per_point * points)
        return results

    def _chance(self, world: World, move: Move, dice: Dice) -> float:
        do, at = move
        seat, players = self.seat, self.sampler.players
        if do == NO_CALL:
            world.state.mover = NOBODY
        elif do != PASS:
            world.play(seat, do, at)
        passer = seat if do == PASS else NOBODY
        ended = play_on(world, players, dice, self.turns, passer, seat, self.careful)
        self.turns_played += world.turns - self.sampler.root.turns
        if self.stakes is not None:
            return self.stakes.chance(world.state, seat)
        if ended or self.network is None:
            return win_share(world, seat)
        return self.network.chances(world, players)[seat]
