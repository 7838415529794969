"""Shows and closes tables. Nothing here reads a card or a token."""

from typing import Final

from msgspec import Struct

from cabo.admin.people import People, readable
from cabo.store import amendments
from cabo.store.base import DatedRow, StoreError
from cabo.store.sql import SqlStore
from cabo.table.log.amended import CLOSED, is_closed
from cabo.table.log.entries import Member, UnreadableLog
from cabo.table.table import Table

ENTRIES_A_READ: Final = 2000
# An amendment is tried again each time that a player gets an entry in first.
TRIES: Final = 100


class Seat(Struct):
    seat: int
    """The member's id, which nobody else at this table ever has."""
    name: str
    role: str
    key: str | None
    """The hash of their player key."""
    left: bool
    other_names: list[str] = []


class TableSummary(Struct):
    code: str
    stage: str
    """Also `closed` or `unreadable`."""
    active: int
    """The Unix time of its last entry."""
    title: str | None = None
    deals: int = 0
    seats: list[Seat] = []


async def whole_log(store: SqlStore, code: str, first: int = 1) -> list[DatedRow]:
    rows: list[DatedRow] = []
    while page := await store.history(code, first, ENTRIES_A_READ):
        rows += page
        first = page[-1].seq + 1
    return rows


async def latest(store: SqlStore, most: int) -> list[TableSummary]:
    """The tables that were last active, with those who have a place there now."""
    return [await _summary(store, *each) for each in await amendments.latest_tables(store, most)]


async def in_full(store: SqlStore, code: str) -> TableSummary | None:
    """A table, with everyone who has ever had a place there."""
    if not (rows := await whole_log(store, code)):
        return None
    summary, people = await _summary(store, code, rows[-1].at), People(readable(rows))
    here = {each.seat for each in summary.seats if not each.left}
    seats = {id: _seat(member, left=id not in here) for id, member in people.members.items()}
    for id, name in sorted(people.names(), key=lambda each: each[1]):
        if id is not None and name != seats[id].name:
            seats[id].other_names.append(name)
    summary.seats = [seats[id] for id in sorted(seats)]
    return summary


async def close(store: SqlStore, code: str) -> None:
    """Ends the table. Its finished rounds can be reviewed until it expires."""
    for _ in range(TRIES):
        rows = await store.load(code)
        if not rows or is_closed(rows) or await amendments.amend(store, code, rows[-1][0], CLOSED):
            return
    raise too_busy(code)


def too_busy(code: str) -> StoreError:
    return StoreError(f"Table {code} kept changing. Try again.")


async def _summary(store: SqlStore, code: str, active: int) -> TableSummary:
    rows = await store.load(code)
    try:
        table = Table.load(code, rows, 0.0) if rows else None
    except UnreadableLog:
        table = None
    stage = "closed" if is_closed(rows) else table.stage if table else "unreadable"
    if table is None:
        return TableSummary(code, stage, active)
    seats = [_seat(member, left=member.left) for member in table.members.values()]
    return TableSummary(code, stage, active, table.title, table.deals, seats)


def _seat(member: Member, *, left: bool) -> Seat:
    return Seat(member.id, member.name, member.role, member.key_hash, left)
