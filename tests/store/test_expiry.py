"""A wrong date deletes nothing, and idle tables still go in the end."""

import random

import pytest

from cabo.store.clock import Elapsed
from tests.support.stores import DAY, keep_running, move_date, opened, write

MONTH = 30 * DAY
SINCE_1972 = 55 * 365


@pytest.fixture(params=["sqlite", "postgres"])
def empty(request, tmp_path):
    return request.getfixturevalue("postgres") if request.param == "postgres" else tmp_path / "db"


@pytest.fixture
async def db(empty):
    """With one table, which has just been played at."""
    async with opened(empty) as store:
        await write(store, "A", "C.")
        assert await store.expire(MONTH) == []
    return empty


async def start_after(db, days, keep=MONTH):
    await move_date(db, days)
    async with opened(db) as store:
        return await store.expire(keep)


async def test_an_entry_made_in_1972_deletes_nothing(db):
    async with opened(db) as store:
        await move_date(db, -SINCE_1972)
        await store.append("A", 3, b"chat")
        assert await store.expire(DAY) == []
        await move_date(db, SINCE_1972)
        await write(store, "B", "C")
        assert await store.expire(DAY) == []
    assert await start_after(db, 0, keep=DAY) == []


async def test_starts_with_the_date_a_year_fast_delete_nothing_even_on_the_last_day(db):
    async with opened(db) as store:
        await store.expire(MONTH)
        await keep_running(store, db, 29)
        assert await store.expire(MONTH) == []
    for days in (365, 0, -365, 365, -365, 365):
        assert await start_after(db, days) == []


async def test_a_laptop_that_is_on_once_a_week_deletes_a_week_late(db):
    assert [await start_after(db, 7) for _ in range(6)] == [[], [], [], [], [], ["A"]]


async def test_a_server_that_stays_on_deletes_on_the_day(db):
    async with opened(db) as store:
        await store.expire(MONTH)
        await keep_running(store, db, 29.9)
        assert await store.expire(MONTH) == []
        await keep_running(store, db, 0.2)
        assert await store.expire(MONTH) == ["A"]
        await write(store, "A", "C.")
        assert await store.expire(MONTH) == []


async def test_an_entry_that_comes_as_a_table_is_being_deleted_saves_it(db):
    async with opened(db) as store:

        async def allowed(code):
            await store.append(code, 3, b"chat")
            return 0

        assert await store.expire(0, allowed) == []
        assert len(await store.load("A")) == 3


async def test_two_postgres_nodes_do_not_count_the_same_days_twice(postgres):
    async with opened(postgres) as one, opened(postgres) as other:
        await write(one, "A", "C.")
        for store in (one, other):
            await store.expire(MONTH)
        await keep_running(one, postgres, 20)
        other._measuring_since -= 20 * DAY
        for code, store in (("B", one), ("C", other)):
            await write(store, code, "C")
            assert await store.expire(MONTH) == []
            await move_date(postgres, 365)


def test_one_wrong_date_never_makes_a_table_seem_older_than_it_is():
    rng = random.Random(1)
    for _ in range(500):
        start = now = Elapsed(0, 0)
        age, slip = 0, rng.randrange(20)
        for n in range(20):
            passed = rng.choice([60, 3600, DAY, 7 * DAY, 90 * DAY])
            error = rng.uniform(-60, 60) * 365 * DAY if n == slip else 0
            now = now.after(passed + error, rng.choice([0, passed]))
            age += passed
            assert now.since(start) <= age
