"""Runs the trained network in whole numbers, so that every machine gets the same answer.

Each row of weights is packed into one big integer, 32 bits to a weight. Python then adds a whole
row in one step, which makes the network quick with no NumPy and no compiler.
"""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import compress
from math import exp
from operator import mul
from struct import Struct
from typing import Final

from cabo.bots.learned.features import MOVE_SIZE, ONE, POSITION_SIZE

LAYERS: Final = {
    "position": (POSITION_SIZE, 192),
    "hidden": (192, 96),
    "value": (96, 1),
    "context": (96, 96),
    "move": (MOVE_SIZE, 96),
    "judge": (96, 48),
    "advantage": (48, 1),
}
"""Each layer's inputs and outputs. `weights.bin` has a row for each input, and then the biases."""
WEIGHT_ONE: Final = 2048
WEIGHT_ZERO: Final = 1 << 15
"""A weight is stored in two bytes, low byte first, as `WEIGHT_ZERO + WEIGHT_ONE * weight`."""
ADVANTAGE_UNIT: Final = 0.1
_SUM_ZERO: Final = 1 << 31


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

    def __call__(self, inputs: Sequence[int], more: int = 0) -> list[int]:
        """The outputs after ReLU. `more` is another layer's `sums` to add first."""
        packed = (self.sums(inputs) + more + self._offset).to_bytes(self._lanes.size, "little")
        least = _SUM_ZERO - WEIGHT_ONE // 2
        return [(x - least) // WEIGHT_ONE if x > least else 0 for x in self._lanes.unpack(packed)]


class Network:
    def __init__(self, stored: bytes) -> None:
        self._layers: dict[str, _Layer] = {}
        for name, (inputs, outputs) in LAYERS.items():
            size = 2 * (inputs + 1) * outputs
            self._layers[name], stored = _Layer(stored[:size], outputs), stored[size:]

    def judge(self, position: bytearray, moves: list[bytearray]) -> tuple[float, list[float]]:
        """The chance of winning, and each move's advantage. Only their differences count."""
        layers, unit = self._layers, ONE * WEIGHT_ONE
        hidden = layers["hidden"](layers["position"](position))
        context = layers["context"].sums(hidden)
        judged = [layers["judge"](layers["move"](move, context)) for move in moves]
        advantages = [ADVANTAGE_UNIT * layers["advantage"].sums(each) / unit for each in judged]
        # The last digits of `exp` differ between machines.
        return round(1 / (1 + exp(-layers["value"].sums(hidden) / unit)), 4), advantages


@cache
def trained() -> Network:
    return Network(files(__package__).joinpath("weights.bin").read_bytes())
