"""A table in memory: commits what its steward proposes, and wakes it when a deadline comes."""

import asyncio
import logging
from collections.abc import Callable
from time import monotonic
from typing import Final

from aiohttp import WSCloseCode

from cabo.server.follower import Follower, Rewritten
from cabo.server.workers import Workers
from cabo.store.base import Conflict, Store, StoreError
from cabo.table.bot_turns import Question
from cabo.table.entries import Checkpoint, Entry, encode_entry
from cabo.table.refusal import Refusal
from cabo.table.steward import NOT_SAVED, Errand, Steward
from cabo.table.table import Table

log = logging.getLogger(__name__)

READ_AGAIN_AFTER: Final = 0.25


class Room:
    def __init__(
        self,
        steward: Steward,
        last_body: bytes,
        store: Store,
        workers: Workers,
        vacate: Callable[["Room"], None],
    ) -> None:
        self.steward = steward
        self.table = steward.table
        self.follower = Follower(steward, store, last_body)
        self.runner: asyncio.Task[None] | None = None
        self.closed = False
        self._store = store
        self._workers = workers
        self._vacate = vacate
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at = 0.0
        self._thinking: set[asyncio.Task[None]] = set()
        self._errands: set[asyncio.Future[None]] = set()
        self._callers = 0

    def wake(self) -> None:
        """Call after telling the steward or the follower anything."""
        if self.runner is None and not self.closed:
            self.runner = self._loop.create_task(self._run())

    async def catch_up(self) -> None:
        """Returns once the table is as new as its log, or the room has closed."""
        self._callers += 1
        self.wake()
        try:
            await self.follower.caught_up()
        finally:
            self._callers -= 1
            self.wake()

    async def errand(self, decide: Callable[[Table], Entry | None]) -> None:
        """Makes a change that doesn't come from a socket, or raises its `Refusal`."""
        result: asyncio.Future[None] = self._loop.create_future()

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
        if self.closed:
            return
        self.closed = True
        self._vacate(self)
        self.follower.close()
        if self._store.nodes:
            self._store.nodes.attend(self.table.code, frozenset())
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
        steward, wake_at = self.steward, None
        try:
            if await self._play():
                wake_at = steward.wake_at
        except StoreError as error:
            log.debug("Table %s: %s", self.table.code, error)
            wake_at = monotonic() + READ_AGAIN_AFTER
        except Rewritten:
            self.close(WSCloseCode.SERVICE_RESTART)
        except Exception:
            # Everyone reconnects, and the table is read afresh from its log.
            log.exception("Table %s failed", self.table.code)
            self.close(WSCloseCode.INTERNAL_ERROR)
        self.runner = None
        if steward.idle and not self._callers:
            self.close(WSCloseCode.GOING_AWAY)
        if self.closed:
            return
        now = monotonic()
        for question in steward.bots.questions(now):
            task = asyncio.create_task(self._think(question))
            self._thinking.add(task)
            task.add_done_callback(self._thinking.discard)
        self._set_timer(wake_at)
        self._set_timer(steward.bots.next_question_at())

    async def _play(self) -> bool:
        """Goes on until there is nothing to do, or, returning False, the database is away."""
        steward, follower, nodes = self.steward, self.follower, self._store.nodes
        while not self.closed:
            if nodes:
                nodes.attend(self.table.code, steward.audience.members())
                if not nodes.connected:
                    return False
            if follower.has_news:
                await follower.follow()
                if self.closed:
                    break
            if entry := steward.propose(monotonic()):
                await self._commit(entry)
            elif steward.in_doubt:
                follower.behind = True
            elif not follower.has_news:
                if nodes:
                    nodes.attend(self.table.code, steward.audience.members())
                break
        return True

    async def _commit(self, entry: Entry) -> None:
        code, body = self.table.code, encode_entry(entry)
        mark = entry.mark if isinstance(entry, Checkpoint) else None
        try:
            await self._store.append(code, self.table.seq + 1, body, mark)
        except Conflict:
            self.steward.outrun()
            self.follower.behind = True
        except StoreError as error:
            log.error("Table %s: %s", code, error)
            self.steward.failed(monotonic())
        else:
            self.follower.last_body = body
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
        self._timer = self._loop.call_later(when - monotonic() + 0.001, self._ring)

    def _ring(self) -> None:
        self._timer = None
        self.wake()
