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

    async def rate(self, code: str, *, abandoned: bool = False) -> None:
        """Rates the table's games that have been decided since its last rated one."""
        with log_unreadable(code):
            # People only ever leave such a table, so its first deal says if any can be rated.
            first = await self._store.read(code, FIRST_SEQ, FIRST_SEQ)
            if first and _is_rated(Table.load(code, first, 0.0)):
                for mark in await self.changes.deals_since_rated(code):
                    await self._rate_game(code, mark, abandoned)

    async def _rate_game(self, code: str, mark: str, abandoned: bool) -> None:
        found = await self._store.find(mark)
        rows = await self._store.read(*found) if found else []
        if rows and (places := await asyncio.to_thread(_places, rows, abandoned)):
            before = [(await self.of(key))[0] for key in places]
            after = rated_by_place(before, list(places.values()))
            changes = {key: new - old for key, old, new in zip(places, before, after, strict=True)}
            await self.changes.add(code, mark, changes)


def _keys(table: Table) -> dict[int, str]:
    """The player key in each seat. Bots have none, so beating them earns nothing."""
    seats = table.live.seats if table.live else []
    return {seat: member.key_hash for seat, member in enumerate(seats) if member.key_hash}


def _is_rated(table: Table) -> bool:
    return table.among_strangers and len(_keys(table)) > 1


def _places(rows: Sequence[Row], abandoned: bool) -> dict[str, Place] | None:
    """Each key's place, once the game is decided. Whoever has a stand-in by then comes last.

    That is when the round is over, or all but one of its people have left. At a table that has been
    `abandoned`, it is enough that some got a stand-in while others were still there.
    """
    table = Table.load("", rows[:1], 0.0)
    keys, live = _keys(table), table.live
    if live is None or not _is_rated(table):
        return None
    people = [live.seats[seat] for seat in keys]
    for seq, body in rows[1:]:
        table.replay(seq, body, 0.0)
        if table.outcome or sum(not each.left for each in people) <= 1:
            break
    else:
        if not (abandoned and 0 < sum(each.stand_in for each in people) < len(people)):
            return None
    places = places_in(table.outcome) if table.outcome else [Place(False, 0)] * len(live.seats)
    return {
        key: Place(True, float("inf")) if live.seats[seat].stand_in else places[seat]
        for seat, key in keys.items()
    }
