"""A table in memory: commits what its steward proposes, and wakes it when a deadline comes."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic

from aiohttp import WSCloseCode

from cabo.server.workers import Workers
from cabo.store.base import Conflict, Store, StoreError
from cabo.table.bot_turns import Question
from cabo.table.entries import Checkpoint, Entry, decode_entry, encode_entry
from cabo.table.refusal import Refusal
from cabo.table.steward import NOT_SAVED, Errand, Steward
from cabo.table.table import Table

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, steward: Steward, store: Store, workers: Workers, vacate: Callable[["Room"], None]
    ) -> None:
        self.steward = steward
        self.table = steward.table
        self._store = store
        self._workers = workers
        self._vacate = vacate
        self._runner: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0
        self._thinking: set[asyncio.Task[None]] = set()
        self._errands: set[asyncio.Future[None]] = set()
        self._closed = False

    def wake(self) -> None:
        """Call after telling the steward anything."""
        if self._runner is None and not self._closed:
            self._runner = asyncio.create_task(self._run())

    async def errand(self, decide: Callable[[Table], Entry | None]) -> None:
        """Makes a change that doesn't come from a socket, or raises its `Refusal`."""
        result: asyncio.Future[None] = asyncio.get_running_loop().create_future()

        def done(refusal: Refusal | None) -> None:
            if result.done():
                return
            if refusal:
                result.set_exception(refusal)
            else:
                result.set_result(None)

        self._errands.add(result)
        result.add_done_callback(self._errands.discard)
        self.steward.request(Errand(monotonic(), decide, done))
        self.wake()
        await result

    def close(self, code: int) -> None:
        """Leaves memory. Whoever is still connected is sent away with `code`."""
        self._closed = True
        self._vacate(self)
        if self._timer:
            self._timer.cancel()
        for task in self._thinking:
            task.cancel()
        for errand in self._errands:
            if not errand.done():
                errand.set_exception(Refusal("not_saved", NOT_SAVED))
        for line in self.steward.audience.listeners:
            line.close(code)

    async def _run(self) -> None:
        steward = self.steward
        try:
            while not self._closed and (entry := steward.propose(monotonic())):
                await self._commit(entry)
        except Exception:
            # Everyone reconnects, and the table is read afresh from its log.
            log.exception("Table %s failed", self.table.code)
            self.close(WSCloseCode.INTERNAL_ERROR)
        self._runner = None
        if self._closed:
            return
        if steward.idle:
            self.close(WSCloseCode.GOING_AWAY)
            return
        for question in steward.bots.questions():
            task = asyncio.create_task(self._think(question))
            self._thinking.add(task)
            task.add_done_callback(self._thinking.discard)
        self._set_timer(steward.wake_at)

    async def _commit(self, entry: Entry) -> None:
        code, seq = self.table.code, self.table.seq + 1
        mark = entry.mark if isinstance(entry, Checkpoint) else None
        try:
            try:
                await self._store.append(code, seq, encode_entry(entry), mark)
            except Conflict:
                tail = await self._store.read(code, seq)
                self.steward.outrun()
                for _, body in tail:
                    self.steward.absorb(decode_entry(body), monotonic())
                return
        except StoreError as error:
            log.error("Table %s: %s", code, error)
            self.steward.failed(monotonic())
        else:
            self.steward.committed(entry, monotonic())

    async def _think(self, question: Question) -> None:
        try:
            action = await self._workers.ask(question)
        except Exception:
            log.exception("A bot failed at table %s", self.table.code)
            action = None
        self.steward.bots.answer(self.table, question, action)
        self.wake()

    def _set_timer(self, when: float | None) -> None:
        # Most moves only put the deadline off, and waking early is cheaper than a new timer.
        if when is None or (self._timer and self._timer_at <= when):
            return
        if self._timer:
            self._timer.cancel()
        self._timer_at = when
        self._timer = asyncio.get_running_loop().call_later(when - monotonic() + 0.001, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self.wake()
