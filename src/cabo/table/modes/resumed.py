"""A round played on against bots, from a position in a record."""

from itertools import islice
from typing import Final

from cabo.protocol.http import Resume
from cabo.protocol.messages import ModeView, TableView
from cabo.protocol.refusal import Refusal
from cabo.record.format import parse_record
from cabo.record.replay import steps
from cabo.table.modes.mode import FromPosition, Mode, Setup
from cabo.words import msg

MAX_RESUMED_ACTIONS: Final = 2000


class Resumed(Mode, frozen=True):
    allows = ModeView("resumed", counts=False)

    def describe(self, view: TableView) -> None:
        view.resumed = True


def set_up(resume: Resume) -> tuple[Resumed, Setup]:
    record = parse_record(resume.record)
    if not (0 <= resume.round < len(record.rounds) and 0 <= resume.seat < len(record.players)):
        raise Refusal("bad_input", msg("refused-no-such-position"))
    if not 0 <= resume.action <= min(len(record.rounds[resume.round].actions), MAX_RESUMED_ACTIONS):
        raise Refusal("bad_input", msg("refused-cannot-go-on"))
    position = next(islice(steps(record, resume.round), resume.action, None))
    if position.over:
        raise Refusal("bad_input", msg("refused-already-over"))
    return Resumed(), FromPosition(position, record.players, resume.seat, resume.level)
