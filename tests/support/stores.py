from contextlib import asynccontextmanager

from cabo.store import open_store


@asynccontextmanager
async def opened(db):
    store = await open_store(str(db))
    try:
        yield store
    finally:
        await store.close()


async def write(store, code, shape):
    """A log shaped like "C..C.", where C is a checkpoint. Its mark is the code and its seq."""
    for seq, kind in enumerate(shape, 1):
        name = f"{code}{seq}"
        await store.append(code, seq, name.encode(), name if kind == "C" else None)
