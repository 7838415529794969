"""Cards are the strings that records use: "KS", "10H", "JOKER", and "0" to "13"."""

from hashlib import blake2b
from typing import Final

JOKER: Final = "JOKER"
RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
STANDARD_PACK: Final = tuple(rank + suit for rank in RANKS for suit in SUITS)
NUMBERED_PACK: Final = tuple(str(n) for n in range(14) for _ in range(2 if n in (0, 13) else 4))

RANK: Final[dict[str, str]] = {
    **{card: card[:-1] for card in STANDARD_PACK},
    **{card: card for card in (*NUMBERED_PACK, JOKER)},
}


def pretty(card: str) -> str:
    """The card as people write it: K♠, 7, joker."""
    if card == JOKER:
        return "joker"
    return RANK[card] + SUITS.get(card[-1], "")


def reshuffled(cards: list[str], seed: int, count: int) -> list[str]:
    """The order of a round's `count`th reshuffle.

    Stored tables depend on this order, so it uses a keyed hash: unlike `random`, that is the
    same in every Python, and one reshuffle tells nothing about the next.
    """
    keys = [blake2b(f"{seed}/{count}/{i}".encode()).digest() for i in range(len(cards))]
    return [card for _, card in sorted(zip(keys, cards, strict=True))]
