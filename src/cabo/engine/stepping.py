"""The part of `Round` that self-play calls at every step, so it is compiled."""

from typing import Final

from mypy_extensions import mypyc_attr

from cabo.engine.actions import Action
from cabo.engine.listing import anyones, legal_actions
from cabo.engine.moves import perform
from cabo.engine.referee import play
from cabo.engine.state import NOBODY, State

_NONE_LISTED: Final[list[Action]] = []


@mypyc_attr(allow_interpreted_subclasses=True)
class Stepping:
    def __init__(self, state: State, deal: object, actions: list[Action]) -> None:
        self._state = state
        # The `Deal`; or for a shuffled round the first seat, from which it can be worked out.
        self._dealt = deal
        self._actions = actions
        # Actions found legal since the last change, which `apply` need not check again.
        self._listed = _NONE_LISTED

    @property
    def over(self) -> bool:
        return self._state.phase == "over"

    def legal_actions(self, seat: object = None) -> list[Action]:
        """What `seat` may do now, or with no seat what anyone may, the reveal included.

        Misuse is never listed. Snaps and replaces are listed one card at a time, even where the
        rules let several be named.
        """
        if seat is None:
            self._listed = anyones(self._state)
        else:
            self._listed = legal_actions(self._state, self._checked(seat))
        return self._listed[:]

    def apply(self, action: Action) -> None:
        """Plays the action, or raises `IllegalAction` and changes nothing."""
        for listed in self._listed:
            if listed is action:
                seat = action.seat
                perform(self._state, action.do, NOBODY if seat is None else seat, action.at)
                break
        else:
            play(self._state, action)
        self._listed = _NONE_LISTED
        self._actions.append(action)

    def _checked(self, seat: object) -> int:
        players = len(self._state.hands)
        if not isinstance(seat, int) or not 0 <= seat < players:
            raise ValueError(f"There is no seat {seat!r}: seats go from 0 to {players - 1}.")
        return seat
