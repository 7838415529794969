"""The cards that a round starts with."""

from collections import Counter
from random import Random

from msgspec import Struct

from cabo.engine.actions import BadDeal
from cabo.engine.cards import shuffle
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cabo.words import Message, msg


class Deal(Struct, frozen=True, kw_only=True):
    """The cards of a round as dealt. `deck` is top card first, and `pile` top card last."""

    first: int = 0
    hands: list[list[str]]
    pile: list[str] = []
    deck: list[str]


def shuffled_deal(rules: Rules, players: int, first: int, rng: Random) -> Deal:
    cards = rulebook(rules).cards(players)
    rng.shuffle(cards)
    return _dealt(rules, players, first, cards)


def seeded_deal(rules: Rules, players: int, first: int, seed: int) -> Deal:
    """Deals from a seed, which gives the same cards in every release and every Python."""
    cards = rulebook(rules).cards(players)
    shuffle(cards, seed)
    return _dealt(rules, players, first, cards[::-1])


def _dealt(rules: Rules, players: int, first: int, cards: list[str]) -> Deal:
    rulebook(rules).check_table(players, first)
    size = rules.hand_size
    dealt = players * size
    turned = dealt + rules.opening_discard
    hands = [cards[start : start + size] for start in range(0, dealt, size)]
    return Deal(first=first, hands=hands, pile=cards[dealt:turned], deck=cards[turned:])


def cannot_seat(rules: Rules, players: int) -> Message | None:
    """Why these rules can't deal to this many, in a player's words, or None if they can."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        return msg("unplayable-table-size", fewest=MIN_PLAYERS, most=MAX_PLAYERS, players=players)
    book = rulebook(rules)
    most = book.most_players(book.packs(players))
    return msg("unplayable-too-few-packs", players=players, most=most) if players > most else None


def check_deal(rules: Rules, deal: Deal) -> None:
    players = len(deal.hands)
    rulebook(rules).check_table(players, deal.first)
    in_packs = Counter(rulebook(rules).cards(players))
    for seat, hand in enumerate(deal.hands):
        if len(hand) != rules.hand_size:
            raise BadDeal(f"Seat {seat} is dealt {len(hand)} cards, not {rules.hand_size}.")
    used = Counter(card for cards in (*deal.hands, deal.pile, deal.deck) for card in cards)
    for card, count in used.items():
        if card not in in_packs:
            raise BadDeal(f"{card[:20]!r} is not a card of this pack.")
        if count > in_packs[card]:
            raise BadDeal(f"{card} is used {count} times, but the packs hold {in_packs[card]}.")
