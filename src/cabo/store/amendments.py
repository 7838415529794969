"""Changes to a table's log from outside its room, and the look-ups that find what to change.

Each amendment also appends an entry. A server that holds the table as it was can then add nothing
until it has read that entry, so it never writes back what was erased.
"""

from collections.abc import Collection, Mapping

from cabo.store.sql import SqlStore, Step, lock_log


async def amend(store: SqlStore, code: str, last: int, entry: bytes, *more: Step) -> bool:
    """Appends `entry` and takes the steps, unless the log has gone past the entry `last`."""
    # The table has been no more active for it, so it keeps its date and its idle time.
    append = """INSERT INTO {cabo}entries (code, seq, body, {stored})
        SELECT code, seq + 1, $3, {stored} FROM {cabo}entries WHERE code = $1 AND seq = $2
        ON CONFLICT DO NOTHING"""
    stay_idle = "UPDATE {cabo}idle SET seq = seq + 1 WHERE code = $1 AND seq = $2"
    note = """INSERT INTO {cabo}amendments VALUES ($1, $2)
        ON CONFLICT (code) DO UPDATE SET seq = excluded.seq"""
    steps = [
        lock_log(code),
        Step(append, (code, last, entry), required=True),
        Step(stay_idle, (code, last)),
        Step(note, (code, last + 1)),
    ]
    return await store.transact([*steps, *more], news=True)


def erasure(code: str, bodies: Mapping[int, bytes], members: Collection[int]) -> list[Step]:
    """The steps that replace these entries' bodies, and clear what was copied from the old ones."""
    rewrite = "UPDATE {cabo}entries SET body = $3 WHERE code = $1 AND seq = $2"
    blank = "UPDATE {cabo}reports SET name = '', lines = $3 WHERE code = $1 AND member = $2"
    return [
        *(Step(rewrite, (code, seq, body)) for seq, body in bodies.items()),
        *(Step(blank, (code, member, b"[]")) for member in members),
        Step("DELETE FROM {cabo}ledgers WHERE code = $1", (code,)),
        Step("{scrub_later}"),
    ]


async def erase_key(store: SqlStore, key: str) -> None:
    """Erases what is stored of a key outside the logs. Reports stay, without name and chat."""
    blank = "UPDATE {cabo}reports SET name = '', lines = $2 WHERE key = $1 AND name <> ''"
    # First, so that no game that is rated later brings the rating back.
    await store.write("UPDATE {cabo}places SET forgotten = true WHERE key = $1", [(key,)])
    for step in (
        Step(blank, (key, b"[]"), required=True),
        Step("DELETE FROM {cabo}queue WHERE key = $1", (key,), required=True),
        Step("DELETE FROM {cabo}ratings WHERE key = $1", (key,), required=True),
    ):
        await store.transact([step, Step("{scrub_later}")])


async def last_amendments(store: SqlStore) -> dict[str, int]:
    """The `seq` of each amended table's last amendment."""
    return dict(await store.select("SELECT code, seq FROM {cabo}amendments"))


async def tables_of(store: SqlStore, key: str) -> list[str]:
    query = "SELECT code FROM {cabo}places WHERE key = $1 ORDER BY code"
    return [code for (code,) in await store.select(query, key)]


async def keys_beginning(store: SqlStore, start: str) -> list[str]:
    """The hashes of keys, wherever they are stored, that begin with these hexadecimal digits."""
    query = " UNION ".join(
        f"SELECT {column} FROM {{cabo}}{table} WHERE {column} >= $1 AND {column} < $2"
        for table, column in (
            ("places", "key"),
            ("queue", "key"),
            ("ratings", "key"),
            ("reports", "key"),
            ("reports", "reporter_key"),
            ("bans", "subject"),
        )
    )
    return [key for (key,) in await store.select(query, start, f"{start}g")]


async def latest_tables(store: SqlStore, most: int) -> list[tuple[str, int]]:
    """The tables with the latest entries, and those entries' Unix times."""
    query = """SELECT code, (SELECT {stored_at} FROM {cabo}entries
            WHERE code = t.code ORDER BY seq DESC LIMIT 1) AS active
        FROM (SELECT DISTINCT code FROM {checkpoints} WHERE mark IS NOT NULL) t
        ORDER BY active DESC, code LIMIT $1"""
    return await store.select(query, most)
