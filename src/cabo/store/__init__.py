"""The per-table log: one interface, with SQLite or PostgreSQL behind it."""

import re
from pathlib import Path

from cabo.store.base import Store, StoreError
from cabo.store.sqlite import SqliteStore


async def open_store(db: str) -> Store:
    """`db` is a PostgreSQL URL, or the path of a SQLite file."""
    db = db.strip()
    scheme, is_url, rest = db.partition("://")
    # A mistyped URL must not become a file, with its password for a name.
    if not is_url and not re.search(r"^postgres(ql)?:|:.*@|(^|\s)(host|password)\s*=", db, re.I):
        return SqliteStore(Path(db))
    if not is_url or scheme.lower() not in ("postgresql", "postgres"):
        raise StoreError("The database must be the path of a SQLite file, or a postgresql:// URL.")
    try:
        from cabo.store.postgres import PostgresStore
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs an extra: install cabo[postgres].") from None
    return await PostgresStore.open(f"postgresql://{rest}")
