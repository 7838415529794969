"""Who is kept out, and until when."""

from typing import Final

from cabo.store.sql import SqlStore, Step

MAX_BAN_DAYS: Final = 365


async def add_ban(store: SqlStore, subject: str, seconds: float) -> None:
    """`subject` is a key's hash or an address. An earlier ban of it is replaced."""
    ban = """INSERT INTO {cabo}bans VALUES ($1, {now} + $2)
        ON CONFLICT (subject) DO UPDATE SET expires = excluded.expires"""
    await store.transact([Step(ban, (subject, seconds))], news=True)


async def lift_ban(store: SqlStore, subject: str) -> None:
    await store.transact([Step("DELETE FROM {cabo}bans WHERE subject = $1", (subject,))], news=True)


async def read_bans(store: SqlStore) -> dict[str, float]:
    """The seconds that each ban has left, the shortest first."""
    query = "SELECT subject, expires - {now} FROM {cabo}bans WHERE expires > {now} ORDER BY expires"
    return dict(await store.select(query))
