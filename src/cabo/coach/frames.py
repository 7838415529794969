"""A round laid out for a replay, so that the page needs no rules of its own."""

from cabo.engine.referee import Referee
from cabo.protocol.review import Frame
from cabo.record.format import Record
from cabo.record.replay import steps


def frames(record: Record, index: int) -> list[Frame]:
    """The deal, and the position after each action. Raises `RecordError` if one is illegal."""
    found = []
    told = 0
    for position in steps(record, index):
        referee = Referee(position)
        known, held, log = referee.knowers(), referee.held, referee.log
        events = list(log[told:])
        found.append(Frame(position.board(), position.hands, known, held, position.totals, events))
        told = len(log)
    return found
