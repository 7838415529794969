"""The tables that are in memory, and the way to those that aren't."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import chain
from time import monotonic
from typing import Final
from weakref import WeakValueDictionary

import msgspec
from aiohttp import WSCloseCode

from cabo.protocol import CLOSE_NO_TABLE
from cabo.protocol.http import FinishedRound, NewTable, Ticket
from cabo.server.config import Config
from cabo.server.room import Room
from cabo.server.scorer import Scorer
from cabo.server.stalls import Stalls
from cabo.server.unreadable import naming
from cabo.server.workers import Workers
from cabo.store.base import Conflict, Nodes, Row, Store, StoreError
from cabo.table.codes import new_code, new_token
from cabo.table.entries import encode_entry
from cabo.table.history import finished_record, is_kept, match_opened_at
from cabo.table.opening import FIRST_SEQ, open_table
from cabo.table.sheets import earlier_seqs
from cabo.table.steward import Steward
from cabo.table.table import Table

DAY: Final = 24 * 60 * 60
PATIENCE: Final = 5.0
DRAIN_WITHIN: Final = 2.0


class Rooms:
    def __init__(self, config: Config, store: Store, workers: Workers) -> None:
        self.open: dict[str, Room] = {}
        self.scorer = Scorer(store)
        self._stalls = Stalls(self._resume)
        self._config = config
        self._store = store
        self._workers = workers
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._closed = self._cut_off = False
        if store.nodes:
            store.nodes.watcher = self

    async def create(self, request: NewTable) -> Ticket:
        token = new_token()
        checkpoint = open_table(request, token, self._config.dealer)
        while True:
            code = new_code()
            try:
                async with _patiently():
                    body = encode_entry(checkpoint)
                    await self._store.append(code, FIRST_SEQ, body, checkpoint.mark)
            except Conflict:
                checkpoint.mark = self._config.dealer.secret()
            else:
                return Ticket(code, token)

    async def get(self, code: str) -> Room | None:
        """The table's room, up to date. It stays in memory only if used before the next `await`."""
        async with _patiently():
            while True:
                with naming(code):
                    room = self.open.get(code) or await self._load(code)
                if room and self._store.nodes:
                    await room.catch_up()
                if room is None or not room.closed:
                    return room

    async def finished_round(self, mark: str) -> FinishedRound | None:
        found = await self._store.find(mark)
        if found is None:
            return None
        code, first, last = found
        rows = await self._store.read(code, first, last)
        with naming(code):
            opened_at = match_opened_at(rows[0][1]) if rows else None
            if opened_at is None:
                return None
            earlier = await self._store.read(code, opened_at, first - 1)
            record = await asyncio.to_thread(finished_record, earlier + rows, mark)
        if record is None:
            return None
        plain = msgspec.to_builtins(record, str_keys=True)
        return FinishedRound(plain, await self._days_kept(code))

    async def expire(self) -> int:
        async def allowed(code: str) -> float:
            return await self._days_kept(code) * DAY

        codes = await self._store.expire(self._config.keep_days * DAY, allowed)
        for code in codes:
            if code in self.open:
                self.open[code].close(CLOSE_NO_TABLE)
        return len(codes)

    def appended(self, code: str) -> None:
        if room := self.open.get(code):
            room.follower.behind = True
            room.wake()

    def attended(self, code: str) -> None:
        if room := self.open.get(code):
            room.follower.attendance_changed = True
            room.wake()

    def reconnected(self) -> None:
        self._cut_off = False
        for code, room in self.open.items():
            room.steward.resume(monotonic())
            self.appended(code)
            self.attended(code)

    async def poll(self, nodes: Nodes) -> None:
        """The backstop, should a notification go astray or the database stay away."""
        if not nodes.connected:
            if self._cut_off:
                # Another node may still reach the database.
                for room in self.open.values():
                    room.send_away(WSCloseCode.TRY_AGAIN_LATER)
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
            room.close(WSCloseCode.SERVICE_RESTART)
        self.scorer.close()
        self._stalls.close()

    def _resume(self) -> None:
        for room in self.open.values():
            room.resume()

    async def _days_kept(self, code: str) -> float:
        return self._config.days_kept(named=is_kept(await self._store.load(code)))

    async def _load(self, code: str) -> Room | None:
        # One load at a time, or a slow one could bring back a table that has since moved on.
        async with self._locks.setdefault(code, asyncio.Lock()):
            if code not in self.open:
                rows = await self._store.load(code)
                earlier = await self._earlier(code, rows[0]) if rows else {}
                if self._closed:
                    raise StoreError("The server is stopping.")
                if not rows:
                    return None
                table = Table.load(code, rows, monotonic(), earlier)
                steward = Steward(table, self._config.dealer, self._config.tempo)
                room = Room(
                    steward,
                    rows[-1][1],
                    self._store,
                    self._workers,
                    self.scorer,
                    self._stalls,
                    self._vacate,
                )
                self.open[code] = room
                room.wake()
        return self.open[code]

    async def _earlier(self, code: str, checkpoint: Row) -> dict[int, bytes]:
        found = [await self._store.read(code, seq, seq) for seq in earlier_seqs(*checkpoint)]
        return dict(chain.from_iterable(found))

    def _vacate(self, room: Room) -> None:
        if self.open.get(room.table.code) is room:
            del self.open[room.table.code]


@asynccontextmanager
async def _patiently() -> AsyncIterator[None]:
    """Play waits for the database for as long as it takes. Someone at the door doesn't."""
    try:
        async with asyncio.timeout(PATIENCE):
            yield
    except TimeoutError:
        raise StoreError("The database didn’t answer in time.") from None
