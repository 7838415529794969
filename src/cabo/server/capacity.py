"""Decides when the server is full, by how it is coping, since machines and games differ."""

import asyncio
import logging
from collections import deque
from time import monotonic, thread_time
from typing import Final

from cabo.host.rooms import Rooms
from cabo.server.connections import Connections

log = logging.getLogger(__name__)

SAMPLE_EVERY: Final = 1.0
SAMPLES_KEPT: Final = 9
# The share of a core beyond which latency rises steeply.
MOST_BUSY: Final = 0.7
# Where the process gets less than a whole core, overload shows only as lateness.
MOST_LATE: Final = 0.025
# With fewer tables than this, they aren't what slows the machine.
FEWEST_TABLES: Final = 100


class Capacity:
    """Sets `Rooms.full` while the event loop is mostly overloaded, or connections are scarce."""

    def __init__(self, rooms: Rooms, connections: Connections) -> None:
        self._rooms = rooms
        self._connections = connections
        self._overloaded: deque[bool] = deque(maxlen=SAMPLES_KEPT)

    async def watch(self) -> None:
        while True:
            started, cpu = monotonic(), thread_time()
            await asyncio.sleep(SAMPLE_EVERY)
            took = monotonic() - started
            self.note(busy=(thread_time() - cpu) / took, late=took - SAMPLE_EVERY)

    def note(self, *, busy: float, late: float) -> None:
        rooms, tables = self._rooms, len(self._rooms.open)
        self._overloaded.append(busy > MOST_BUSY or late > MOST_LATE)
        slow = tables >= FEWEST_TABLES and sum(self._overloaded) > SAMPLES_KEPT / 2
        full = slow or self._connections.scarce
        if full and not rooms.full:
            short_of = "CPU time" if slow else "connections"
            log.warning("Refusing new tables: short of %s, with %d open", short_of, tables)
        elif rooms.full and not full:
            log.warning("Taking new tables again")
        rooms.full = full
