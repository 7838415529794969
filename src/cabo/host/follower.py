"""Keeps a room up with what has happened to its table on other nodes."""

import asyncio
from time import monotonic

from cabo.store.base import Store, settle
from cabo.table.steward import Steward


class Rewritten(Exception):
    """The log no longer holds what this room has read: the table was deleted, or restored."""


class Follower:
    def __init__(self, steward: Steward, store: Store, last_body: bytes) -> None:
        # News may have come between the table being read and its room being listed.
        self.behind = self.attendance_changed = store.nodes is not None
        self.last_body = last_body
        self._steward = steward
        self._store = store
        self._waiting: list[asyncio.Future[None]] = []

    @property
    def has_news(self) -> bool:
        return self.behind or self.attendance_changed

    def caught_up(self) -> asyncio.Future[None]:
        """Done once the table holds everything that was committed before this call."""
        self.behind = True
        self._waiting = [each for each in self._waiting if not each.done()]
        self._waiting.append(asyncio.get_running_loop().create_future())
        return self._waiting[-1]

    async def follow(self) -> None:
        waiting = self._waiting.copy()
        behind, attendance_changed = self.behind, self.attendance_changed
        self.behind = self.attendance_changed = False
        try:
            # Presence first: how long a race waits depends on it.
            if attendance_changed and self._store.nodes:
                members = await self._store.nodes.attendance(self._steward.table.code)
                self._steward.attend_elsewhere(members, monotonic())
            if behind:
                await self._read_log()
        except BaseException:
            self.behind |= behind
            self.attendance_changed |= attendance_changed
            raise
        _release(waiting)

    def close(self) -> None:
        _release(self._waiting)

    async def _read_log(self) -> None:
        steward, asked = self._steward, monotonic()
        rows = await self._store.read(steward.table.code, steward.table.seq)
        if not rows or rows[0][1] != self.last_body:
            raise Rewritten
        for seq, body in rows[1:]:
            steward.absorb(steward.table.read_next(seq, body), monotonic())
            self.last_body = body
        if self._store.nodes:
            steward.current_at = asked


def _release(waiting: list[asyncio.Future[None]]) -> None:
    for each in waiting:
        settle(each, None)
