"""Estimates the chance of winning after a seat's moves, for the search, the hints and the coach."""

from typing import Final

from cabo.bots.belief.population import expert_habits
from cabo.bots.belief.seat import Belief
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.world import Move
from cabo.bots.learned.candidates import call_candidates, candidates
from cabo.bots.learned.features import MATCH_SCALE, Setting, move_row, player_row, position_row
from cabo.bots.learned.network import trained
from cabo.bots.learned.picture import Picture, pack_of
from cabo.bots.search.match_value import MatchValue
from cabo.bots.search.rollout import play_after, win_share

# Among equal chances, fewer points are better.
_PER_POINT: Final = 0.0005


class Evaluator:
    """Judges from the seat's own knowledge. In a match, a chance is that of winning the match."""

    def __init__(self, belief: Belief) -> None:
        self.belief = belief
        self.picture = Picture(belief.world, belief.seat, belief.memory, pack_of(belief.rules))
        self.turns_played = 0

    def moves(self, calling: bool = False) -> list[Move]:
        """The moves worth weighing, `steady`'s first. With `calling`, a late call or none."""
        return (call_candidates if calling else candidates)(self.picture, self.belief.style)

    def rate(self, moves: list[Move]) -> list[float]:
        """The network's chance after each of `moves()`, if the seat plays on as the expert would.

        A hopeless move's may be a little below 0.
        """
        belief, past = self.belief, self.belief.past
        setting = Setting(belief.world.estimator, belief.players, past.scores, past.rounds)
        players = [
            player_row(tells.counts(), past.profiles[seat] if past.profiles else [])
            for seat, tells in enumerate(belief.memory.tells)
        ]
        chance, advantages = trained().judge(
            position_row(self.picture, setting, players),
            [move_row(self.picture, move, not index) for index, move in enumerate(moves)],
        )
        best, scale = max(advantages), 1.0 if past.scores is None else MATCH_SCALE
        return [chance + (each - best) / scale for each in advantages]

    def play_out(
        self, moves: list[Move], samples: int, seed: int, thrifty: bool = False
    ) -> list[list[float]]:
        """For each move, its share of the win in each of `samples` imagined rounds.

        All moves meet the same deals and the same luck, as do two calls with one seed. The seat
        finishes its turn well, and then everyone plays on as the kind of player that they seem to
        be. Any move that the engine accepts will do, misuse and wrong snaps too. `thrifty` takes
        a little off for each point that the seat ends with.
        """
        belief, past, seat = self.belief, self.belief.past, self.belief.seat
        sampler, habits = belief.sampler(seed), expert_habits(belief.rules, belief.players)
        match = past.scores and MatchValue(past.scores, past.rounds, belief.world.estimator.mean)
        results: list[list[float]] = [[] for _ in moves]
        for _ in range(samples):
            sample, luck = sampler.sample(), sampler.random.next_int()
            for move, shares in zip(moves, results, strict=True):
                world = sample.copy()
                play_after(world, seat, move, habits, sampler.players, FastRandom(luck))
                self.turns_played += world.turns - sample.turns
                state = world.state
                share = match.chance(state, seat) if match else win_share(world, seat)
                shares.append(share - thrifty * _PER_POINT * state.book.total(state.hands[seat]))
        return results
