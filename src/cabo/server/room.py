"""A table in memory: commits what its steward proposes, and wakes it when a deadline comes."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from time import monotonic
from typing import Final

from aiohttp import WSCloseCode

from cabo.protocol.commands import Command
from cabo.server.follower import Follower, Rewritten
from cabo.server.scorer import Scorer
from cabo.server.stalls import Stalls
from cabo.server.workers import Workers
from cabo.store.base import Conflict, Store, StoreError, settle
from cabo.table.audience import Line
from cabo.table.bot_turns import Question
from cabo.table.entries import Checkpoint, Entry, UnreadableLog, encode_entry
from cabo.table.inbox import Change
from cabo.table.refusal import not_saved
from cabo.table.steward import Steward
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
        scorer: Scorer,
        stalls: Stalls,
        vacate: Callable[["Room"], None],
    ) -> None:
        self.steward = steward
        self.table = steward.table
        self.follower = Follower(steward, store, last_body)
        self.busy = False
        """Whether a step is due, or waits for the database."""
        self.closed = False
        self._store = store
        self._nodes = store.nodes
        self._workers = workers
        self._scorer = scorer
        self._stalls = stalls
        self._vacate = vacate
        self._loop = asyncio.get_running_loop()
        self._timers: list[tuple[float, asyncio.TimerHandle]] = []
        """The soonest is last. The turn clock's is kept through each hold's."""
        self._thinking: dict[asyncio.Task[None], Question] = {}
        self._changes: set[asyncio.Future[None]] = set()
        self._callers = 0
        self._entry: Entry | None = None
        self._body = b""
        self._reading: asyncio.Task[None] | None = None

    def wake(self) -> None:
        """Call after telling the steward or the follower anything."""
        if not self.busy:
            self.busy = True
            self._loop.call_soon(self._step)

    def submit(self, line: Line, command: Command, now: float) -> None:
        self.steward.submit(line, command, now)
        if not self.busy:
            self._step()

    async def catch_up(self) -> None:
        """Returns once the table is as new as its log, or the room has closed."""
        self._callers += 1
        self.wake()
        try:
            await self.follower.caught_up()
        finally:
            self._callers -= 1
            self.wake()

    async def change(self, decide: Callable[[Table], Entry | None]) -> None:
        """Makes a change that doesn't come from a socket, or raises its `Refusal`."""
        result: asyncio.Future[None] = self._loop.create_future()
        self._changes.add(result)
        result.add_done_callback(self._changes.discard)

        def unless_given_up(table: Table) -> Entry | None:
            return None if result.cancelled() else decide(table)

        self.steward.inbox.add(Change(monotonic(), unless_given_up, partial(settle, result)))
        self.wake()
        await result

    def close(self, code: int) -> None:
        """Leaves memory. Whoever is still connected is sent away with `code`."""
        if self.closed:
            return
        self.closed = True
        self._vacate(self)
        self.follower.close()
        if self._nodes:
            self._nodes.attend(self.table.code, frozenset())
        for _, timer in self._timers:
            timer.cancel()
        if self._reading:
            self._reading.cancel()
        for task in self._thinking:
            task.cancel()
        self.send_away(code)
        # Nobody may be told "not saved" of an entry that is still on its way.
        if self._entry is None:
            self._refuse_changes()

    def resume(self) -> None:
        """After a time in which nobody could play, every wait starts afresh."""
        now = monotonic()
        if self.table.live:
            self.table.live.restart_waits(now)
        self.steward.resume(now)
        self.wake()

    def send_away(self, code: int) -> None:
        for line in self.steward.audience.listeners:
            line.close(code)

    def _step(self, problem: BaseException | None = None) -> None:
        """Takes in what the database has answered, and asks it the next thing, or comes to rest.

        These are callbacks because a task for each command would cost more than the rules do.
        """
        self.busy = True
        self._stalls.check()
        self.busy = False
        try:
            if self._entry is not None:
                self._report(self._entry, problem)
            elif problem and not self.closed:
                raise problem
            if not self.closed:
                self._ask_database()
        except StoreError as error:
            log.debug("Table %s: %s", self.table.code, error)
            self._rest(monotonic() + READ_AGAIN_AFTER)
        except Rewritten:
            log.warning("Table %s has been deleted, or has lost its last entries", self.table.code)
            self.close(WSCloseCode.SERVICE_RESTART)
        except UnreadableLog as error:
            log.error("Table %s can’t be read: %s", self.table.code, error)
            self.close(WSCloseCode.INTERNAL_ERROR)
        except Exception:
            # Everyone reconnects, and the table is read afresh from its log.
            log.exception("Table %s failed", self.table.code)
            self.close(WSCloseCode.INTERNAL_ERROR)
        if self.closed:
            self._refuse_changes()

    def _refuse_changes(self) -> None:
        for change in self._changes:
            settle(change, not_saved())

    def _ask_database(self) -> None:
        steward, follower, nodes = self.steward, self.follower, self._nodes
        if nodes is not None:
            nodes.attend(self.table.code, steward.audience.members())
            if not nodes.connected:
                self._rest(None)
                return
        if not follower.has_news:
            if (entry := steward.propose(monotonic())) is not None:
                self._body = encode_entry(entry)
                self._entry, self.busy = entry, True
                mark = entry.mark if isinstance(entry, Checkpoint) else None
                append = (self.table.code, self.table.seq + 1, self._body, mark)
                self._store.submit(append, self._step)
                return
            if not steward.in_doubt:
                self._rest(steward.wake_at)
                return
            follower.behind = True
        self.busy = True
        self._reading = self._loop.create_task(follower.follow())
        self._reading.add_done_callback(self._has_read)

    def _has_read(self, reading: asyncio.Task[None]) -> None:
        if reading.cancelled():
            self.busy = False
        else:
            self._step(reading.exception())

    def _report(self, entry: Entry, problem: BaseException | None) -> None:
        self._entry = None
        if problem is None:
            self.follower.last_body = self._body
            self.steward.committed(entry, monotonic())
            if isinstance(entry, Checkpoint) and entry.game:
                self._scorer.dealt(self.table.code, entry.deals)
        elif isinstance(problem, Conflict):
            self.steward.outrun()
            self.follower.behind = True
        else:
            log.error("Table %s: %s", self.table.code, problem)
            self.steward.failed(monotonic())

    def _rest(self, until: float | None) -> None:
        if self.steward.deserted and not self._callers:
            self.close(WSCloseCode.GOING_AWAY)
            return
        self._set_timer(until)
        for task, question in self._thinking.items():
            # Or it would keep other tables' searches waiting.
            if not self.steward.bots.awaits(question):
                task.cancel()
        if self.table.has_bots:
            for question in self.steward.bots.questions(monotonic()):
                task = self._loop.create_task(self._think(question))
                self._thinking[task] = question
                task.add_done_callback(self._thinking.pop)
            self._set_timer(self.steward.bots.next_question_at())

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
        if when is not None and (not self._timers or when < self._timers[-1][0]):
            timer = self._loop.call_later(when - monotonic() + 0.001, self._ring, when)
            self._timers.append((when, timer))

    def _ring(self, when: float) -> None:
        self._timers = [each for each in self._timers if each[0] != when]
        if not self.busy:
            self._step()
