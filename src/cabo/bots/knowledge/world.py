"""A round as a bot imagines it: an engine state, with made-up cards for those it hasn't seen.

Policies read a face only through `seen` and `guess`, which honour `State.known`. So in a rollout
each seat plays on its own knowledge, and at the root the made-up cards are never read.
"""

from typing import Final

from cabo.bots.knowledge.caps import Estimator
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.moves import perform
from cabo.engine.powers import allows
from cabo.engine.state import NOBODY, State

Move = tuple[str, tuple[Position, ...]]
"""A verb and its positions."""

NOWHERE: Final[tuple[Position, ...]] = ()
PASS: Final = "pass"
"""In place of a verb: lets the open discard go unsnapped."""
NO_CALL: Final = "no call"
"""In place of a verb: lets the chance to call after a move go by."""


class World:
    def __init__(
        self, state: State, estimator: Estimator, caps: list[list[int]], turns: int
    ) -> None:
        self.state = state
        self.estimator = estimator
        self.caps = caps
        self.turns = turns

    def copy(self) -> "World":
        return World(
            self.state.copy(), self.estimator, [row.copy() for row in self.caps], self.turns
        )

    def seen(self, viewer: int, seat: int, slot: int) -> Card | None:
        """The card there, if the viewer knows it."""
        state = self.state
        return state.hands[seat][slot] if state.known[seat][slot] >> viewer & 1 else None

    def knows(self, viewer: int, seat: int, slot: int) -> bool:
        return self.state.known[seat][slot] >> viewer & 1 == 1

    def guess(self, viewer: int, seat: int, slot: int) -> float:
        """The card's points if the viewer knows it, or else what its cap suggests."""
        card = self.seen(viewer, seat, slot)
        return self.estimator.guess[self.caps[seat][slot]] if card is None else float(card.points)

    def guess_total(self, viewer: int, seat: int) -> float:
        state = self.state
        masks = state.known[seat]
        total = 0.0
        for slot, card in enumerate(state.hands[seat]):
            if card is None:
                continue
            if masks[slot] >> viewer & 1:
                total += card.points
            else:
                total += self.estimator.guess[self.caps[seat][slot]]
        if seat == state.caller and state.book.limited:
            return min(total, float(state.book.call_limit))
        return total

    def holds(self, seat: int, rank: int, besides: int) -> bool:
        """Whether the seat knows that it has this rank, in a slot other than `besides`."""
        for slot, card in enumerate(self.state.hands[seat]):
            twin = card is not None and card.rank == rank and slot != besides
            if twin and self.knows(seat, seat, slot):
                return True
        return False

    def leader(self, viewer: int) -> int:
        """The rival who seems to hold the fewest points."""
        players = len(self.state.hands)
        if players == 2:
            return 1 - viewer
        leader, lowest = NOBODY, 0.0
        for step in range(1, players):
            seat = (viewer + step) % players
            total = self.guess_total(viewer, seat)
            if leader == NOBODY or total < lowest:
                leader, lowest = seat, total
        return leader

    def laps(self) -> int:
        return self.turns // len(self.state.hands)

    def ending(self) -> bool:
        """Whether a player who is acting now will get no further turn."""
        state = self.state
        if state.caller != NOBODY or state.cut_short:
            return True
        last_deck = state.book.empty_deck_ends or (state.book.empty_hand_plays_on and state.out > 0)
        return last_deck and len(state.deck) < len(state.hands)

    def play(self, seat: int, do: str, at: tuple[Position, ...]) -> None:
        """Plays a legal move, and updates the caps as `Memory` would from its events."""
        state, estimator = self.state, self.estimator
        if do == NO_CALL:
            state.mover = NOBODY
            return
        if do == "draw":
            self.turns += 1
            if state.book.take_discard and state.pile:
                self._cap(seat, estimator.after_draw(state.pile[-1]))
        elif do == "replace":
            self._read_replace(seat, at[0][1], len(at) > 1)
        elif do == "discard":
            if state.held is not None and not self._will_snap(seat, state.held, NOBODY):
                self._cap(seat, estimator.after_throw(state.held, True))
        elif do == "take":
            self.turns += 1
        elif do == "call":
            self._cap(seat, estimator.call_cap)
        elif do == "give" or (do == "swap" and allows(state, do, at)):
            (a, i), (b, j) = at[0], (at[1] if do == "swap" else state.debts[0][1])
            self.caps[a][i], self.caps[b][j] = self.caps[b][j], self.caps[a][i]
        perform(state, do, seat, at)
        # A penalty may have added slots.
        while len(self.caps[seat]) < len(state.hands[seat]):
            self.caps[seat].append(estimator.no_cap)

    def _read_replace(self, seat: int, slot: int, as_set: bool) -> None:
        old = self.seen(seat, seat, slot)
        if old is None:
            self.caps[seat][slot] = self.estimator.after_blind_replace()
        elif as_set or self._will_snap(seat, old, slot):
            self.caps[seat][slot] = self.estimator.no_cap
        else:
            self._cap(seat, self.estimator.after_throw(old, False))
            self.caps[seat][slot] = self.estimator.cap(old.points)

    def _will_snap(self, seat: int, thrown: Card, thrown_from: int) -> bool:
        """A card thrown in order to snap its twin says nothing of the others."""
        return self.state.book.snapping and self.holds(seat, thrown.rank, thrown_from)

    def _cap(self, seat: int, cap: int) -> None:
        caps = self.caps[seat]
        for slot, mask in enumerate(self.state.known[seat]):
            if mask >> seat & 1 and cap < caps[slot]:
                caps[slot] = cap
