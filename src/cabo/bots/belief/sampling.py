"""Imagines the cards that a seat hasn't seen and the players who hold them, to fit the play."""

from typing import Final

from cabo.bots.belief.habits import Habits, KindChances
from cabo.bots.belief.likelihood import likelihood_of
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.memory import CallChoice, Memory, TrackedCard
from cabo.bots.knowledge.world import World
from cabo.engine.cards import Card
from cabo.engine.state import NOBODY

_SWEEPS: Final = 2
_WARM_UP: Final = 40
# Of a player's choices to call or not, the latest few say nearly all.
_CHOICES: Final = 4


class _Unseen:
    """A card on the table that the seat hasn't seen, and its face in the current sample."""

    def __init__(
        self, tracked: TrackedCard, pool: list[Card], card: Card, seat: int, slot: int
    ) -> None:
        self.tracked = tracked
        self.pool = pool
        self.card = card
        self.seat = seat
        self.slot = slot
        self.totals: list[_Total] = []


class _Total:
    """The points of a hand that was called on or not, kept up to date as faces change."""

    def __init__(self, choice: CallChoice) -> None:
        self.choice = choice
        self.points = sum([each.card.points for each in choice.cards if each.card is not None])


class Sampler:
    """Draws deals and players that fit the play so far, by a Metropolis chain.

    A step trades an unseen card on the table for one off it, or an imagined player for another.
    """

    def __init__(
        self, root: World, memory: Memory, kind_chances: list[KindChances], seed: int
    ) -> None:
        self.root = root
        self.memory = memory
        self.likelihood = likelihood_of(memory.estimator)
        self.kind_chances = kind_chances
        self.random = FastRandom(seed)
        # Who sits in each seat, in the latest sample.
        self.players = [kinds.draw(self.random) for kinds in kind_chances]
        self.pools: dict[int, list[Card]] = {}
        self.unseen: list[_Unseen] = []
        for seat, hand in enumerate(memory.hands):
            for slot, tracked in enumerate(hand):
                if tracked is not None and tracked.card is None:
                    self._add(tracked, seat, slot)
        if memory.held is not None and memory.held.card is None:
            self._add(memory.held, -1, 0)
        self.deck = self._pool(memory.pool)
        self.buried = len(root.state.pile) - len(memory.pile)
        while len(self.deck) < len(root.state.deck) + self.buried:
            self.deck.append(self._any_card())
        seats = range(len(kind_chances))
        self.totals = [self._totals(seat) for seat in seats]
        # For each seat, the unseen cards that its choices say something of.
        self.chosen = [[u for u in self.unseen if u.tracked.chooser == seat] for seat in seats]
        for _ in range(_WARM_UP):
            self._step()

    def _pool(self, cards: list[Card]) -> list[Card]:
        if id(cards) not in self.pools:
            self.pools[id(cards)] = cards.copy()
        return self.pools[id(cards)]

    def _any_card(self) -> Card:
        """Only a set-up position can run short, by reshuffling cards that nobody saw."""
        book = self.memory.book
        return book.card[book.pack[self.random.below(len(book.pack))]]

    def _add(self, tracked: TrackedCard, seat: int, slot: int) -> None:
        pool = self._pool(tracked.pool)
        card = pool.pop(self.random.below(len(pool))) if pool else self._any_card()
        self.unseen.append(_Unseen(tracked, pool, card, seat, slot))

    def _totals(self, seat: int) -> list[_Total]:
        totals: list[_Total] = []
        for choice in reversed(self.memory.call_choices):
            if choice.seat != seat or len(totals) == _CHOICES:
                continue
            # Waiting again on the same cards is a habit, not more evidence.
            if totals and not totals[-1].choice.called and totals[-1].choice.cards == choice.cards:
                continue
            total = _Total(choice)
            totals.append(total)
            for unseen in self.unseen:
                if unseen.tracked in choice.cards:
                    total.points += unseen.card.points
                    unseen.totals.append(total)
        return totals

    def _step(self) -> None:
        for _ in range(_SWEEPS):
            for seat, kinds in enumerate(self.kind_chances):
                old, new = self.players[seat], kinds.draw(self.random)
                if new is not old and self._accepts(self._fit(seat, new) / self._fit(seat, old)):
                    self.players[seat] = new
            for unseen in self.unseen:
                if unseen.pool:
                    self._trade(unseen, self.random.below(len(unseen.pool)))

    def _accepts(self, ratio: float) -> bool:
        return ratio >= 1.0 or self.random.fraction() < ratio

    def _fit(self, seat: int, habits: Habits) -> float:
        odds = 1.0
        for total in self.totals[seat]:
            odds *= self.likelihood.call_odds(habits, total.choice, total.points)
        for unseen in self.chosen[seat]:
            odds *= self.likelihood.card_odds(habits, unseen.tracked, unseen.card)
        return odds

    def _trade(self, unseen: _Unseen, index: int) -> None:
        likelihood, tracked = self.likelihood, unseen.tracked
        old, new = unseen.card, unseen.pool[index]
        change, ratio = new.points - old.points, 1.0
        if tracked.chooser != NOBODY:
            chooser = self.players[tracked.chooser]
            ratio = likelihood.card_odds(chooser, tracked, new)
            ratio /= likelihood.card_odds(chooser, tracked, old)
        for total in unseen.totals:
            habits = self.players[total.choice.seat]
            ratio *= likelihood.call_odds(habits, total.choice, total.points + change)
            ratio /= likelihood.call_odds(habits, total.choice, total.points)
        if self._accepts(ratio):
            unseen.card, unseen.pool[index] = new, old
            for total in unseen.totals:
                total.points += change

    def sample(self) -> World:
        self._step()
        world = self.root.copy()
        state, deck = world.state, self.deck
        for unseen in self.unseen:
            if unseen.seat < 0:
                state.held = unseen.card
            else:
                state.hands[unseen.seat][unseen.slot] = unseen.card
        for i in range(1, len(deck)):
            j = self.random.below(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        state.deck = deck[: len(state.deck)]
        for i in range(self.buried):
            state.pile[i] = deck[-1 - i]
        state.called_on = 0
        for tracked in self.memory.called_with:
            if tracked.card is not None:
                state.called_on += tracked.card.points
            for unseen in self.unseen:
                if unseen.tracked is tracked:
                    state.called_on += unseen.card.points
        state.seed = self.random.next_int()
        return world
