"""Estimates the chance of winning after a seat's moves, for the expert, the hints and the coach."""

from typing import Final

from cabo.bots.belief.population import expert_habits
from cabo.bots.belief.seat import Belief
from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.policy import choose, wants_call
from cabo.bots.knowledge.world import NO_CALL, NOWHERE, Move
from cabo.bots.learned.candidates import call_candidates, candidates
from cabo.bots.learned.features import move_row, position_row
from cabo.bots.learned.network import stakes, trained
from cabo.bots.search.rollout import play_after, win_share

# With fewer different points than this, ties are far commoner than the network expects.
_FEWEST_POINTS: Final = 7


class Evaluator:
    """Judges from the seat's own knowledge. In a match, `rate` is for winning the match."""

    def __init__(self, belief: Belief) -> None:
        self.belief = belief
        self.picture = belief.picture

    def moves(self, calling: bool = False) -> list[Move]:
        """The moves worth weighing, `steady`'s first. With `calling`, a late call or none."""
        world, style, seat = self.belief.world, self.belief.style, self.belief.seat
        moves = (call_candidates if calling else candidates)(self.picture, style)
        book = world.state.book
        # Scaled points are rounded, so the picture may show a hand under a limit that it is over.
        doubtful = self.picture.world is not world and book.limited
        over = doubtful and world.guess_total(seat, seat) > book.call_limit
        if not over or wants_call(world, style, seat):
            return moves
        instead = (NO_CALL, NOWHERE) if calling else choose(world, style, seat)
        return [move for move in moves if move[0] != "call"] or [instead]

    def can_rate(self) -> bool:
        return len([count for count in self.picture.pack.by_points if count]) >= _FEWEST_POINTS

    def rate(self, moves: list[Move]) -> list[float]:
        """The network's chance after each of `moves()`, if the seat plays on as the expert would.

        A hopeless move's may be a little below 0.
        """
        belief, picture = self.belief, self.picture
        chance, advantages = trained().judge(
            position_row(picture, belief.setting, belief.player(picture.rivals[0].seat)),
            [move_row(picture, move, not index) for index, move in enumerate(moves)],
        )
        best, worth = max(advantages), round(stakes(chance, belief.past.scores is not None), 4)
        return [chance + (each - best) * worth for each in advantages]

    def play_out(self, moves: list[Move], samples: int, seed: int) -> list[list[float]]:
        """For each move, its share of the win in each of `samples` imagined rounds.

        All moves meet the same deals and the same luck, as do two calls with one seed. The seat
        finishes its turn well, and then everyone plays on as the kind of player that they seem to
        be. Any move that the engine accepts will do, misuse and wrong snaps too.
        """
        belief, seat = self.belief, self.belief.seat
        sampler, habits = belief.sampler(seed), expert_habits(belief.rules, belief.players)
        results: list[list[float]] = [[] for _ in moves]
        for _ in range(samples):
            sample, luck = sampler.sample(), sampler.random.next_int()
            for move, shares in zip(moves, results, strict=True):
                world = sample.copy()
                play_after(world, seat, move, habits, sampler.players, FastRandom(luck))
                shares.append(win_share(world, seat))
        return results
