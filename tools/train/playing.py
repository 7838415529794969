"""Plays the tables a choice at a time, and works out what each choice teaches.

The critic values the round after each promising move, and not only after the one that is played.
The player learns those values' differences, which are far less noisy than wins. The critic learns
from what follows the moves played, by Retrace.
"""

from dataclasses import dataclass
from typing import Any, Final

import numpy as np
import torch
from numpy.typing import NDArray

from cabo.bots.learned.features import MOVE_SIZE, POSITION_SIZE, READER_SIZE
from cabo.bots.learned.network import stakes
from cabo.engine.rules import MAX_PLAYERS
from tools.train import games
from tools.train.models import Critic, Player
from tools.train.tables import Tables

Array = NDArray[Any]

TABLES: Final = 384
_WITH_PAST_SELVES: Final = 24
_LAMBDA: Final = 0.6
_EXPLORING: Final = 0.03
# A move is tried less often for each this much that it trails the best, but never less than _RARE.
_PROMISING: Final = 0.035
_RARE: Final = 0.07
# The steps that are held back, until enough is known of what followed them.
_HELD_BACK: Final = 14


@dataclass
class Step:
    """A choice at each table where the learner was to make one."""

    endings: list[tuple[int, int, float]]
    keys: Array  # the table and the seat
    positions: Array
    scales: Array
    expected: Array  # the critic's value, averaged over the policy
    traces: Array
    after: Array  # the critic's row after the move played
    played: Array  # and its value
    counts: Array  # of the moves tried, which the rest describe
    moves: Array
    values: Array
    weights: Array
    chosen: Array
    returns: Array
    hands: Array  # rows for the reader
    readings: Array  # and what it is to learn from each


def _rows(rows: bytes, size: int) -> torch.Tensor:
    return torch.frombuffer(bytearray(rows), dtype=torch.uint8).view(-1, size)


class Play:
    def __init__(self, tables: Tables, player: Player, critic: Critic, seed: int) -> None:
        self.source = tables
        self.player, self.past_self, self.critic = player, Player(), critic
        self.rng = np.random.default_rng(seed)
        self.tables = [tables.new(index < _WITH_PAST_SELVES) for index in range(TABLES)]
        self.steps: list[Step] = []

    def gather(self, steps: int, temperature: float, steady_bonus: float) -> list[Step]:
        """That many steps with their returns. `steady_bonus` favours the heuristic's moves."""
        while len(self.steps) < steps + _HELD_BACK:
            self.steps.append(self._step(temperature, steady_bonus))
        ahead = np.full(TABLES * MAX_PLAYERS, np.nan, np.float32)
        for step in reversed(self.steps):
            later = ahead[step.keys]
            step.returns = np.where(np.isnan(later), step.played, later)
            ahead[step.keys] = step.expected + step.traces * (step.returns - step.played)
            for table, seat, reward in reversed(step.endings):
                ahead[table * MAX_PLAYERS + seat] = reward
        done, self.steps = self.steps[:steps], self.steps[steps:]
        return done

    @torch.inference_mode()
    def _step(self, temperature: float, steady_bonus: float) -> Step:
        choices = games.Choices()
        for index in range(TABLES):
            while not choices.add(index, self.tables[index]):
                self.tables[index] = self.source.new(index < _WITH_PAST_SELVES)
        positions = _rows(b"".join(choices.positions), POSITION_SIZE)
        moves = _rows(b"".join(choices.moves), MOVE_SIZE)
        counts, learning = np.array(choices.counts), np.array(choices.roles) == games.LEARNER
        starts, owners = counts.cumsum() - counts, np.repeat(np.arange(TABLES), counts)
        indexes = torch.from_numpy(owners)
        odds, advantages = self.player(positions, moves, indexes)
        scores = advantages.numpy()
        few = starts[_WITH_PAST_SELVES]
        past = self.past_self(positions[:_WITH_PAST_SELVES], moves[:few], indexes[:few])[1]
        scores[:few] = np.where(learning[owners[:few]], scores[:few], past.numpy())
        scores[starts] += steady_bonus

        def shares(weights: Array) -> Array:
            return np.asarray(weights / np.add.reduceat(weights, starts)[owners])

        gaps = scores - np.maximum.reduceat(scores, starts)[owners]
        promise = np.maximum(_RARE, np.exp(gaps / (_PROMISING + steady_bonus)))
        policy = shares(np.exp(gaps / temperature))
        behaviour = (1 - _EXPLORING) * policy + _EXPLORING * shares(promise)
        clocks = self.rng.exponential(size=len(gaps)) / behaviour
        chosen = np.lexsort((clocks, owners))[starts]
        tried = self.rng.random(len(gaps)) < promise
        tried[chosen] = True
        tried = np.flatnonzero(tried & learning[owners])
        at = owners[tried]
        rows, rewards = games.look_ahead(self.tables, at.tolist(), (tried - starts[at]).tolist())
        after, ends = _rows(rows, POSITION_SIZE), np.array(rewards, np.float32)
        values = np.where(ends == games.UNFINISHED, self.critic(after).sigmoid().numpy(), ends)
        in_match = np.array([each.match is not None for each in self.tables])
        scales = 1 / stakes(odds.sigmoid().numpy(), in_match)
        games.play(self.tables, (chosen - starts).tolist())

        chosen = chosen[learning]
        places = np.searchsorted(tried, chosen)
        # Moves that weren't tried count as the one played, which keeps the average nearly fair.
        played = np.zeros(TABLES, np.float32)
        played[learning] = values[places]
        gain = np.bincount(at, policy[tried] * (values - played[at]), TABLES)
        return Step(
            choices.endings,
            keys=(np.arange(TABLES) * MAX_PLAYERS + choices.seats)[learning],
            positions=positions.numpy()[learning],
            scales=scales[learning].astype(np.float32),
            expected=(played + gain)[learning].astype(np.float32),
            traces=_LAMBDA * np.minimum(1, policy[chosen] / behaviour[chosen]),
            after=after.numpy()[places],
            played=played[learning],
            counts=np.bincount(at, minlength=TABLES)[learning],
            moves=moves.numpy()[tried],
            values=values,
            weights=np.maximum(0.3, promise[tried]).astype(np.float32),
            chosen=np.isin(tried, chosen),
            returns=played[learning],
            hands=_rows(b"".join(choices.hands), READER_SIZE).numpy(),
            readings=np.array(choices.readings).reshape(len(choices.hands), -1),
        )
