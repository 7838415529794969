"""Runs the trained network in whole numbers, so that every machine gets the same answer.

Each row of weights is packed into one big integer, 32 bits to a weight. Python then adds a whole
row in one step, which makes the network quick with no NumPy and no compiler.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import accumulate, compress
from math import exp
from operator import mul
from struct import Struct
from typing import Any, Final, NamedTuple, TypeVar

from cabo.bots.learned.features import MOVE_SIZE, ONE, POSITION_SIZE, READER_SIZE

MEMBERS: Final = 128
"""The size of the population."""
TOTALS: Final = 32
LAYERS: Final = {
    "reader": (READER_SIZE, 64),
    "reading": (64, MEMBERS + TOTALS),
    "rival": (64, 224),
    "position": (POSITION_SIZE, 224),
    "hidden": (224, 128),
    "value": (128, 1),
    "context": (128, 96),
    "move": (MOVE_SIZE, 96),
    "judge": (96, 48),
    "advantage": (48, 1),
}
"""Each layer's inputs and outputs. `weights.bin` has a row for each input, and then the biases."""
WEIGHT_ONE: Final = 512
WEIGHT_ZERO: Final = 1 << 15
"""A weight is stored in two bytes, low byte first, as `WEIGHT_ZERO + WEIGHT_ONE * weight`."""
ADVANTAGE_UNIT: Final = 0.1
_STEPS: Final = 32
_SUM_ZERO: Final = 1 << 31
_UNIT: Final = ONE * WEIGHT_ONE
_Chance = TypeVar("_Chance", bound=Any)


class Reading(NamedTuple):
    """What the play so far says of one seat."""

    members: list[float]
    """The running sum of the odds that it plays like each member of the population."""
    totals: list[float]
    """By `total_class`, how much likelier its total is than its cards' caps alone would make it."""


def total_class(total: int) -> int:
    return max(0, total) if total < 16 else min(TOTALS - 1, 16 + (total - 16) // 3)


def stakes(chance: _Chance, in_match: Any) -> _Chance:
    """What a unit of advantage is worth. Moves differ less in a match or a one-sided round.

    Training in these units keeps the network as careful there as anywhere.
    """
    worth: _Chance = (4 * chance * (1 - chance) + 0.05) ** 0.5 / (1 + in_match)
    return worth


class _Layer:
    def __init__(self, stored: bytes, outputs: int) -> None:
        wide, size = bytearray(2 * len(stored)), 4 * outputs
        wide[0::4], wide[1::4] = stored[0::2], stored[1::2]
        ones = int.from_bytes(b"\1\0\0\0" * outputs, "little")
        *self.rows, self.biases = [
            int.from_bytes(wide[start : start + size], "little") - WEIGHT_ZERO * ones
            for start in range(0, len(wide), size)
        ]
        self._offset, self._lanes = _SUM_ZERO * ones, Struct(f"<{outputs}I")

    def sums(self, inputs: Sequence[int]) -> int:
        """Every output before its activation, packed like a row."""
        products = map(mul, compress(self.rows, inputs), filter(None, inputs))
        total: int = sum(products, ONE * self.biases)
        return total

    def unpacked(self, sums: int) -> tuple[int, ...]:
        """Each of the `sums`, plus `_SUM_ZERO`."""
        return self._lanes.unpack((sums + self._offset).to_bytes(self._lanes.size, "little"))

    def __call__(self, inputs: Sequence[int], more: int = 0) -> list[int]:
        """The outputs after ReLU. `more` is another layer's `sums` to add first."""
        least, sums = _SUM_ZERO - WEIGHT_ONE // 2, self.unpacked(self.sums(inputs) + more)
        return [(x - least) // WEIGHT_ONE if x > least else 0 for x in sums]


class Network:
    def __init__(self, stored: bytes) -> None:
        self._layers: dict[str, _Layer] = {}
        for name, (inputs, outputs) in LAYERS.items():
            size = 2 * (inputs + 1) * outputs
            self._layers[name], stored = _Layer(stored[:size], outputs), stored[size:]

    def judge(self, position: bytearray, moves: list[bytearray]) -> tuple[float, list[float]]:
        """The chance of winning, and each move's advantage. Only their differences count."""
        layers = self._layers
        rival = layers["rival"].sums(layers["reader"](position[:READER_SIZE]))
        hidden = layers["hidden"](layers["position"](position, rival))
        context = layers["context"].sums(hidden)
        judged = [layers["judge"](layers["move"](move, context)) for move in moves]
        advantages = [ADVANTAGE_UNIT * layers["advantage"].sums(each) / _UNIT for each in judged]
        return 1 / (1 + _odds(-layers["value"].sums(hidden))), advantages

    def read(self, hand: bytearray) -> Reading:
        layer = self._layers["reading"]
        sums = layer.unpacked(layer.sums(self._layers["reader"](hand)))
        odds = [_stepped_odds((each - _SUM_ZERO) * _STEPS // _UNIT) for each in sums]
        return Reading(list(accumulate(odds[:MEMBERS])), odds[MEMBERS:])


def _odds(logarithm: int) -> float:
    """Rounded, since the last digits of `exp` differ between machines."""
    return float(f"{exp(max(-60, min(60, logarithm / _UNIT))):.4e}")


@cache
def _stepped_odds(steps: int) -> float:
    """A reading has some 160 odds, and needs them only to about 3%."""
    return _odds(steps * _UNIT // _STEPS)


@cache
def trained() -> Network:
    return Network(files(__package__).joinpath("weights.bin").read_bytes())
