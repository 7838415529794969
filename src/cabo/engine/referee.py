"""The engine's inner interface, for the parts of Cabo that may see every card.

`Round` is what the library's users get. The table, records and the coach need more than it gives:
the whole log, single facts without the cost of a `Board`, and refusals that can be translated. They
ask a `Referee`, so that nothing outside the engine depends on how a round is stored.
"""

from collections.abc import Sequence

from cabo.engine import offers, refusals
from cabo.engine.actions import Action, Offer, Position
from cabo.engine.deal import Deal
from cabo.engine.events import Event
from cabo.engine.round import Round
from cabo.engine.rules import Power
from cabo.engine.state import State
from cabo.engine.view import Phase
from cabo.engine.visibility import seat_or_none, seats_in
from cabo.words import Message


class Referee:
    """Reads one round's state, hidden cards included. Names shared with `Board` mean the same."""

    __slots__ = ("_state", "deal")

    def __init__(self, watched: Round) -> None:
        self._state = watched._state
        self.deal: Deal = watched._deal

    @property
    def phase(self) -> Phase:
        return self._state.phase

    @property
    def actor(self) -> int | None:
        return seat_or_none(self._state.actor)

    @property
    def next_seat(self) -> int:
        return self._state.next_seat

    @property
    def choosing(self) -> list[int]:
        return seats_in(self._state.choosing)

    @property
    def may_call(self) -> int | None:
        return seat_or_none(self._state.may_call())

    @property
    def top(self) -> str | None:
        return self._state.pile[-1].name if self._state.pile else None

    @property
    def open(self) -> bool:
        return self._state.open

    @property
    def looked(self) -> tuple[Position, ...]:
        return self._state.looked

    @property
    def holder(self) -> int | None:
        return seat_or_none(self._state.holder)

    @property
    def held(self) -> str | None:
        """The card in the holder's hand, whether it was drawn or taken."""
        return self._state.held.name if self._state.held else None

    @property
    def held_power(self) -> Power | None:
        """The power that the holder would get by discarding."""
        held = self._state.held
        return held.power if held and held.has_power and not self._state.taken else None

    @property
    def log(self) -> Sequence[Event]:
        """Every event so far, with every seat's `see`. It grows as the round goes on."""
        assert self._state.log is not None
        return self._state.log

    @property
    def reshuffles(self) -> list[list[str]]:
        """The new deck of each reshuffle so far, top card first."""
        return [list(cards) for cards in self._state.reshuffles[: self._state.reshuffled]]

    def knowers(self) -> list[list[int]]:
        """For each seat and slot, a bit for each seat that has seen the card there."""
        return [masks.copy() for masks in self._state.known]

    def face(self, at: Position) -> str:
        return self._state.card(at).name

    def has_missed(self, seat: int) -> bool:
        """Whether the seat has snapped the top discard wrongly."""
        return bool(self._state.missed >> seat & 1)

    def may_snap(self, seat: int) -> bool:
        """Whether the seat is in the race for the top discard."""
        return offers.may_snap(self._state, seat)

    def snappers(self) -> list[int]:
        """The seats that are in the race for the top discard."""
        return [seat for seat in range(len(self._state.hands)) if self.may_snap(seat)]

    def offers(self, seat: int) -> list[Offer]:
        return offers.offers(self._state, seat)

    def refusal(self, action: Action) -> Message | None:
        """Why the round would refuse the action, or None if it wouldn't."""
        return refusals.refusal(self._state, action.do, action.seat, action.at)

    def misuse(self, action: Action) -> Message | None:
        """For a look or swap that isn't refused: how it would misuse the power, if it would."""
        return refusals.misuse(self._state, action.do, action.at)

    def seed_reshuffles(self, seed: int) -> None:
        """Lets a round that was replayed from a record be played on past its last reshuffle."""
        self._state.seed = seed

    def fork(self) -> State:
        """A copy of the position that keeps no log, for rollouts to play on."""
        state = self._state.copy()
        state.log = None
        return state
