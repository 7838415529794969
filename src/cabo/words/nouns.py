"""Cards, as arguments for other messages."""

from cabo.words.message import Message, msg

_SUITS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


def rank(face: str) -> Message:
    """The rank alone: queen."""
    name = face[:-1] if face[-1] in _SUITS else face
    return msg("card-rank-number", n=int(name)) if name.isdigit() else msg(f"card-rank-{name}")


def card(face: str) -> Message:
    """The card in full: queen of spades."""
    if face[-1] not in _SUITS:
        return rank(face)
    return msg("card-suited", rank=rank(face), suit=msg(f"card-suit-{face[-1]}"))


def short_card(face: str) -> Message:
    """The card as people write it: Q♠, or D♠ in French."""
    if face[-1] not in _SUITS:
        return rank(face)
    return msg("card-short", rank=rank(face), suit=_SUITS[face[-1]])
