"""The cards of a position as one seat sees them, with an estimate for each that it doesn't know.

Values are whole quarters of a point, so that every machine describes a position alike.
"""

from typing import Final

from cabo.bots.knowledge.caps import Estimator, estimator_of
from cabo.bots.knowledge.memory import Memory, TrackedCard
from cabo.bots.knowledge.world import World
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.rules import Rules

LOWEST: Final = -2
HIGHEST: Final = 15
"""The points that the network tells apart, and has been trained on."""
BINS: Final = HIGHEST - LOWEST + 1
_RANKS: Final = 19
# The odds of a card for each point above its cap, as in `caps`.
_ODDS: Final = [256, 102, 41, 16, 8] + [6] * BINS


def bin_of(points: int) -> int:
    return max(LOWEST, min(HIGHEST, points)) - LOWEST


class Pack:
    """One pack under a set of rules, counted by rank and by points."""

    def __init__(self, estimator: Estimator) -> None:
        book = estimator.book
        self.by_rank = [0] * _RANKS
        self.by_points = [0] * BINS
        self.ranks_worth = [0] * BINS  # as masks
        for card in book.pack_cards:
            self.by_rank[card.rank] += 1
            self.by_points[bin_of(card.points)] += 1
            self.ranks_worth[bin_of(card.points)] |= 1 << card.rank
        self.guess = [int(4 * points + 8.5) - 8 for points in estimator.guess]


def pack_of(rules: Rules) -> Pack:
    pack: Pack | None = rules.__dict__.get("_pack")
    if pack is None:
        pack = rules.__dict__["_pack"] = Pack(estimator_of(rules))
    return pack


class Spot:
    """A card on the table, in a hand or not. `card` is None unless its face may be read."""

    def __init__(self, owner: int, slot: int, card: Card | None, known: int, cap: int) -> None:
        self.owner = owner
        self.slot = slot
        self.card = card
        self.known = known
        self.cap = cap
        self.value = 0 if card is None else 4 * card.points
        self.low = 0  # if unseen, its chance in 64 of being worth 2 or less
        self.unsnapped = 0
        self.age = 0
        self.gambled = False

    def at(self) -> Position:
        return self.owner, self.slot


class Hand:
    """A seat's cards, highest first. Sets of ranks are masks, of the faces that may be read."""

    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.spots: list[Spot] = []
        self.total = 0
        self.blind = 0  # the cards that their owner hasn't seen
        self.unseen = 0  # the cards that the viewer hasn't
        self.ranks = 0
        self.pairs = 0
        self.own_ranks = 0  # those that the owner knows too
        self.own_pairs = 0

    def add(self, spot: Spot) -> None:
        spots, card = self.spots, spot.card
        index = len(spots)
        spots.append(spot)
        while index and spots[index - 1].value < spot.value:
            spots[index] = spots[index - 1]
            index -= 1
        spots[index] = spot
        self.total += spot.value
        rank = 0 if card is None else 1 << card.rank
        self.pairs |= self.ranks & rank
        self.ranks |= rank
        if spot.known >> self.seat & 1:
            self.own_pairs |= self.own_ranks & rank
            self.own_ranks |= rank
        else:
            self.blind += 1


class Picture:
    """What `seat` knows by its `memory`. With none, every hand shows: that is for training."""

    def __init__(self, world: World, seat: int, memory: Memory | None, pack: Pack) -> None:
        self.world = world
        self.state = state = world.state
        self.seat = seat
        self.memory = memory
        self.pack = pack
        packs = state.book.packs(len(state.hands))
        # The cards that are neither in sight nor in the pile.
        self.outs = [count * packs for count in pack.by_rank]
        self.left = [count * packs for count in pack.by_points]
        for card in state.pile:
            self._count(card)
        self.held = state.held if state.taken or (memory and state.holder == seat) else None
        self._count(self.held)
        spots = self._spots()
        self.hands = [Hand(owner) for owner in range(len(state.hands))]
        for spot in spots:
            if spot.card is None:
                self.estimate(spot)
            hand = self.hands[spot.owner]
            hand.add(spot)
            hand.unseen += 1 - (spot.known >> seat & 1)
        self.own = self.hands[seat]
        # The caller comes first, and then the lowest hands.
        self.rivals: list[Hand] = []
        for step in range(1, len(self.hands)):
            hand, index = self.hands[(seat + step) % len(self.hands)], 0
            while index < len(self.rivals) and self._threat(self.rivals[index]) <= self._threat(
                hand
            ):
                index += 1
            self.rivals.insert(index, hand)

    def _threat(self, hand: Hand) -> int:
        return -1000 if hand.seat == self.state.caller else hand.total

    def _count(self, card: Card | None) -> None:
        if card is not None:
            self.outs[card.rank] -= 1
            self.left[bin_of(card.points)] -= 1

    def _spots(self) -> list[Spot]:
        state, memory = self.state, self.memory
        spots: list[Spot] = []
        for owner, hand in enumerate(state.hands):
            for slot, card in enumerate(hand):
                if card is None:
                    continue
                if memory is None:
                    cap = self.world.caps[owner][slot]
                    spot = Spot(owner, slot, card, state.known[owner][slot], cap)
                else:
                    spot = self._remembered(owner, slot, card, memory.hands[owner][slot])
                self._count(spot.card)
                spots.append(spot)
        return spots

    def _remembered(self, owner: int, slot: int, card: Card, tracked: TrackedCard | None) -> Spot:
        assert tracked is not None
        face = card if tracked.known >> self.seat & 1 else None
        spot = Spot(owner, slot, face, tracked.known, tracked.cap)
        spot.unsnapped, spot.gambled = tracked.unsnapped, tracked.gambled
        spot.age = (self.world.turns - tracked.placed_turn) // len(self.state.hands)
        return spot

    def estimate(self, spot: Spot) -> None:
        """Values an unseen card by the cards left, its cap, and the snaps that it sat out."""
        most = bin_of(spot.cap + self.world.estimator.lowest)
        weights, total, low = 1, 8, 0
        for index, count in enumerate(self.left):
            if count > 0:
                weight = count * _ODDS[max(0, index - most)]
                if spot.unsnapped and not self.pack.ranks_worth[index] & ~spot.unsnapped:
                    weight >>= 3
                weights += weight
                total += weight * index
                low += weight if index + LOWEST <= 2 else 0
        spot.value = (4 * total + weights // 2) // weights + 4 * LOWEST
        spot.low = 64 * low // weights

    def spot_at(self, at: Position) -> Spot:
        for spot in self.hands[at[0]].spots:
            if spot.slot == at[1]:
                return spot
        raise ValueError(f"There is no card at {at}.")
