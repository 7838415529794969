"""Erases a person from the database: by their key everywhere, or by their seats at one table."""

import asyncio
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from cabo.admin.erasing import erased
from cabo.admin.people import People, Traces, readable, same_in_standings
from cabo.admin.tables import TRIES, too_busy, whole_log
from cabo.store import amendments
from cabo.store.base import DatedRow
from cabo.store.sql import SqlStore, deal_key
from cabo.table.log.amended import ERASED
from cabo.table.log.entries import Checkpoint


@dataclass
class Named:
    """Whoever has one of these names. Only the name is erased, since it was borrowed."""

    names: set[str]


Who = str | Collection[int] | Named
"""A key's hash, seats, or names."""


class Erasure(NamedTuple):
    """What erasing somebody from one table comes to."""

    traces: Traces
    bodies: dict[int, bytes]


async def forget_key(store: SqlStore, key: str) -> list[str]:
    """Returns the tables that changed. It can be run again, should it be cut short."""
    codes = await amendments.tables_of(store, key)
    changed = [code for code in codes if await forget_at(store, code, key)]
    await amendments.erase_key(store, key)
    return changed


async def forget_at(store: SqlStore, code: str, who: Who) -> bool:
    """Erases somebody from one table, and says whether there was anything to erase."""
    rows: list[DatedRow] = []
    erasure = None
    for _ in range(TRIES):
        if erasure is None:
            rows = await whole_log(store, code)
            erasure = await asyncio.to_thread(plan, rows, who)
            # First, since afterwards nothing says what the names were.
            if erasure.bodies and erasure.traces.seats:
                await _forget_where_resumed(store, code, rows, erasure.traces)
        if not erasure.bodies:
            return False
        steps = amendments.erasure(code, erasure.bodies, erasure.traces.seats)
        if await amendments.amend(store, code, rows[-1].seq, ERASED, *steps):
            return True
        # Moves leave the plan as it is, or a long log in play might never be caught up with.
        rows = await whole_log(store, code, rows[-1].seq + 1)
        if not rows or readable(rows):
            erasure = None
    raise too_busy(code)


async def _forget_where_resumed(
    store: SqlStore, code: str, rows: list[DatedRow], theirs: Traces
) -> None:
    """A table that plays on from one of this table's rounds has copied its players' names."""
    named = Named({name for _, name in theirs.names})
    for deal in filter(None, (deal_key(row.body) for row in rows if row.mark)):
        for resumed in await amendments.tables_of(store, deal):
            if resumed != code:
                await forget_at(store, resumed, named)


def plan(rows: list[DatedRow], who: Who) -> Erasure:
    people, traces = find(rows, who)
    return Erasure(traces, erased(rows, people, traces))


def find(rows: list[DatedRow], who: Who) -> tuple[People, Traces]:
    log = readable(rows)
    people = People(log)
    if isinstance(who, Named):
        return people, Traces(names={each for each in people.names() if each[1] in who.names})
    traces = people.with_key(who) if isinstance(who, str) else people.in_seats(who)
    bots = any(people.members[seat].role == "bot" for seat in traces.seats)
    if bots or any(isinstance(entry, Checkpoint) and entry.format == 1 for entry in log):
        traces.add(people.in_seats(same_in_standings(rows, traces.seats)))
    return people, traces
