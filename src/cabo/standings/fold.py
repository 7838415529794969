"""Plays a table's log through, and counts each round that ends."""

from collections.abc import Sequence

from cabo.engine.events import Event
from cabo.standings.figures import Snaps
from cabo.standings.ledger import Ledger
from cabo.table.log.entries import Admitted, RoundEntry, SeatRequest, reading
from cabo.table.play.live_round import LiveRound
from cabo.table.table import Table

Segment = Sequence[tuple[int, bytes, int]]
"""A checkpoint and the entries up to the next: each one's `seq`, body and Unix time."""


def fold(ledger: Ledger, segment: Segment) -> None:
    (seq, body, _), *rest = segment
    table = Table.load("", [(seq, body)], 0.0)
    ledger.evenings_ended += table.evening_ended
    ledger.recognise(table.members.values())
    live = table.live
    snaps_by_seat = [Snaps() for _ in table.seat_of]
    for seq, body, at in rest:
        played, was_over = live.actions if live else 0, table.stage == "results"
        entry = table.read_next(seq, body)
        with reading(seq):
            if isinstance(entry, Admitted) and not entry.vouched:
                _merge_spare(ledger, table, table.access.requests[entry.request])
            moment = table.apply(entry, 0.0)
        if live:
            _note_snaps(snaps_by_seat, moment.events, live, played)
        if not isinstance(entry, RoundEntry):
            ledger.recognise(table.members.values())
        if table.stage == "results" and not was_over:
            ledger.count(table, snaps_by_seat, at)


def _merge_spare(ledger: Ledger, table: Table, request: SeatRequest) -> None:
    spare, member = table.ever_a_member(request.spare), table.ever_a_member(request.member)
    if spare and member:
        ledger.merge(spare, member, table)


def _note_snaps(
    snaps_by_seat: list[Snaps], events: list[Event], live: LiveRound, first: int
) -> None:
    """Counts the snaps in `events`, which come from the actions from index `first` on."""
    for event in events:
        if event.seat is None or event.kind not in ("snap", "miss"):
            continue
        snaps = snaps_by_seat[event.seat]
        if event.kind == "miss":
            snaps.snaps_wrong += 1
            continue
        snaps.snaps_right += 1
        for index, action in enumerate(live.round.actions[first:], first):
            note = live.notes.get(index)
            if note and not note.by and action.seat == event.seat and event.at[0] in action.at:
                snaps.snapped_in(note.ms)
