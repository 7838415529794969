"""Keeps each table's ledger in the database, close behind its log.

A ledger is only a cache of the log, so nodes may overwrite each other's.
"""

import asyncio
import logging
from collections.abc import Iterable
from itertools import pairwise
from typing import Final
from weakref import WeakValueDictionary

import msgspec

from cabo.host.errors import log_unreadable
from cabo.protocol.standings import PlayedRound
from cabo.standings.fold import Segment, fold
from cabo.standings.ledger import LEDGER_FORMAT, Ledger
from cabo.store.base import DatedRow, LedgerKeeper, Store, StoreError
from cabo.table.log.entries import UnreadableLog

log = logging.getLogger(__name__)

ROUNDS_A_PAGE: Final = 20
CATCH_UP_EVERY: Final = 10
"""Deals between updates. It bounds a reader's wait, and spares short-lived tables the work."""
ENTRIES_A_READ: Final = 2000
# The pages of rounds are the parts from 1 on.
_LEDGER_PART: Final = 0


class Ledgers:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: set[asyncio.Task[None]] = set()

    async def ledger(self, code: str) -> Ledger:
        """The table's ledger, as of its log's last entry."""
        with log_unreadable(code):
            ledger, under_way = await self._catch_up(code)
            if under_way:
                await asyncio.to_thread(fold, ledger, under_way)
        return ledger

    async def rounds(self, code: str, before: int | None) -> list[PlayedRound]:
        """Up to a page of those whose numbers are below `before`, the latest first."""
        ledger = await self.ledger(code)
        last = ledger.rounds if before is None else min(ledger.rounds, before - 1)
        wanted = range(last, max(0, last - ROUNDS_A_PAGE), -1)
        found = {each.number: each for each in ledger.latest}
        for page in {_page_of(number) for number in wanted if number not in found}:
            body = await self._store.ledger_part(code, page) or b"[]"
            filed = msgspec.json.decode(body, type=list[PlayedRound])
            found.update((each.number, each) for each in filed)
        return [found[number] for number in wanted if number in found]

    def dealt(self, code: str, deals: int) -> None:
        if deals % CATCH_UP_EVERY == 0:
            task = asyncio.create_task(self._catch_up_unasked(code))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _catch_up_unasked(self, code: str) -> None:
        try:
            await self._catch_up(code)
        except (StoreError, UnreadableLog) as error:
            log.warning("The standings of table %s must wait: %s", code, error)

    async def _catch_up(self, code: str) -> tuple[Ledger, Segment]:
        """The ledger as of the last checkpoint, and the entries from there on."""
        async with self._locks.setdefault(code, asyncio.Lock()):
            keep = await self._store.ledger_keeper(code)
            ledger = _decoded(await self._store.ledger_part(code, _LEDGER_PART))
            rows = await self._store.history(code, ledger.seq, ENTRIES_A_READ)
            if ledger.mark and not (rows and rows[0].mark == ledger.mark):
                # It is of another log: an older one with this code, or one since cut back.
                ledger = Ledger()
                rows = await self._store.history(code, ledger.seq, ENTRIES_A_READ)
            more = len(rows) == ENTRIES_A_READ
            while rows:
                _check_unbroken(rows)
                *closed, rows = segments(rows)
                if closed:
                    await asyncio.to_thread(_fold_all, ledger, closed)
                    ledger.seq, ledger.mark = rows[0].seq, rows[0].mark
                    await _keep(keep, ledger)
                if not more:
                    break
                following = await self._store.history(code, rows[-1].seq + 1, ENTRIES_A_READ)
                rows, more = rows + following, len(following) == ENTRIES_A_READ
            return ledger, as_segment(rows)


async def _keep(keep: LedgerKeeper, ledger: Ledger) -> None:
    """Stores the ledger if it can. On a full disk the standings still work, more slowly."""
    latest = ledger.latest
    try:
        await keep(_parts_to_store(ledger))
    except StoreError as error:
        ledger.latest = latest
        log.warning("A ledger wasn’t stored. %s", error)


def _decoded(body: bytes | None) -> Ledger:
    try:
        ledger = msgspec.json.decode(body or b"{}", type=Ledger)
    except msgspec.DecodeError:
        return Ledger()
    return ledger if ledger.format == LEDGER_FORMAT else Ledger()


def _check_unbroken(rows: list[DatedRow]) -> None:
    """Raises if an entry is missing. `fold` sees one round at a time, and could miss that."""
    for row, following in pairwise(rows):
        if following.seq != row.seq + 1:
            raise UnreadableLog(f"entry {row.seq + 1} is missing")


def segments(rows: Iterable[DatedRow]) -> list[list[DatedRow]]:
    """Each checkpoint, with the entries up to the next."""
    found: list[list[DatedRow]] = []
    for row in rows:
        if row.mark or not found:
            found.append([])
        found[-1].append(row)
    return found


def as_segment(rows: list[DatedRow]) -> Segment:
    return [(row.seq, row.body, row.at) for row in rows]


def _fold_all(ledger: Ledger, closed: list[list[DatedRow]]) -> None:
    for segment in closed:
        fold(ledger, as_segment(segment))


def _parts_to_store(ledger: Ledger) -> dict[int, bytes]:
    """Takes the full pages of rounds out of the ledger, and gives every part to be stored."""
    parts = {}
    while len(ledger.latest) >= ROUNDS_A_PAGE:
        page, ledger.latest = ledger.latest[:ROUNDS_A_PAGE], ledger.latest[ROUNDS_A_PAGE:]
        parts[_page_of(page[0].number)] = msgspec.json.encode(page)
    return parts | {_LEDGER_PART: msgspec.json.encode(ledger)}


def _page_of(number: int) -> int:
    return (number - 1) // ROUNDS_A_PAGE + 1
