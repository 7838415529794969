"""Forgetting as people do: older cards go first, and moved ones, and other people's."""

from random import Random
from typing import NamedTuple

from cabo.bots.memory import Memory, Token


class Mind(NamedTuple):
    half_life: float
    """The laps of the table after which half of its own, unmoved cards are forgotten."""
    muddle: float
    """The share of forgotten cards that it takes for a similar one instead."""
    oversight: float
    """The share of discards that it fails to check for a snap."""


_OTHERS_FADE = 3.0
_MOVE_LAPS = 2.0


def forget(memory: Memory, mind: Mind, seed: int) -> None:
    """Each sighting has a lifetime fixed by the seed, so a card once lost stays lost."""
    players = len(memory.hands)
    for seat in range(players):
        for token in memory.tokens(seat):
            token.cap = memory.tells.no_cap
            if token.card is None:
                continue
            rng = Random(f"{seed}/{memory.seat}/{token.seen_event}/{token.card.name}")
            age = (memory.discards - token.seen_turn) / players + _MOVE_LAPS * token.moves
            if seat != memory.seat:
                age *= _OTHERS_FADE
            if rng.random() > 0.5 ** (age / mind.half_life):
                _lose(memory, token, rng.random() < mind.muddle, rng)


def overlooks(memory: Memory, mind: Mind, seed: int) -> bool:
    return Random(f"{seed}/{memory.seat}/discard {memory.discards}").random() < mind.oversight


def _lose(memory: Memory, token: Token, muddled: bool, rng: Random) -> None:
    assert token.card is not None
    rank = token.card.rank
    similar = [card for card in memory.book.card.values() if abs(card.rank - rank) == 1]
    if muddled and similar:
        token.card = rng.choice(similar)
    else:
        token.card = None
        token.known &= ~(1 << memory.seat)
