"""A call that follows a move. The player declares it, and the table plays it when it is legal.

Otherwise the call would be a race against the next player's draw.
"""

from dataclasses import dataclass

from cabo.engine.actions import Action
from cabo.engine.referee import Referee
from cabo.engine.round import Round


@dataclass(slots=True)
class Turn:
    """The latest turn to have started, at a table where a call follows the move."""

    seat: int
    prompt: int
    """The prompt that it began by answering. A call may name this or any later one."""
    moved_at: float
    calling: bool | None = None
    """Whether its player means to call. None until they say."""

    def may_lead_to_call(self, played: Round) -> bool:
        board = played.board()
        return board.caller is None and not board.cut_short and board.actor is not None

    def call_is_due(self, referee: Referee) -> bool:
        return bool(self.calling) and referee.may_call == self.seat

    def is_undecided(self, referee: Referee) -> bool:
        return self.calling is None and referee.may_call == self.seat


def turn_after(turn: Turn | None, action: Action, prompt: int, now: float) -> Turn | None:
    """The latest turn, once `action` has answered `prompt`."""
    if action.do in ("draw", "take") and action.seat is not None:
        return Turn(action.seat, prompt, now)
    if turn and turn.seat == action.seat:
        turn.moved_at = now
        # Having taken a call back, they still get time to think about their new hand.
        turn.calling = turn.calling or None
    return turn
