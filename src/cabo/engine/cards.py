"""Cards are the strings that records use: "KS", "10H", "JOKER", and "0" to "13"."""

from hashlib import blake2b, shake_128
from typing import Final

from cabo.engine.rules import Power

JOKER: Final = "JOKER"
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
STANDARD_PACK: Final = tuple(rank + suit for rank in RANKS for suit in "SHDC")
NUMBERED_PACK: Final = tuple(str(n) for n in range(14) for _ in range(2 if n in (0, 13) else 4))

RANK: Final[dict[str, str]] = {
    **{card: card[:-1] for card in STANDARD_PACK},
    **{card: card for card in (*NUMBERED_PACK, JOKER)},
}

_RANK_ORDER: Final = list(dict.fromkeys(RANK.values()))


class Card:
    """A card with its points and power under one set of rules. Its copies share one object."""

    def __init__(self, name: str, points: int, power: Power) -> None:
        self.name = name
        self.rank = _RANK_ORDER.index(RANK[name])
        self.points = points
        self.power: Power = power
        self.has_power = power != "none"
        self.swaps = "swap" in power


def names(hand: list[Card | None]) -> list[str | None]:
    return [None if card is None else card.name for card in hand]


def shuffle(cards: list[str], seed: int) -> None:
    """Shuffles in place. Unlike `random.shuffle`, it gives the same order in every Python."""
    noise = shake_128(str(seed).encode()).digest(3 * len(cards))
    for i in range(1, len(cards)):
        j = int.from_bytes(noise[3 * i : 3 * i + 3]) * (i + 1) >> 24
        cards[i], cards[j] = cards[j], cards[i]


def reshuffled(cards: list[str], seed: int, count: int) -> list[str]:
    """The order of a round's `count`th reshuffle.

    Stored tables depend on this order, so it uses a keyed hash: unlike `random`, that is the
    same in every Python, and one reshuffle tells nothing about the next.
    """
    keys = [blake2b(f"{seed}/{count}/{i}".encode()).digest() for i in range(len(cards))]
    return [card for _, card in sorted(zip(keys, cards, strict=True))]
