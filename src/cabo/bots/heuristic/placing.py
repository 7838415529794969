"""Scores each place for a drawn or taken card, in points gained."""

from typing import Final

from cabo.bots.heuristic.aiming import Target, best_target
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import World
from cabo.engine.cards import Card
from cabo.engine.state import NOBODY

PILE: Final = -1


class KnownHand:
    """A seat's own cards, as far as it knows them."""

    def __init__(self, world: World, style: Style, seat: int) -> None:
        self.world = world
        self.style = style
        self.seat = seat
        self.ending = world.ending()
        self.curiosity = 0.0 if self.ending else style.curiosity
        self.cards = 0
        self.unknown = 0
        self.total = 0.0
        self.worst = -1000.0
        self.second_worst = -1000.0
        # Sets of ranks, as bit masks: those known, those known twice, and rivals' known ones.
        self.ranks = 0
        self.pairs = 0
        self.rival_ranks = 0
        self.target: Target | None = None
        self.choice = PILE
        masks = world.state.known[seat]
        for slot, card in enumerate(world.state.hands[seat]):
            if card is None:
                continue
            self.cards += 1
            if masks[slot] >> seat & 1:
                points = float(card.points)
                self.pairs |= self.ranks & 1 << card.rank
                self.ranks |= 1 << card.rank
            else:
                points = world.estimator.guess[world.caps[seat][slot]]
                self.unknown += 1
            self.total += points
            if points > self.worst:
                self.worst, self.second_worst = points, self.worst
            elif points > self.second_worst:
                self.second_worst = points

    def place(self, held: Card, may_discard: bool) -> float:
        """The gain from the best place for the card, which is left in `choice`."""
        world, style, seat = self.world, self.style, self.seat
        state = world.state
        book = state.book
        if book.snapping:
            self._note_rivals()
        goal = self._goal()
        finish = style.last_finish if self.ending else style.finish
        twinned = self.ranks >> held.rank & 1 == 1
        best = -1000.0
        self.choice = PILE
        if may_discard:
            shed = self._twins(held, NOBODY) if twinned and book.snapping else 0.0
            best = style.keeping + self._thrown(held, NOBODY, shed, self.worst, True)
            if self.total - shed <= goal and (self.unknown == 0 or self.ending):
                best += finish
        paired = 0.0
        if twinned and not self.ending and (book.snapping or book.exchange_sets):
            paired = style.pair + style.pair_share * held.points
        arming = style.arming if book.replaced_has_power and not self.ending else 0.0
        masks = state.known[seat]
        for slot, card in enumerate(state.hands[seat]):
            if card is None:
                continue
            unknown = self.unknown
            if masks[slot] >> seat & 1:
                saved = float(card.points - held.points)
                shed = self._twins(card, slot) if self.pairs >> card.rank & 1 else 0.0
                if saved < -4.0 and shed == 0.0 and self.choice != PILE:
                    continue
                left = self.second_worst if card.points == self.worst else self.worst
                gain = saved + self._thrown(
                    card, slot, shed, max(left, float(held.points)), book.replaced_has_power
                )
                saved += shed
                if card.rank != held.rank:
                    gain += paired
                if card.swaps:
                    gain -= arming
            else:
                saved = world.estimator.guess[world.caps[seat][slot]] - held.points
                gain = saved + self.curiosity + paired
                unknown -= 1
            if self.total - saved <= goal and (unknown == 0 or self.ending):
                gain += finish
            if held.swaps:
                gain += arming
            if gain > best:
                best, self.choice = gain, slot
        return best

    def _goal(self) -> float:
        state = self.world.state
        if self.ending:
            return self.world.guess_total(self.seat, self.world.leader(self.seat))
        return float(state.book.call_limit) if state.book.limited else self.style.goal

    def _note_rivals(self) -> None:
        state, seat = self.world.state, self.seat
        for other, masks in enumerate(state.known):
            if other != seat and not state.locked(other):
                for slot, mask in enumerate(masks):
                    if mask >> seat & 1:
                        card = state.hands[other][slot]
                        if card is not None and (mask >> other & 1 or state.book.snap_anyones):
                            self.rival_ranks |= 1 << card.rank

    def _twins(self, thrown: Card, thrown_from: int) -> float:
        """The points that could follow this card out of the hand, by a snap or as a set."""
        state, seat = self.world.state, self.seat
        book = state.book
        as_set = book.exchange_sets and thrown_from != NOBODY
        if not (book.snapping or as_set):
            return 0.0
        points = 0.0
        for slot in range(len(state.hands[seat])):
            card = self.world.seen(seat, seat, slot)
            if card is not None and card.rank == thrown.rank and slot != thrown_from:
                # A card worth nothing is still one card fewer.
                worth = card.points + 0.001
                if book.everyone_snaps or book.chain_snaps or as_set:
                    points += max(0.0, worth)
                else:
                    points = max(points, worth)
        return points

    def _thrown(self, card: Card, slot: int, shed: float, worst: float, power: bool) -> float:
        """What comes of this card reaching the pile, leaving `worst` as the hand's worst."""
        style, world = self.style, self.world
        book = world.state.book
        gain = 0.0
        if shed > 0:
            gain = style.race * shed + (0.0 if self.ending else style.shedding)
        if self.rival_ranks >> card.rank & 1:
            if book.snap_anyones:
                gain = max(gain, style.race * worst)
            else:
                gain -= style.feeding * card.points + style.feeding_card
        if book.take_discard and card.points < world.estimator.mean and not self.ending:
            gain -= style.gift * (world.estimator.mean - card.points)
        if power and card.has_power:
            gain += self._power(card, worst)
        return gain

    def _power(self, card: Card, worst: float) -> float:
        style = self.style
        peek = style.peek if self.unknown > 0 and not self.ending else 0.0
        if card.power == "look_own":
            return peek
        if card.power == "look_other":
            return 0.0 if self.ending else style.spy
        if self.target is None:
            self.target = best_target(self.world, style, self.seat, self.worst, False)
        if self.target.seat == NOBODY:
            return 0.0
        share = style.last_swap_share if self.ending else style.swap_share
        gain = share * max(0.0, self.target.gain(worst))
        if card.power == "look_any_swap":
            return gain + max(peek, style.sighted)
        sighted = card.power == "look_other_swap" or card.power == "look_two_swap"
        return gain + style.sighted if sighted else gain
