"""A throwaway PostgreSQL for each test process, a database for each test, and a faulty cable."""

import asyncio
from contextlib import asynccontextmanager, suppress
from itertools import count

import asyncpg
import pytest
from yarl import URL

from benchmarks.cluster import Cluster

NOTIFICATION = b"A\0\0"
_names = count()


@pytest.fixture(scope="session")
def cluster():
    # Its processes may crash, but the machine won't.
    with Cluster("fsync=off") as running:
        yield running


@pytest.fixture
async def postgres(cluster):
    """The URL of an empty database."""
    name = f"test_{next(_names)}"
    await sql(cluster.url(), f"CREATE DATABASE {name}")
    yield cluster.url(name)
    await sql(cluster.url(), f"DROP DATABASE {name} WITH (FORCE)")


async def sql(url, script):
    db = await asyncpg.connect(url)
    try:
        await db.execute(script)
    finally:
        await db.close()


class Cable:
    """Stands between a node and its database. `url` goes through it."""

    def __init__(self, url):
        self.plugged = True
        self.silent = False
        """As if the machine had vanished: nothing closes, and nothing gets through."""
        self.deaf = False
        """As through a pooler in transaction mode: queries work, and notifications are lost."""
        self.cuts = 0
        self.traffic = 0
        """Connections made and requests sent."""
        self._target = URL(url)
        self._ends = set()
        self._trap = None

    def unplug(self):
        self.plugged = False
        self._cut()

    def cut_at(self, marker, *, delivered):
        """Breaks at the next request holding `marker`: before it arrives, or before its answer."""
        self._trap = (marker, delivered)

    def _cut(self):
        self.cuts += 1
        for end in self._ends:
            end.close()
        self._ends.clear()

    async def _carry(self, from_node, to_node):
        self.traffic += 1
        if not self.plugged:
            to_node.close()
            return
        from_db, to_db = await asyncio.open_connection(self._target.host, self._target.port)
        self._ends |= {to_node, to_db}
        doomed = False

        async def requests():
            nonlocal doomed
            while data := await from_node.read(1 << 20):
                self.traffic += 1
                if self._trap and self._trap[0] in data:
                    (_, doomed), self._trap = self._trap, None
                    if not doomed:
                        return self._cut()
                if not self.silent:
                    to_db.write(data)
            return to_db.close()

        async def answers():
            while data := await from_db.read(1 << 20):
                if doomed:
                    return self._cut()
                if not (self.deaf and data.startswith(NOTIFICATION)):
                    to_node.write(data)
            return to_node.close()

        with suppress(ConnectionError):
            await asyncio.gather(requests(), answers())


@asynccontextmanager
async def cable_to(url):
    cable = Cable(url)
    async with await asyncio.start_server(cable._carry, "127.0.0.1", 0) as server:
        cable.url = str(URL(url).with_port(server.sockets[0].getsockname()[1]))
        try:
            yield cable
        finally:
            cable.unplug()
