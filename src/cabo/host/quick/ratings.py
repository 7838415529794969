"""Each player key's rating, which is the sum of what its quick games have changed.

A game is rated from its log, by whoever next asks for a rating that it bears on. So a crash loses
nothing, and two nodes that both rate it store it once.
"""

import asyncio
from collections.abc import Sequence

from cabo.host.errors import log_unreadable
from cabo.standings.ratings import FIRST_RATING, Place, places_in, rated_by_place
from cabo.store.base import Row
from cabo.store.quick import RatingChanges
from cabo.store.sql import SqlStore
from cabo.table.opening import FIRST_SEQ
from cabo.table.table import Table


class Ratings:
    def __init__(self, store: SqlStore) -> None:
        self._store = store
        self.changes = RatingChanges(store)

    async def of(self, key: str) -> tuple[int, int]:
        """A key's rating, and how many games have moved it."""
        total, games = await self.changes.total(key)
        return FIRST_RATING + total, games

    async def rate(self, code: str) -> None:
        """Rates the table's games that have been decided since its last rated one."""
        with log_unreadable(code):
            # People only ever leave such a table, so its first deal says if any can be rated.
            first = await self._store.read(code, FIRST_SEQ, FIRST_SEQ)
            if first and _is_rated(Table.load(code, first, 0.0)):
                amended_at = await self.changes.amended_at(code)
                for mark in await self.changes.deals_since_rated(code):
                    await self._rate_game(mark, amended_at)

    async def _rate_game(self, mark: str, amended_at: int) -> None:
        found = await self._store.find(mark)
        rows = await self._store.read(*found) if found else []
        if rows and (places := await asyncio.to_thread(_places, rows, amended_at)):
            before = [(await self.of(key))[0] for key in places]
            after = rated_by_place(before, list(places.values()))
            changes = {key: new - old for key, old, new in zip(places, before, after, strict=True)}
            await self.changes.add(mark, changes)


def _keys(table: Table) -> dict[int, str]:
    """The player key in each seat. Bots have none, so beating them earns nothing."""
    seats = table.live.seats if table.live else []
    return {seat: member.key_hash for seat, member in enumerate(seats) if member.key_hash}


def _is_rated(table: Table) -> bool:
    return table.among_strangers and len(_keys(table)) > 1


def _places(rows: Sequence[Row], amended_at: int) -> dict[str, Place] | None:
    """Each key's place, once the round is over or all but one of its people have left.

    Whoever has a stand-in by then comes last, however well it has played. A game that was decided
    before `amended_at` has no places, since rating it again would bring back a forgotten key.
    """
    table = Table.load("", rows[:1], 0.0)
    keys, live = _keys(table), table.live
    if live is None or not _is_rated(table):
        return None
    for seq, body in rows[1:]:
        table.replay(seq, body, 0.0)
        outcome = live.round.outcome
        if outcome or sum(not live.seats[seat].left for seat in keys) <= 1:
            if seq < amended_at:
                return None
            places = places_in(outcome) if outcome else [Place(False, 0)] * len(live.seats)
            return {
                key: Place(True, float("inf")) if live.seats[seat].stand_in else places[seat]
                for seat, key in keys.items()
            }
    return None
