"""Who may ask for a hint, and what the coach is then told."""

from typing import NamedTuple

from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.refusal import Refusal
from cabo.table.members.seating import holder_of
from cabo.table.running.runner import TableRunner
from cabo.words import msg


class HintPosition(NamedTuple):
    view: View
    events: list[Event]
    names: list[str]


def hint_position(runner: TableRunner, token: str) -> HintPosition:
    table = runner.table
    member, live = holder_of(table, token), table.live
    seat = table.seat_of.get(member.id) if member else None
    if live is None or seat is None:
        raise Refusal("no_seat", msg("review-hint-no-seat"), 403)
    if any(other.role != "bot" for other in live.seats if other is not member):
        raise Refusal("bots_only", msg("review-hint-bots-only"), 403)
    if not live.allows.aids:
        raise Refusal("unaided", msg("refused-unaided"), 403)
    view = live.round.view(seat)
    if (live.opening and seat not in view.board.choosing) or not view.offers:
        raise Refusal("not_now", msg("review-hint-not-now"))
    names = [each.name for each in live.seats]
    # A copy of the events, since play goes on while the coach thinks.
    return HintPosition(view, list(live.events(seat)), names)
