"""The queue for a quick game. It is all in the store, and is moved on only by those who wait.

Each of them asks every second, at any node. A table is made in the same transaction that takes its
people out of the queue, so a node that dies leaves nothing half done.
"""

from contextlib import suppress
from typing import Final

import msgspec

from cabo.host.quick.matching import Match, match
from cabo.host.quick.ratings import Ratings
from cabo.host.service import Host
from cabo.protocol import BOTS_OFFERED_AFTER_S
from cabo.protocol.http import Join, Ticket
from cabo.protocol.quick import Search, Seek
from cabo.protocol.refusal import Refusal
from cabo.store.quick import Queue
from cabo.store.sql import SqlStore
from cabo.table.codes import new_code
from cabo.table.log.entries import UnreadableLog, encode_entry
from cabo.table.members.access import token_hash
from cabo.table.members.names import free_name
from cabo.table.members.strangers import is_playing
from cabo.table.opening import open_for_strangers

# Seconds without an entry, after which a table's players are no longer sent back to it.
ABANDONED_AFTER: Final = 15 * 60


class QuickPlay:
    """It holds nothing, so one can be made for each request."""

    def __init__(self, host: Host) -> None:
        assert isinstance(host.store, SqlStore)
        self._host = host
        self.queue = Queue(host.store)
        self.ratings = Ratings(host.store)

    async def ticket(self, key: str) -> Ticket | None:
        """The table that the queue has given this player key, while they have a game there."""
        _, code = await self.queue.find(token_hash(key))
        if code is None:
            return None
        # A table that is closed or damaged mustn't keep them from another.
        with suppress(Refusal, UnreadableLog):
            room = await self._host.rooms.get(code)
            if room and is_playing(room.table, key):
                return Ticket(code, key)
        await self._release(token_hash(key), code)
        return None

    async def wait(self, seek: Seek) -> Search:
        """Keeps somebody in the queue, and seats them if there is a table for them now."""
        key = token_hash(seek.key)
        who = Join(free_name(seek.name, []), animal=seek.animal, colour=seek.colour)
        rating, _ = await self.ratings.of(key)
        await self.queue.wait(key, seek.rules, msgspec.json.encode(who), rating)
        self._host.queue_in_use = True
        waiting = await self.queue.waiting()
        own = next((each for each in waiting if each.key == key), None)
        if own is None:
            return Search(await self.ticket(seek.key))
        others = [each for each in waiting if each.rules == own.rules and each is not own]
        if (found := match(own, others, wants_bots=seek.bots)) and (
            code := await self._seat(found)
        ):
            return Search(Ticket(code, seek.key))
        elsewhere, offered = len(waiting) - len(others) - 1, own.waited >= BOTS_OFFERED_AFTER_S
        return Search(None, max(0, int(own.waited)), len(others), elsewhere, offered)

    async def tidy(self) -> None:
        """Empties the queue of those who have gone, and rates the games that nobody asked about."""
        # A hosted database sleeps when it is left alone. A table may be from a node that has died.
        if not (self._host.queue_in_use or self._host.rooms.open):
            return
        await self.queue.drop_silent()
        for key, code in await self.queue.at_idle_tables(ABANDONED_AFTER):
            await self._release(key, code, abandoned=True)
        self._host.queue_in_use = not await self.queue.is_empty()

    async def _seat(self, found: Match) -> str | None:
        """The new table's code. None if the code was taken, or one of the people."""
        people = {each.key: msgspec.json.decode(each.who, type=Join) for each in found.people}
        rules, code = found.people[0].rules, new_code()
        deal = open_for_strangers(people, found.bots, rules, self._host.settings.dealer)
        seated = await self.queue.seat(found.people, code, encode_entry(deal), deal.mark)
        return code if seated else None

    async def _release(self, key: str, code: str, *, abandoned: bool = False) -> None:
        # Rated first, since the row is all that says that there may be a game to rate.
        with suppress(UnreadableLog):
            await self.ratings.rate(code, abandoned=abandoned)
        await self.queue.release(key, code)
