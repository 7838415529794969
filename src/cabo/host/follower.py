"""Keeps a room up with what has happened to its table on other nodes."""

import asyncio
from time import monotonic

from cabo.store.base import Store, settle
from cabo.table.log.amended import CLOSED, ERASED
from cabo.table.running.runner import TableRunner


class LogRewritten(Exception):
    """The log no longer holds what this room has read: the table was deleted, or restored."""


class LogAmended(Exception):
    """The operator has closed the table or erased somebody, so it must be read afresh."""


class Follower:
    def __init__(self, runner: TableRunner, store: Store, last_body: bytes) -> None:
        # News may have come between the table being read and its room being listed.
        self.behind = self.presence_changed = store.nodes is not None
        self.last_body = last_body
        self._runner = runner
        self._store = store
        self._waiting: list[asyncio.Future[None]] = []

    @property
    def has_news(self) -> bool:
        return self.behind or self.presence_changed

    def caught_up(self) -> asyncio.Future[None]:
        """Done once the table holds everything that was committed before this call."""
        self.behind = True
        self._waiting = [each for each in self._waiting if not each.done()]
        self._waiting.append(asyncio.get_running_loop().create_future())
        return self._waiting[-1]

    async def follow(self) -> None:
        waiting = self._waiting.copy()
        behind, presence_changed = self.behind, self.presence_changed
        self.behind = self.presence_changed = False
        try:
            # Presence first: how long a race waits depends on it.
            if presence_changed and self._store.nodes:
                members = await self._store.nodes.present_elsewhere(self._runner.table.code)
                self._runner.set_present_elsewhere(members, monotonic())
            if behind:
                await self._read_log()
        except BaseException:
            self.behind |= behind
            self.presence_changed |= presence_changed
            raise
        _release(waiting)

    def close(self) -> None:
        _release(self._waiting)

    async def _read_log(self) -> None:
        runner, asked = self._runner, monotonic()
        rows = await self._store.read(runner.table.code, runner.table.seq)
        if any(body in (CLOSED, ERASED) for _, body in rows[1:]):
            raise LogAmended
        if not rows or rows[0][1] != self.last_body:
            raise LogRewritten
        for seq, body in rows[1:]:
            runner.apply(runner.table.read_next(seq, body), monotonic())
            self.last_body = body
        if self._store.nodes:
            runner.current_at = asked


def _release(waiting: list[asyncio.Future[None]]) -> None:
    for each in waiting:
        settle(each, None)
