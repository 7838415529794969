"""Quick play's queue and ratings. Each write is one transaction, so any node may make it."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from cabo.store.sql import SqlStore, Step

HEARD_WITHIN: Final = 3
"""The seconds of silence after which somebody is no longer matched."""
PLACE_KEPT_FOR: Final = 30
"""The seconds of silence after which their wait starts again, too."""


class Seeker(NamedTuple):
    key: str
    rules: str
    who: bytes
    """Their name and portrait."""
    rating: int
    waited: float


def _waiting() -> str:
    return f"code IS NULL AND seen > {{now}} - {HEARD_WITHIN}"


class Queue:
    """A row for each key's hash, which stays once it is seated, to lead back to its table.

    Times are the database's, since the nodes' may differ.
    """

    def __init__(self, store: SqlStore) -> None:
        self._store = store

    async def find(self, key: str) -> tuple[bool, str | None]:
        """Whether the key has a row, and the code of the table that it has been seated at."""
        found = await self._store.select("SELECT code FROM {cabo}queue WHERE key = $1", key)
        return bool(found), found[0][0] if found else None

    async def is_empty(self) -> bool:
        return not await self._store.select("SELECT 1 FROM {cabo}queue LIMIT 1")

    async def waiting(self) -> list[Seeker]:
        query = "SELECT key, rules, who, rating, {now} - since FROM {cabo}queue WHERE "
        return list(map(Seeker._make, await self._store.select(query + _waiting())))

    async def wait(self, key: str, rules: str, who: bytes, rating: int) -> None:
        """Joins the queue, or says that the person is still there."""
        await self._write(
            f"""INSERT INTO {{cabo}}queue AS q (key, rules, who, rating, since, seen)
            VALUES ($1, $2, $3, $4, {{now}}, {{now}})
            ON CONFLICT (key) DO UPDATE SET rules = $2, who = $3, rating = $4, seen = {{now}},
                since = CASE WHEN q.seen > {{now}} - {PLACE_KEPT_FOR} THEN q.since ELSE {{now}} END
            WHERE q.code IS NULL""",
            *(key, rules, who, rating),
        )

    async def seat(self, people: Sequence[Seeker], code: str, deal: bytes, mark: str) -> bool:
        """Makes a table and seats them all at it, or does nothing if any is no longer waiting."""
        take = "UPDATE {cabo}queue SET code = $1, who = NULL WHERE key = $2 AND rules = $3 AND "
        # In key order, so that two nodes can't deadlock.
        steps = [
            Step(take + _waiting(), (code, each.key, each.rules), required=True)
            for each in sorted(people)
        ]
        return await self._store.transact(steps + self._store.opening(code, deal, mark))

    async def stop(self, key: str) -> None:
        await self._write("DELETE FROM {cabo}queue WHERE key = $1 AND code IS NULL", key)

    async def release(self, key: str, code: str) -> None:
        await self._write("DELETE FROM {cabo}queue WHERE key = $1 AND code = $2", key, code)

    async def drop_silent(self) -> None:
        silent = f"code IS NULL AND seen < {{now}} - {PLACE_KEPT_FOR}"
        await self._write("DELETE FROM {cabo}queue WHERE " + silent)

    async def at_idle_tables(self, seconds: float) -> list[tuple[str, str]]:
        """The key and code of everyone seated at a table that has had no entry for this long."""
        return await self._store.select(
            """SELECT key, code FROM {cabo}queue q WHERE code IS NOT NULL AND coalesce(
                (SELECT {stored_at} FROM {cabo}entries WHERE code = q.code
                 ORDER BY seq DESC LIMIT 1), 0) <= {now} - $1""",
            seconds,
        )

    async def _write(self, statement: str, *values: object) -> None:
        await self._store.transact([Step(statement, values)])


class RatingChanges:
    """What each game did to each of its players' ratings. A game is named by its deal's mark."""

    def __init__(self, store: SqlStore) -> None:
        self._store = store

    async def total(self, key: str) -> tuple[int, int]:
        """The sum of a key's changes, and how many there are."""
        query = "SELECT coalesce(sum(change), 0), count(*) FROM {cabo}ratings WHERE key = $1"
        ((total, games),) = await self._store.select(query, key)
        return total, games

    async def of_game(self, key: str, mark: str) -> int | None:
        query = "SELECT change FROM {cabo}ratings WHERE key = $1 AND mark = $2"
        found = await self._store.select(query, key, mark)
        return found[0][0] if found else None

    async def deals_since_rated(self, code: str) -> list[str]:
        """The marks of a table's checkpoints after its last rated game."""
        found = await self._store.select(
            """SELECT mark FROM {checkpoints} WHERE code = $1 AND mark IS NOT NULL AND seq > (
                SELECT coalesce(max(seq), 0) FROM {checkpoints} WHERE code = $1 AND mark IS NOT NULL
                AND EXISTS (SELECT 1 FROM {cabo}ratings r WHERE r.mark = entries.mark))
            ORDER BY seq""",
            code,
        )
        return [mark for (mark,) in found]

    async def add(self, code: str, mark: str, changes: Mapping[str, int]) -> None:
        """Stores a game's changes, unless another node has. A forgotten key gets none."""
        insert = """INSERT INTO {cabo}ratings SELECT key, $3, $4 FROM {cabo}places
            WHERE key = $1 AND code = $2 AND NOT forgotten {for_update} ON CONFLICT DO NOTHING"""
        await self._store.write(
            insert, [(key, code, mark, changes[key]) for key in sorted(changes)]
        )
