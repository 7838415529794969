"""The cards that a round starts with."""

from collections import Counter
from random import Random

from msgspec import Struct

from cabo.engine.actions import BadDeal
from cabo.engine.rulebook import HAND_SIZE, rulebook
from cabo.engine.rules import Rules


class Deal(Struct, frozen=True, kw_only=True):
    """`deck` is top card first, and `pile` top card last."""

    first: int = 0
    hands: list[list[str]]
    pile: list[str] = []
    deck: list[str]


def shuffled_deal(rules: Rules, players: int, first: int, rng: Random) -> Deal:
    cards = rulebook(rules).cards(players)
    rng.shuffle(cards)
    return dealt_from(cards, rules, players, first)


def dealt_from(cards: list[str], rules: Rules, players: int, first: int) -> Deal:
    _check_table(rules, len(cards), players, first)
    dealt = players * HAND_SIZE
    turned = dealt + rules.opening_discard
    hands = [cards[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
    return Deal(first=first, hands=hands, pile=cards[dealt:turned], deck=cards[turned:])


def check_enough_cards(rules: Rules, players: int) -> None:
    _check_table(rules, len(rulebook(rules).cards(players)), players, 0)


def _check_table(rules: Rules, cards: int, players: int, first: int) -> None:
    if cards <= players * HAND_SIZE + rules.opening_discard:
        raise BadDeal(
            f"With packs = {rules.packs}, a deal for {players} players leaves no card to draw. "
            'Raise packs, or set it to "auto".'
        )
    if not 0 <= first < players:
        raise BadDeal(f"The first player must be a seat from 0 to {players - 1}.")


def check_deal(rules: Rules, deal: Deal) -> None:
    players = len(deal.hands)
    in_packs = Counter(rulebook(rules).cards(players))
    _check_table(rules, in_packs.total(), players, deal.first)
    for seat, hand in enumerate(deal.hands):
        if len(hand) != HAND_SIZE:
            raise BadDeal(f"Seat {seat} is dealt {len(hand)} cards, not {HAND_SIZE}.")
    used = Counter(card for cards in (*deal.hands, deal.pile, deal.deck) for card in cards)
    for card, count in used.items():
        if card not in in_packs:
            raise BadDeal(f"{card[:20]!r} is not a card of this pack.")
        if count > in_packs[card]:
            raise BadDeal(f"{card} is used {count} times, but the packs hold {in_packs[card]}.")
