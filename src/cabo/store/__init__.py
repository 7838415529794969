"""The per-table log: one interface, with SQLite or PostgreSQL behind it."""

import re
from pathlib import Path

from cabo.store.base import StoreError
from cabo.store.sql import SqlStore


def sqlite_path(db: str) -> Path | None:
    """The SQLite file that `db` names, or None if it is meant as a URL."""
    db = db.strip()
    if re.match(r"[A-Za-z]:(\\|/(?!/))", db):  # A Windows drive, whose folders may hold an @.
        return Path(db)
    # A mistyped URL must not become a file, with its password for a name.
    if re.search(r"://|^postgres(ql)?:|:.*@|(^|\s)(host|password)\s*=", db, re.IGNORECASE):
        return None
    return Path(db)


async def open_store(db: str, *, migrate: bool = True) -> SqlStore:
    """`db` is a PostgreSQL URL, or the path of a SQLite file.

    Without `migrate` it is neither created nor upgraded, and must be one that this Cabo has served.
    """
    if path := sqlite_path(db):
        # Imported here, since a browser's Python has no SQLite.
        from cabo.store.sqlite import SqliteStore

        return SqliteStore(path, migrate=migrate)
    scheme, is_url, rest = db.strip().partition("://")
    # Java's URLs begin with jdbc:, and SQLAlchemy's name a driver.
    if not is_url or not re.fullmatch(r"(jdbc:)?postgres(ql)?(\+\w+)?", scheme.lower()):
        raise StoreError("The database must be the path of a SQLite file, or a postgresql:// URL.")
    try:
        from cabo.store.postgres import PostgresStore
    except ModuleNotFoundError:
        raise StoreError("PostgreSQL needs an extra: install cabo[postgres].") from None
    return await PostgresStore.open(f"postgresql://{rest}", migrate=migrate)
