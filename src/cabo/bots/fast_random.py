"""Random numbers for rollouts: quick once compiled, and the same compiled or not."""

from typing import Final

_MASK: Final = 0xFFFFFFFF


class FastRandom:
    """Xorshift on 32 bits, which never leaves the machine's integers."""

    def __init__(self, seed: int) -> None:
        self.bits = seed % _MASK + 1
        self._first = self.bits

    def restart(self, turn: int) -> None:
        """Goes to this turn's own numbers, so that rollouts that have parted still share luck."""
        bits = (self._first + turn * 0x9E3779B1) & _MASK
        bits = (bits ^ bits >> 16) * 0x45D9F3B & _MASK
        bits = (bits ^ bits >> 16) * 0x45D9F3B & _MASK
        self.bits = bits ^ bits >> 16 or 1

    def roll(self) -> int:
        bits = self.bits
        bits ^= bits << 13 & _MASK
        bits ^= bits >> 17
        bits ^= bits << 5 & _MASK
        self.bits = bits
        return bits

    def below(self, bound: int) -> int:
        return (self.roll() >> 8) * bound >> 24

    def chance(self) -> float:
        return self.roll() / 4294967296.0
