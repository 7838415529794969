"""Random numbers for rollouts: quick once compiled, and the same compiled or not."""

from typing import Final

_MASK: Final = 0xFFFFFFFF


class FastRandom:
    """A 32-bit xorshift generator, whose arithmetic stays within machine integers."""

    def __init__(self, seed: int) -> None:
        self.bits = seed % _MASK + 1
        self._first = self.bits

    def restart(self, turn: int) -> None:
        """Reseeds for this turn, so that rollouts of different moves still share their luck."""
        bits = (self._first + turn * 0x9E3779B1) & _MASK
        bits = (bits ^ bits >> 16) * 0x45D9F3B & _MASK
        bits = (bits ^ bits >> 16) * 0x45D9F3B & _MASK
        self.bits = bits ^ bits >> 16 or 1

    def next_int(self) -> int:
        bits = self.bits
        bits ^= bits << 13 & _MASK
        bits ^= bits >> 17
        bits ^= bits << 5 & _MASK
        self.bits = bits
        return bits

    def below(self, bound: int) -> int:
        return (self.next_int() >> 8) * bound >> 24

    def fraction(self) -> float:
        return self.next_int() / 4294967296.0


def random_at(step: int, seed: int) -> FastRandom:
    random = FastRandom(seed)
    random.restart(step)
    return random
