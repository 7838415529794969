import sqlite3
from contextlib import asynccontextmanager, closing

from cabo.store import open_store
from tests.support.postgres import sql

DAY = 24 * 60 * 60


@asynccontextmanager
async def opened(db):
    store = await open_store(str(db))
    try:
        yield store
    finally:
        await store.close()


async def move_date(db, days):
    """To this database's expiry, the date has moved on by so many days."""
    update = f"UPDATE {{}}clock SET date = date - {days * DAY}"
    if "://" in str(db):
        await sql(db, update.format("cabo."))
    else:
        with closing(sqlite3.connect(db)) as connection:
            connection.executescript(update.format(""))


async def keep_running(store, db, days):
    """As if the server had now been running for so many days more."""
    await move_date(db, days)
    store._measuring_since -= days * DAY
    store._expiry_due -= days * DAY


async def write(store, code, shape):
    """A log shaped like "C..C.", where C is a checkpoint. Its mark is the code and its seq."""
    for seq, kind in enumerate(shape, 1):
        name = f"{code}{seq}"
        await store.append(code, seq, name.encode(), name if kind == "C" else None)
