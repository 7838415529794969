"""What is particular to a database that is shared, and that can go away."""

import asyncio
from pathlib import Path

import pytest
from yarl import URL

from cabo.store import open_store, postgres_link, postgres_nodes
from cabo.store.base import Conflict, StoreError
from cabo.table.table import Table
from tests.support.postgres import cable_to, sql
from tests.support.sockets import eventually
from tests.support.stores import opened, write

SCHEMA_1 = (Path(__file__).parents[1] / "fixtures" / "postgres-1.sql").read_text()


class Ear:
    def __init__(self, store):
        self.logs, self.rooms, self.returns = [], [], 0
        self.appended, self.presence_changed = self.logs.append, self.rooms.append
        store.nodes.watcher = self

    def reconnected(self):
        self.returns += 1


async def test_nodes_can_start_together_on_an_empty_database(postgres):
    stores = await asyncio.gather(*(open_store(postgres) for _ in range(6)))
    for n, store in enumerate(stores):
        await write(store, f"T{n}", "C")
    assert await stores[0].nodes.heads(["T0", "T5", "T6"]) == {"T0": 1, "T5": 1, "T6": 0}
    await asyncio.gather(*(store.close() for store in stores))


async def test_a_database_of_schema_1_opens(postgres):
    await sql(postgres, SCHEMA_1)
    async with opened(postgres) as store:
        table = Table.load("BCDFGH", await store.load("BCDFGH"), 0.0)
        assert [member.name for member in table.members.values()] == ["Ann", "Bo"]
        await store.append("BCDFGH", table.seq + 1, b"more")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda url: url.replace("cabo:", "cabo:hunter2"), "password authentication failed"),
        (lambda url: url + "_missing", "does not exist"),
        (lambda url: url.replace("cabo:", "cabo:hunter2/"), "percent-encoded"),
        (lambda url: url + "?sslmode=hunter2", "Can’t read the PostgreSQL URL"),
    ],
)
async def test_a_bad_url_is_explained_without_its_password(cluster, spoil, why):
    with pytest.raises(StoreError, match=why) as refused:
        await open_store(spoil(cluster.url()))
    assert "hunter2" not in str(refused.value)
    assert cluster.password not in str(refused.value)


async def test_commits_are_durable_whatever_the_databases_default(postgres):
    await sql(postgres, f"ALTER DATABASE {postgres.split('/')[-1]} SET synchronous_commit = off")
    async with opened(postgres) as store, store.nodes.link.writer() as db:
        assert await db.fetchval("SHOW synchronous_commit") == "on"


async def test_a_log_can_have_no_gap(postgres):
    async with opened(postgres) as store:
        await write(store, "A", "C.")
        with pytest.raises(Conflict):
            await store.append("A", 4, b"entry")


async def test_others_hear_of_each_append(postgres):
    async with opened(postgres) as one, opened(postgres) as other:
        own, theirs = Ear(one), Ear(other)
        codes = [f"{n:06}" for n in range(1200)]
        await asyncio.gather(*(one.append(code, 1, b"entry") for code in codes))
        await eventually(lambda: sorted(theirs.logs) == codes)
        assert own.logs == []


@pytest.mark.parametrize("delivered", [True, False])
async def test_a_commit_whose_answer_is_lost_lands_once(postgres, delivered):
    async with cable_to(postgres) as cable, opened(cable.url) as store:
        await write(store, "TAKEN", "C")
        cable.cut_at(b"in doubt", delivered=delivered)
        appends = [store.append(code, 1, b"in doubt") for code in ("FREE", "TAKEN")]
        free, taken = await asyncio.gather(*appends, return_exceptions=True)
        assert (cable.cuts, free, type(taken)) == (1, None, Conflict)
        assert await store.read("FREE", 1) == [(1, b"in doubt")]


async def test_appends_wait_out_an_outage_and_reads_fail_at_once(postgres):
    async with cable_to(postgres) as cable, opened(cable.url) as store, opened(postgres) as other:
        ear = Ear(store)
        store.nodes.set_present("A", frozenset({1}))
        cable.unplug()
        await eventually(lambda: not store.nodes.connected)
        kept, beaten = store.append("A", 1, b"waited"), store.append("B", 1, b"waited")
        with pytest.raises(StoreError):
            await store.load("A")
        await write(other, "B", "C")
        assert not kept.done()
        cable.plugged = True
        await kept
        with pytest.raises(Conflict):
            await beaten
        await eventually(lambda: store.nodes.connected and ear.returns == 1)


async def test_a_host_that_falls_silent_is_passed_over(postgres, monkeypatch):
    monkeypatch.setattr(postgres_link, "TIMEOUT", 1.0)
    monkeypatch.setattr(postgres_link, "CONNECT_WITHIN", 1.0)
    async with cable_to(postgres) as cable:
        url = postgres.replace("@", f"@127.0.0.1:{URL(cable.url).port},")
        async with asyncio.timeout(30), opened(url) as store:
            await write(store, "A", "C")
            await store.read("A", 1)
            cable.silent = True
            stuck = asyncio.create_task(store.read("A", 1))
            await store.append("A", 2, b"through the second host")
            assert (await store.read("A", 2)) == [(2, b"through the second host")]
            with pytest.raises(StoreError):
                await stuck
            assert store.nodes.readable


async def test_closing_does_not_wait_for_a_database_that_is_away(postgres):
    async with cable_to(postgres) as cable:
        async with asyncio.timeout(20), opened(cable.url) as store:
            cable.unplug()
            stuck = store.append("A", 1, b"entry")
        assert isinstance(stuck.exception(), StoreError)


async def test_a_node_that_loses_its_connection_is_buried_without_waiting(postgres, monkeypatch):
    monkeypatch.setattr(postgres_nodes, "BEAT_EVERY", 0.05)
    monkeypatch.setattr(postgres_nodes, "DEAD_AFTER", 600)
    async with (
        cable_to(postgres) as cable,
        opened(postgres) as watching,
        opened(cable.url) as store,
    ):
        watching.nodes._returned_at -= 600
        watching.nodes.set_present("B", frozenset({1}))
        ear = Ear(watching)
        store.nodes.set_present("A", frozenset({1}))
        await eventually(lambda: "A" in ear.rooms)
        await watching.nodes._beat()
        assert await watching.nodes.present_elsewhere("A") == {1}
        ear.rooms.clear()
        cable.unplug()
        await eventually(lambda: "A" in ear.rooms)
        assert await watching.nodes.present_elsewhere("A") == set()


async def test_a_frozen_node_is_buried_once_it_has_missed_its_beats(postgres, monkeypatch):
    monkeypatch.setattr(postgres_nodes, "BEAT_EVERY", 0.05)
    monkeypatch.setattr(postgres_nodes, "DEAD_AFTER", 0.5)
    async with opened(postgres) as watching, opened(postgres) as store:
        ear = Ear(watching)
        watching.nodes.set_present("B", frozenset({1}))
        store.nodes.set_present("A", frozenset({1}))
        await eventually(lambda: "A" in ear.rooms)
        async with store.nodes.link.writer():
            ear.rooms.clear()
            await eventually(lambda: "A" in ear.rooms)
            assert await watching.nodes.present_elsewhere("A") == set()


async def test_presence_ends_with_its_node_and_returns_with_it(postgres, monkeypatch):
    monkeypatch.setattr(postgres_nodes, "BEAT_EVERY", 0.05)
    monkeypatch.setattr(postgres_nodes, "DEAD_AFTER", 1.0)

    async def becomes(members):
        await eventually(lambda: "A" in ear.rooms)
        ear.rooms.clear()
        assert await watching.nodes.present_elsewhere("A") == members

    async with cable_to(postgres) as cable, opened(postgres) as watching:
        ear = Ear(watching)
        watching.nodes.set_present("B", frozenset({1}))
        async with opened(cable.url) as store:
            store.nodes.set_present("A", frozenset({1, 2}))
            await becomes({1, 2})
            assert await store.nodes.present_elsewhere("A") == set()
            cable.unplug()
            await becomes(set())
            cable.plugged = True
            await becomes({1, 2})
            store.nodes.set_present("A", frozenset({2}))
            await becomes({2})
        await becomes(set())
