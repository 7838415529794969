"""A table in memory. One coroutine waits, proposes an entry, awaits the store, and applies it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic
from typing import TYPE_CHECKING, Final

from cabo import protocol
from cabo.host.follower import Follower, LogAmended, LogRewritten
from cabo.protocol.refusal import not_saved
from cabo.store.base import Conflict, StoreError, settle
from cabo.table.log.entries import Checkpoint, Entry, UnreadableLog, encode_entry
from cabo.table.running.inbox import Change
from cabo.table.running.runner import TableRunner
from cabo.table.table import Table

if TYPE_CHECKING:
    from cabo.host.rooms import Rooms

log = logging.getLogger(__name__)

READ_AGAIN_AFTER: Final = 0.25


class Room:
    def __init__(self, rooms: "Rooms", runner: TableRunner, last_body: bytes) -> None:
        self.runner = runner
        self.table = runner.table
        self.follower = Follower(runner, rooms.store, last_body)
        self.closed = False
        self._rooms = rooms
        self._nodes = rooms.store.nodes
        self._loop = asyncio.get_running_loop()
        self._timers: list[tuple[float, asyncio.TimerHandle]] = []
        """The pending timers, the soonest last. A later one stays set while a sooner one runs."""
        self._changes: set[asyncio.Future[None]] = set()
        self._callers = 0
        self._committing = False
        self._until: float | None = None
        self._woken: asyncio.Future[None] | None = None
        self._task = self._loop.create_task(self._run())

    @property
    def busy(self) -> bool:
        """Whether it has something to do, or is waiting for the store."""
        return not self.closed and (self._woken is None or self._woken.done())

    def wake(self) -> None:
        """Wakes the coroutine. Call it after changing the runner or the follower."""
        if self._woken and not self._woken.done():
            self._woken.set_result(None)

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
        """Makes a change that doesn't come from a connection, or raises its `Refusal`."""
        if self.closed:
            raise not_saved()
        result: asyncio.Future[None] = self._loop.create_future()
        self._changes.add(result)
        result.add_done_callback(self._changes.discard)

        def unless_given_up(table: Table) -> Entry | None:
            return None if result.cancelled() else decide(table)

        self.runner.inbox.add(Change(monotonic(), unless_given_up, partial(settle, result)))
        self.wake()
        await result

    def close(self, code: int) -> None:
        """Unloads the table, and closes its connections with `code`."""
        if self.closed:
            return
        self.closed = True
        self._rooms.forget(self)
        self.follower.close()
        if self._nodes:
            self._nodes.set_present(self.table.code, frozenset())
        for _, timer in self._timers:
            timer.cancel()
        self.send_away(code)
        # Nobody may be told "not saved" of an entry that is still on its way.
        if not self._committing:
            self._task.cancel()
            self._refuse_changes()

    def resume(self) -> None:
        """Restarts every wait, after a time in which nobody could play."""
        now = monotonic()
        if self.table.live:
            self.table.live.restart_waits(now)
        self.runner.resume(now)
        self.wake()

    def send_away(self, code: int) -> None:
        for connection in self.runner.broadcaster.subscriptions:
            connection.close(code)

    async def _run(self) -> None:
        code = self.table.code
        try:
            while not self.closed:
                try:
                    await self._step()
                except StoreError as error:
                    log.debug("Table %s: %s", code, error)
                    await self._sleep(monotonic() + READ_AGAIN_AFTER)
        except LogAmended:
            self.close(protocol.CLOSE_RESTART)
        except LogRewritten:
            log.warning("Table %s has been deleted, or has lost its last entries", code)
            self.close(protocol.CLOSE_RESTART)
        except UnreadableLog as error:
            log.error("Table %s can’t be read: %s", code, error)
            self.close(protocol.CLOSE_FAILED)
        except Exception:
            # Everyone reconnects, and the table is read afresh from its log.
            log.exception("Table %s failed", code)
            self.close(protocol.CLOSE_FAILED)
        self._refuse_changes()

    def _step(self) -> Awaitable[None]:
        runner, follower, nodes = self.runner, self.follower, self._nodes
        self._rooms.stalls.check()
        if nodes:
            nodes.set_present(self.table.code, runner.broadcaster.members())
        if nodes and not nodes.connected:
            return self._sleep(None)
        while not follower.has_news:
            if entry := runner.propose(monotonic()):
                return self._commit(entry)
            if not runner.needs_latest:
                return self._sleep(runner.wake_at)
            follower.behind = True
        return follower.follow()

    async def _commit(self, entry: Entry) -> None:
        code, body = self.table.code, encode_entry(entry)
        mark = entry.mark if isinstance(entry, Checkpoint) else None
        self._committing = True
        try:
            await self._rooms.store.append(code, self.table.seq + 1, body, mark)
        except Conflict:
            self.runner.conflicted()
            self.follower.behind = True
        except StoreError as error:
            log.error("Table %s: %s", code, error)
            self.runner.failed(monotonic())
        else:
            self.follower.last_body = body
            self.runner.committed(entry, monotonic())
            if isinstance(entry, Checkpoint) and entry.game:
                self._rooms.ledgers.dealt(code, entry.deals)
        finally:
            self._committing = False

    def _sleep(self, until: float | None) -> asyncio.Future[None]:
        self._woken, self._until = self._loop.create_future(), until
        if self.runner.deserted and not self._callers:
            self.wake()
            self.close(protocol.CLOSE_GOING_AWAY)
        else:
            self._set_timer(until)
        return self._woken

    def _refuse_changes(self) -> None:
        for change in self._changes:
            settle(change, not_saved())

    def _set_timer(self, when: float | None) -> None:
        # Most moves only put the deadline off, and waking early is cheaper than a new timer.
        if when is not None and (not self._timers or when < self._timers[-1][0]):
            delay = max(0, when - monotonic()) + 0.001
            self._timers.append((when, self._loop.call_later(delay, self._time_is_up, when)))

    def _time_is_up(self, when: float) -> None:
        self._timers = [each for each in self._timers if each[0] != when]
        if self._until is not None and self._until <= when:
            self.wake()
        else:
            self._set_timer(self._until)
