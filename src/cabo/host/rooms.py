"""Creates and loads tables, and keeps a room for each one that is in memory."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from itertools import chain
from time import monotonic
from typing import Final
from weakref import WeakValueDictionary

import msgspec

from cabo.host.dismissal import table_closed
from cabo.host.errors import log_unreadable
from cabo.host.ledgers import Ledgers
from cabo.host.room import Room
from cabo.host.settings import Settings
from cabo.host.stalls import StallDetector
from cabo.protocol import CLOSE_NO_TABLE, CLOSE_RESTART, CLOSE_TRY_LATER
from cabo.protocol.http import FinishedRound, NewTable, Ticket
from cabo.protocol.refusal import Refusal
from cabo.store.base import Conflict, Nodes, Row, Store, StoreError
from cabo.store.sql import SqlStore
from cabo.table.codes import new_code, new_token
from cabo.table.log.amended import is_closed
from cabo.table.log.entries import encode_entry
from cabo.table.log.history import finished_record, is_kept, match_opened_at, portraits_at
from cabo.table.log.sheets import earlier_seqs
from cabo.table.opening import FIRST_SEQ, open_table
from cabo.table.running.runner import TableRunner
from cabo.table.table import Table
from cabo.words import msg

DAY: Final = 24 * 60 * 60
STORE_TIMEOUT: Final = 5.0
DRAIN_WITHIN: Final = 2.0


class Rooms:
    def __init__(self, settings: Settings, store: Store) -> None:
        self.open: dict[str, Room] = {}
        self.full = False
        """Whether new tables are refused. Those that exist still load, and can be joined."""
        self.ledgers = Ledgers(store)
        self.stalls = StallDetector(self._resume)
        self._settings = settings
        self.store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._amended: Mapping[str, int] = {}
        self._closed = self._cut_off = False
        if store.nodes:
            store.nodes.watcher = self

    def check_not_full(self) -> None:
        if self.full:
            raise Refusal("busy", msg("server-full"), 503)

    async def create(self, request: NewTable) -> Ticket:
        self.check_not_full()
        token = new_token()
        checkpoint = open_table(request, token, self._settings.dealer)
        while True:
            code = new_code()
            try:
                async with _with_deadline(self._settings):
                    body = encode_entry(checkpoint)
                    await self.store.append(code, FIRST_SEQ, body, checkpoint.mark)
            except Conflict:
                checkpoint.mark = self._settings.dealer.secret()
            else:
                return Ticket(code, token)

    async def get(self, code: str) -> Room | None:
        """The table's room, up to date. It stays in memory only if used before the next `await`.

        Raises a `Dismissal` if the operator has closed it.
        """
        async with _with_deadline(self._settings):
            while True:
                with log_unreadable(code):
                    room = self.open.get(code) or await self._load(code)
                if room and self.store.nodes:
                    await room.catch_up()
                if room is None or not room.closed:
                    return room

    async def finished_round(self, mark: str) -> FinishedRound | None:
        found = await self.store.find(mark)
        if found is None:
            return None
        code, first, last = found
        rows = await self.store.read(code, first, last)
        with log_unreadable(code):
            opened_at = match_opened_at(rows[0][1]) if rows else None
            if opened_at is None:
                return None
            earlier = await self.store.read(code, opened_at, first - 1)
            record = await asyncio.to_thread(finished_record, earlier + rows, mark)
        if record is None:
            return None
        plain = msgspec.to_builtins(record, str_keys=True)
        return FinishedRound(plain, await self._days_kept(code), portraits_at(rows[0][1]))

    async def expire(self) -> int:
        store = self.store
        assert isinstance(store, SqlStore)

        async def allowed(code: str) -> float:
            return await self._days_kept(code) * DAY

        codes = await store.expire(self._settings.keep_days * DAY, allowed)
        for code in codes:
            if code in self.open:
                self.open[code].close(CLOSE_NO_TABLE)
        return len(codes)

    def appended(self, code: str) -> None:
        if room := self.open.get(code):
            room.follower.behind = True
            room.wake()

    def note_amendments(self, amended: Mapping[str, int]) -> None:
        """Unloads each table that was read before this `seq`. Its players then reconnect."""
        self._amended = amended
        for code in amended.keys() & self.open.keys():
            if self.open[code].table.seq < amended[code]:
                self.open[code].close(CLOSE_RESTART)

    def presence_changed(self, code: str) -> None:
        if room := self.open.get(code):
            room.follower.presence_changed = True
            room.wake()

    def reconnected(self) -> None:
        self._cut_off = False
        for code, room in self.open.items():
            room.runner.resume(monotonic())
            self.appended(code)
            self.presence_changed(code)

    async def poll(self, nodes: Nodes) -> None:
        """Checks for entries whose notification was lost, and for a database that stays away."""
        if not nodes.connected:
            if self._cut_off:
                # Another node may still reach the database.
                for room in self.open.values():
                    room.send_away(CLOSE_TRY_LATER)
            self._cut_off = True
            return
        for code, seq in (await nodes.heads(self.open)).items():
            if code in self.open and self.open[code].table.seq != seq:
                self.appended(code)

    async def close(self) -> None:
        """Answers the commands already heard, then sends everyone to reconnect."""
        self._closed = True
        deadline = monotonic() + DRAIN_WITHIN
        busy = list(self.open.values())
        while busy and monotonic() < deadline:
            await asyncio.sleep(0.01)
            busy = [room for room in busy if room.busy]
        for room in list(self.open.values()):
            room.close(CLOSE_RESTART)
        self.ledgers.close()
        self.stalls.close()

    def _resume(self) -> None:
        for room in self.open.values():
            room.resume()

    async def _days_kept(self, code: str) -> float:
        return self._settings.days_kept(named=is_kept(await self.store.load(code)))

    async def _load(self, code: str) -> Room | None:
        # One load at a time, or a slow one could bring back a table that has since moved on.
        async with self._locks.setdefault(code, asyncio.Lock()):
            if code not in self.open:
                rows = await self.store.load(code)
                earlier = await self._earlier(code, rows[0]) if rows else {}
                if self._closed:
                    raise StoreError("The server is stopping.")
                if not rows:
                    return None
                if is_closed(rows):
                    raise table_closed()
                table = Table.load(code, rows, monotonic(), earlier)
                settings = self._settings
                runner = TableRunner(table, settings.dealer, settings.tempo, settings.grace)
                self.open[code] = Room(self, runner, rows[-1][1])
                if table.seq < self._amended.get(code, 0):
                    self.appended(code)
        return self.open[code]

    async def _earlier(self, code: str, checkpoint: Row) -> dict[int, bytes]:
        found = [await self.store.read(code, seq, seq) for seq in earlier_seqs(*checkpoint)]
        return dict(chain.from_iterable(found))

    def forget(self, room: Room) -> None:
        if self.open.get(room.table.code) is room:
            del self.open[room.table.code]


@asynccontextmanager
async def _with_deadline(settings: Settings) -> AsyncIterator[None]:
    """Limits the wait for the database when creating or loading a table. Play has no limit."""
    try:
        async with asyncio.timeout(STORE_TIMEOUT if settings.deadlines else None):
            yield
    except TimeoutError:
        raise StoreError("The database didn’t answer in time.") from None
