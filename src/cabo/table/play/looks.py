"""Cards that a player has lifted and not yet put back."""

from dataclasses import dataclass
from typing import Literal

from cabo.engine.actions import Position
from cabo.engine.events import Event


@dataclass(slots=True)
class LiftedCards:
    id: int
    why: Literal["opening", "power", "stand_in"]
    at: list[Position]
    since: float

    def follow(self, event: Event) -> None:
        """Updates the positions after an event that moves cards."""
        if event.kind in ("swap", "give"):
            one, two = event.at
            self.at = [two if at == one else one if at == two else at for at in self.at]
        elif event.kind in ("snap", "replace", "bury"):
            self.at = [at for at in self.at if at not in event.at]
