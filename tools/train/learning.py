"""Fits the player and the critic to what was played."""

import copy
from typing import Final

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from cabo.bots.learned.network import MEMBERS
from tools.train.games import POPULATION
from tools.train.models import Critic, Player, optimisers
from tools.train.playing import Array, Step

_BATCH: Final = 1024
# The share of what really followed a move that is added to the critic's value of it.
_CORRECTION: Final = 0.2
_VALUE_WEIGHT: Final = 0.01
_READINGS: Final = 384
# The reader learns mostly from the population, who are more like people than the network is.
_SELF_READING: Final = 0.15
# How fast the running averages of the player's weights, and of the critic's, follow them.
_AVERAGING: Final = (0.004, 0.025)


class Learner:
    def __init__(self, player: Player, critic: Critic, seed: int) -> None:
        self.player, self.critic = player, critic
        # These are less noisy than the latest weights. One is shipped, and the other judges moves.
        self.average_player, self.average_critic = copy.deepcopy((player, critic))
        self.optimisers = [*optimisers(player), *optimisers(critic)]
        self.reseed(seed)

    def reseed(self, seed: int) -> None:
        self.rng = np.random.default_rng(seed)

    def learn(self, steps: list[Step], rate: float) -> list[float]:
        """One pass over the steps. Returns the player's, the critic's and the reader's error."""

        def joined(name: str) -> Array:
            return np.concatenate([getattr(step, name) for step in steps])

        for optimiser in self.optimisers:
            optimiser.param_groups[0]["lr"] = rate
        positions, after, moves = joined("positions"), joined("after"), joined("moves")
        counts, returns, weights = joined("counts"), joined("returns"), joined("weights")
        expected, values = joined("expected"), joined("values")
        values[joined("chosen")] += _CORRECTION * (returns - joined("played"))
        values *= np.repeat(joined("scales"), counts)
        starts, errors = counts.cumsum() - counts, []
        hands, readings = joined("hands"), joined("readings")
        order = self.rng.permutation(len(counts))
        for batch in order[len(order) % _BATCH :].reshape(-1, _BATCH):
            read = self.rng.integers(len(hands), size=_READINGS)
            misread = _misreading(self.player.read(_at(hands, read)), _at(readings, read))
            misread.backward()

            odds, targets = self.critic(_at(after, batch)), _at(returns, batch).clamp(0, 1)
            cross_entropy(odds, targets).backward()
            surprise = (odds.detach().sigmoid() - targets).square().mean()

            sizes = counts[batch]
            owners = np.repeat(np.arange(len(batch)), sizes)
            tried = np.arange(len(owners)) + (starts[batch] - sizes.cumsum() + sizes)[owners]
            groups, weight = torch.from_numpy(owners), _at(weights, tried)
            odds, advantages = self.player(_at(positions, batch), _at(moves, tried), groups)
            # Only the differences between one position's moves count.
            error = advantages - _at(values, tried)
            mean = _sums(weight * error, groups) / _sums(weight, groups)
            loss = (weight * (error - mean[groups]).square()).sum() / len(batch)
            value_loss = cross_entropy(odds, _at(expected, batch).clamp(0, 1))
            (loss + _VALUE_WEIGHT * value_loss).backward()
            for optimiser in self.optimisers:
                optimiser.step()
                optimiser.zero_grad()
            _follow(self.average_player, self.player, _AVERAGING[0])
            _follow(self.average_critic, self.critic, _AVERAGING[1])
            errors.append((loss.sqrt().item(), surprise.sqrt().item(), misread.item()))
        return list(np.mean(errors, 0))


def _misreading(odds: Tensor, readings: Tensor) -> Tensor:
    """The reader is to name the member, and to pick the true total out from the decoys."""
    members, totals = odds[:, :MEMBERS], odds[:, MEMBERS:]
    right = members.log_softmax(1).gather(1, readings[:, 1:2])[:, 0]
    right = right + totals.gather(1, readings[:, 2:]).log_softmax(1)[:, 0]
    weights = torch.where(readings[:, 0] == POPULATION, 1, _SELF_READING)
    return -(weights * right).sum() / weights.sum()


@torch.no_grad()
def _follow(average: nn.Module, latest: nn.Module, speed: float) -> None:
    for mean, weights in zip(average.parameters(), latest.parameters(), strict=True):
        mean.lerp_(weights, speed)


def _at(array: Array, indexes: Array) -> Tensor:
    return torch.from_numpy(array[indexes])


def _sums(values: Tensor, groups: Tensor) -> Tensor:
    return values.new_zeros(int(groups[-1]) + 1).index_add(0, groups, values)
