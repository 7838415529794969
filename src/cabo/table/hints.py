"""Who may ask for a hint, and what the coach is then told."""

from typing import NamedTuple

from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.rejection import Rejection
from cabo.table.seating import holder_of
from cabo.table.steward import Steward
from cabo.words import msg


class Dilemma(NamedTuple):
    view: View
    events: list[Event]
    names: list[str]


def dilemma_of(steward: Steward, token: str) -> Dilemma:
    table = steward.table
    member, live = holder_of(table, token), table.live
    seat = table.seat_of.get(member.id) if member else None
    if live is None or seat is None:
        raise Rejection(403, "no_seat", msg("review-hint-no-seat"))
    if any(other.role != "bot" for other in live.seats if other is not member):
        raise Rejection(403, "bots_only", msg("review-hint-bots-only"))
    if not live.allows.aids:
        raise Rejection(403, "unaided", msg("refused-unaided"))
    view = live.round.view(seat)
    if (live.opening and seat not in view.board.choosing) or not view.offers:
        raise Rejection(409, "not_now", msg("review-hint-not-now"))
    names = [each.name for each in live.seats]
    # A copy of the events, since play goes on while the coach thinks.
    return Dilemma(view, list(live.events(seat)), names)
