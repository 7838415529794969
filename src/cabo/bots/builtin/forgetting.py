"""Forgetting as people do: older cards go first, and moved ones, and other people's."""

from random import Random
from typing import NamedTuple

from cabo.bots.belief.habits import OTHERS_FADE
from cabo.bots.knowledge.memory import Memory, TrackedCard


class Forgetfulness(NamedTuple):
    half_life: float
    """The laps of the table after which half of its own, unmoved cards are forgotten."""
    muddle: float
    """The share of forgotten cards that it takes for a similar one instead."""
    oversight: float
    """The share of discards that it fails to check for a snap."""


_MOVE_LAPS = 2.0


def forget(memory: Memory, forgetfulness: Forgetfulness, seed: int) -> None:
    """Erases or muddles cards in the memory. The seed fixes when, so a lost card stays lost."""
    players = len(memory.hands)
    for seat in range(players):
        for tracked in memory.cards_of(seat):
            tracked.cap = memory.estimator.no_cap
            if tracked.card is None:
                continue
            rng = Random(f"{seed}/{memory.seat}/{tracked.seen_event}/{tracked.card.name}")
            age = (memory.discards - tracked.seen_turn) / players + _MOVE_LAPS * tracked.moves
            if seat != memory.seat:
                age *= OTHERS_FADE
            if rng.random() > 0.5 ** (age / forgetfulness.half_life):
                _lose(memory, tracked, rng.random() < forgetfulness.muddle, rng)


def overlooks(memory: Memory, forgetfulness: Forgetfulness, seed: int) -> bool:
    rng = Random(f"{seed}/{memory.seat}/discard {memory.discards}")
    return rng.random() < forgetfulness.oversight


def _lose(memory: Memory, tracked: TrackedCard, muddled: bool, rng: Random) -> None:
    assert tracked.card is not None
    rank = tracked.card.rank
    similar = [card for card in memory.book.card.values() if abs(card.rank - rank) == 1]
    if muddled and similar:
        tracked.card = rng.choice(similar)
    else:
        tracked.card = None
        tracked.known &= ~(1 << memory.seat)
