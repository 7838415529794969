"""Dealers that make a table's chance repeatable."""

from collections import Counter
from random import Random

from cabo.engine.deal import Deal
from cabo.engine.rulebook import rulebook
from cabo.table.dealing import Dealer


class StackedDealer(Dealer):
    """Deals what it was given, in turn, and after that seeded shuffles."""

    def __init__(self, seed=0):
        super().__init__(Random(seed))
        self.stacked = []

    def stack(self, *hands, pile="", deck="", fill=True):
        """Cards are written "KS 9D AH 2C". With `fill`, the rest of the pack lies under `deck`."""
        self.stacked.append(([hand.split() for hand in hands], pile.split(), deck.split(), fill))
        return self

    def deal(self, rules, players, first):
        if not self.stacked:
            return super().deal(rules, players, first)
        hands, pile, deck, fill = self.stacked.pop(0)
        assert len(hands) == players
        used = Counter(card for cards in (*hands, pile, deck) for card in cards)
        rest = list((Counter(rulebook(rules).cards(players)) - used).elements()) if fill else []
        return Deal(first=first, hands=hands, pile=pile, deck=deck + rest)
