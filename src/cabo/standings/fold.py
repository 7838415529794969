"""Plays a table's log through, and counts each round that ends."""

from collections.abc import Sequence

from cabo.engine.events import Event
from cabo.standings.figures import Showing
from cabo.standings.ledger import Ledger
from cabo.table.entries import Admitted, RoundEntry, SeatRequest, reading
from cabo.table.live_round import LiveRound
from cabo.table.table import Table

Stretch = Sequence[tuple[int, bytes, int]]
"""A checkpoint and the entries up to the next: each one's `seq`, body and Unix time."""


def fold(ledger: Ledger, stretch: Stretch) -> None:
    (seq, body, _), *rest = stretch
    table = Table.load("", [(seq, body)], 0.0)
    ledger.evenings_ended += table.evening_ended
    ledger.recognise(table.members.values())
    live = table.live
    showings = [Showing() for _ in table.seat_of]
    for seq, body, at in rest:
        played, was_over = live.actions if live else 0, table.stage == "results"
        entry = table.read_next(seq, body)
        with reading(seq):
            if isinstance(entry, Admitted) and not entry.vouched:
                _merge_spare(ledger, table, table.keys.requests[entry.request])
            moment = table.apply(entry, 0.0)
        if live:
            _note_snaps(showings, moment.events, live, played)
        if not isinstance(entry, RoundEntry):
            ledger.recognise(table.members.values())
        if table.stage == "results" and not was_over:
            ledger.count(table, showings, at)


def _merge_spare(ledger: Ledger, table: Table, request: SeatRequest) -> None:
    spare, member = table.ever_a_member(request.spare), table.ever_a_member(request.member)
    if spare and member:
        ledger.merge(spare, member, table)


def _note_snaps(showings: list[Showing], events: list[Event], live: LiveRound, first: int) -> None:
    """`events` are those of the actions from the `first` on."""
    for event in events:
        if event.seat is None or event.kind not in ("snap", "miss"):
            continue
        showing = showings[event.seat]
        if event.kind == "miss":
            showing.snaps_wrong += 1
            continue
        showing.snaps_right += 1
        for index, action in enumerate(live.round.actions[first:], first):
            note = live.notes.get(index)
            if note and not note.by and action.seat == event.seat and event.at[0] in action.at:
                showing.snapped_in(note.ms)
