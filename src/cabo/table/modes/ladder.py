"""The ladder: rounds against each rung's characters, until somebody has won the rung."""

from cabo.bots.builtin.characters import LADDER
from cabo.protocol import WINS_A_RUNG
from cabo.protocol.messages import ModeView, TableView
from cabo.protocol.refusal import Refusal
from cabo.table.modes.mode import AgainstCharacters, Mode, Setup
from cabo.words import msg


class Ladder(Mode, frozen=True):
    allows = ModeView("ladder", aids=False, joinable=False)
    rung: int

    def goes_on(self, most_wins: int) -> bool:
        return most_wins < WINS_A_RUNG

    def describe(self, view: TableView) -> None:
        view.rung = self.rung


def set_up(rung: int) -> tuple[Ladder, Setup]:
    if not 1 <= rung <= len(LADDER):
        raise Refusal("bad_input", msg("refused-no-rung", rungs=len(LADDER)))
    return Ladder(rung), AgainstCharacters(LADDER[rung - 1].opponents)
