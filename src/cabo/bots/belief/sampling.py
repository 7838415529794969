"""Imagines the cards that a seat hasn't seen and the players who hold them, to fit the play."""

from bisect import bisect
from typing import Final

from cabo.bots.belief.habits import Habits
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.memory import Memory, TrackedCard
from cabo.bots.knowledge.world import World
from cabo.bots.learned.network import Reading, total_class
from cabo.bots.learned.scaling import scaled
from cabo.engine.cards import Card
from cabo.engine.state import NOBODY

_SWEEPS: Final = 3
_WARM_UP: Final = 30
# The odds of a call above the limit, by someone who had seen all their cards. The reader makes too
# little of a sure loss.
_RASH: Final = 0.1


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
        self.counted_by: list[int] = []


class Sampler:
    """Draws deals by a Metropolis chain, which trades an unseen card on the table for one off it.

    A card's own odds are those of its cap, and each hand's total has those of its `Reading`.
    """

    def __init__(
        self, root: World, memory: Memory, members: list[Habits], readings: list[Reading], seed: int
    ) -> None:
        self.root = root
        self.memory = memory
        self.members = members
        self.readings = readings
        self.scale = scaled(memory.book.rules)[1]
        self.random = FastRandom(seed)
        caller = memory.caller if memory.book.limited else NOBODY
        seen = caller != NOBODY and all(each.known >> caller & 1 for each in memory.called_with)
        self.sure = caller if seen else NOBODY
        # Who sits in each seat, in the latest sample.
        self.players: list[Habits] = []
        self.pools: dict[int, list[Card]] = {}
        self.unseen: list[_Unseen] = []
        for seat, hand in enumerate([*memory.hands, [memory.held]]):
            for slot, tracked in enumerate(hand):
                if tracked is not None and tracked.card is None:
                    pool = self._pool(tracked.pool)
                    card = pool.pop(self.random.below(len(pool))) if pool else self._any_card()
                    self.unseen.append(_Unseen(tracked, pool, card, seat, slot))
        self.deck = self._pool(memory.pool)
        self.buried = len(root.state.pile) - len(memory.pile)
        while len(self.deck) < len(root.state.deck) + self.buried:
            self.deck.append(self._any_card())
        self.totals = [self._total(seat) for seat in range(len(readings))]
        self._sweep(_SWEEPS * _WARM_UP)

    def _pool(self, cards: list[Card]) -> list[Card]:
        if id(cards) not in self.pools:
            self.pools[id(cards)] = cards.copy()
        return self.pools[id(cards)]

    def _any_card(self) -> Card:
        """Only a set-up position can run short, by reshuffling cards that nobody saw."""
        book = self.memory.book
        return book.card[book.pack[self.random.below(len(book.pack))]]

    def _total(self, seat: int) -> int:
        counted = self.memory.counted_cards(seat)
        total = sum([each.card.points for each in counted if each.card is not None])
        for unseen in self.unseen:
            if unseen.tracked in counted:
                total += unseen.card.points
                unseen.counted_by.append(seat)
        return total

    def _sweep(self, times: int) -> None:
        for _ in range(times):
            for unseen in self.unseen:
                if unseen.pool:
                    self._trade(unseen, self.random.below(len(unseen.pool)))

    def _trade(self, unseen: _Unseen, index: int) -> None:
        old, new, tracked = unseen.card, unseen.pool[index], unseen.tracked
        estimator, change = self.memory.estimator, new.points - old.points
        ratio = tracked.odds(new, estimator) / tracked.odds(old, estimator)
        for seat in unseen.counted_by:
            total = self.totals[seat]
            ratio *= self._odds(seat, total + change) / self._odds(seat, total)
        if ratio >= 1.0 or self.random.fraction() < ratio:
            unseen.card, unseen.pool[index] = new, old
            for seat in unseen.counted_by:
                self.totals[seat] += change

    def _odds(self, seat: int, total: int) -> float:
        odds = self.readings[seat].totals[total_class(int(self.scale * total))]
        return odds * _RASH if seat == self.sure and total > self.memory.book.call_limit else odds

    def sample(self) -> World:
        self._sweep(_SWEEPS)
        world, random = self.root.copy(), self.random
        state, deck, caller = world.state, self.deck, self.memory.caller
        self.players = [
            self.members[bisect(each.members, random.fraction() * each.members[-1])]
            for each in self.readings
        ]
        for unseen in self.unseen:
            if unseen.seat == len(state.hands):
                state.held = unseen.card
            else:
                state.hands[unseen.seat][unseen.slot] = unseen.card
        for i in range(1, len(deck)):
            j = random.below(i + 1)
            deck[i], deck[j] = deck[j], deck[i]
        state.deck = deck[: len(state.deck)]
        for i in range(self.buried):
            state.pile[i] = deck[-1 - i]
        state.called_on = 0 if caller == NOBODY else self.totals[caller]
        state.seed = random.next_int()
        return world
