"""Collects garbage in steps that are too short to hold up play.

Play leaves no cycles, but a crowd keeps replacing its objects, and Python's collector would stop
every table to visit them all. So objects are frozen, which hides them from it, once a second old.
"""

import asyncio
import gc
import sys
from typing import Final

from cabo.host.rooms import Rooms

FREEZE_EVERY: Final = 1.0
# One second's objects in this many are visited, or all while that finds `MUCH_GARBAGE`.
VISIT_ONE_IN: Final = 10
MUCH_GARBAGE: Final = 500
# Python's own collection is left for a burst of this many objects, about 10 MB.
YOUNG_OBJECTS: Final = 100_000
# A server with no tables holds about as many blocks of memory as this many sockets do.
SERVER_AS_SOCKETS: Final = 1000
GROWTH_ALLOWED: Final = 2


class Collector:
    """Visits the frozen objects only once memory has grown by more than the crowd explains."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._to_skip = 0
        self._usual = self._at_start = self._blocks_a_socket()

    def start(self) -> None:
        """Takes over for the whole process, for as long as its event loop runs."""
        gc.set_threshold(YOUNG_OBJECTS)
        self._tick()

    def step(self) -> None:
        if self._to_skip:
            self._to_skip -= 1
        else:
            self._to_skip = VISIT_ONE_IN - 1 if gc.collect() < MUCH_GARBAGE else 0
            self._collect_all_if_grown()
        gc.freeze()

    def _tick(self) -> None:
        asyncio.get_running_loop().call_later(FREEZE_EVERY, self._tick)
        self.step()

    def _collect_all_if_grown(self) -> None:
        blocks = self._blocks_a_socket()
        if blocks > self._usual * GROWTH_ALLOWED:
            gc.unfreeze()
            gc.collect()
            self._usual = max(self._at_start, self._blocks_a_socket())
        else:
            self._usual = max(self._at_start, min(self._usual, blocks))

    def _blocks_a_socket(self) -> float:
        rooms = self._rooms.open.values()
        sockets = sum(len(room.runner.broadcaster.subscriptions) for room in rooms)
        return sys.getallocatedblocks() / (SERVER_AS_SOCKETS + sockets)
