"""The part of `Round` that self-play calls at every step, so it is compiled."""

from mypy_extensions import mypyc_attr

from cabo.engine.actions import Action
from cabo.engine.listing import Listing
from cabo.engine.moves import perform
from cabo.engine.referee import play
from cabo.engine.state import NOBODY, State


@mypyc_attr(allow_interpreted_subclasses=True)
class Stepping:
    def __init__(self, state: State, deal: object, actions: list[Action]) -> None:
        self._state = state
        # The `Deal`; or for a shuffled round the first seat, from which it can be worked out.
        self._dealt = deal
        self._actions = actions
        # Actions found legal since the last change, which `apply` need not check again.
        self._listed = Listing()

    @property
    def over(self) -> bool:
        return self._state.phase == "over"

    def legal_actions(self, seat: object = None) -> list[Action]:
        """What `seat` may do now, or with no seat what anyone may, the reveal included.

        Misuse is never listed. Snaps and replaces are listed one card at a time, even where the
        rules let several be named.
        """
        if seat is None:
            return self._listed.of_anyone(self._state)
        return self._listed.of_seat(self._state, self._checked(seat))

    def apply(self, action: Action) -> None:
        """Plays the action, or raises `IllegalAction` and changes nothing."""
        if self._listed.has(action):
            seat = action.seat
            perform(self._state, action.do, NOBODY if seat is None else seat, action.at)
        else:
            play(self._state, action)
        self._listed.count = 0
        self._actions.append(action)

    def _checked(self, seat: object) -> int:
        players = len(self._state.hands)
        if not isinstance(seat, int) or not 0 <= seat < players:
            raise ValueError(f"There is no seat {seat!r}: seats go from 0 to {players - 1}.")
        return seat
