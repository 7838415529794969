"""A server's side of the operator's commands: it enforces bans, and files reports."""

import asyncio
import logging
from collections import OrderedDict
from time import monotonic
from typing import Final

from cabo.admin.forgetting import forget_key
from cabo.admin.people import names_of, readable
from cabo.host.dismissal import Dismissal, banned
from cabo.host.moderation import Moderation
from cabo.host.room import Room
from cabo.host.service import Host
from cabo.store import amendments, bans, reports
from cabo.store.base import StoreError
from cabo.store.sql import SqlStore
from cabo.table.log.entries import Member, Said
from cabo.table.members.names import clear_name_cache
from cabo.table.running.broadcaster import Connection
from cabo.table.table import Table

log = logging.getLogger(__name__)

RETRY_AFTER: Final = 5.0
# How many leavers' addresses are held in memory, for a report that comes just after.
LEAVERS_KEPT: Final = 2000
# A report holds the member's last names and lines, from among the table's last entries.
NAMES_A_REPORT: Final = 4
LINES_A_REPORT: Final = 10
ENTRIES_SEARCHED: Final = 1000


class ServerModeration(Moderation):
    def __init__(self, host: Host, store: SqlStore) -> None:
        self._host = host
        self._store = store
        self._banned_until: dict[str, float] = {}
        self._amended: dict[str, int] = {}
        self._connected: dict[Connection, tuple[Room, int, str]] = {}
        self._leavers: OrderedDict[tuple[str, int], str] = OrderedDict()
        self._refreshing = asyncio.Lock()

    def check_ban(self, address: str, *key_hashes: str | None) -> None:
        if self._banned_until:
            until = max(self._banned_until.get(each or "", 0) for each in (address, *key_hashes))
            if (left := until - monotonic()) > 0:
                raise banned(left)

    def arrived(self, connection: Connection, room: Room, member: int, address: str) -> None:
        self._connected[connection] = room, member, address

    def left(self, connection: Connection) -> None:
        if was := self._connected.pop(connection, None):
            room, member, address = was
            self._leavers.pop((room.table.code, member), None)
            self._leavers[room.table.code, member] = address
            if len(self._leavers) > LEAVERS_KEPT:
                self._leavers.popitem(last=False)

    async def report(self, table: Table, reporter: Member, reported: Member, reason: str) -> bool:
        # From the log, since the table's chat loses what a host deletes.
        seq, code = table.seq, table.code
        rows = await self._store.history(code, seq - ENTRIES_SEARCHED + 1, ENTRIES_SEARCHED)
        recent = readable(rows)
        said = [each for each in recent if isinstance(each, Said) and each.member == reported.id]
        # Or a change of name would hide the one that is being reported.
        names = dict.fromkeys([reported.name, *reversed(names_of(reported.id, recent))])
        report = reports.Report(
            code=code,
            reporter=reporter.id,
            member=reported.id,
            reason=reason,
            reporter_key=reporter.key_hash,
            key=reported.key_hash,
            address=self._addresses().get((code, reported.id)),
            name=" / ".join(list(names)[:NAMES_A_REPORT]),
            lines=[each.text for each in said if each.text][-LINES_A_REPORT:],
            reactions=sum(each.reaction is not None for each in said),
        )
        return await reports.add_report(self._store, report, seq)

    async def forget(self, key_hash: str) -> int:
        changed = await forget_key(self._store, key_hash)
        await self.refresh()
        await self._store.scrub(may_pause=False)
        return len(changed)

    async def follow(self) -> None:
        """Acts on what the operator and the other nodes do, until it is cancelled."""
        behind = False
        while True:
            try:
                if not behind:
                    await self._store.news()
                await self.refresh()
                behind = False
            except StoreError as error:
                log.warning("Bans and closed tables can’t be read. %s", error)
                behind = True
                await asyncio.sleep(RETRY_AFTER)

    async def refresh(self) -> None:
        # One at a time, or an older reading could replace a newer.
        async with self._refreshing:
            now, left = monotonic(), await bans.read_bans(self._store)
            self._banned_until = {subject: now + seconds for subject, seconds in left.items()}
            self._dismiss_banned()
            amended = await amendments.last_amendments(self._store)
            if not amended.items() <= self._amended.items():
                self._host.reviewer.clear()
                self._host.thinker.reviews.renew()
                clear_name_cache()
            self._amended = amended
            self._host.rooms.note_amendments(amended)
            if lacking := await reports.lacking_address(self._store):
                known = self._addresses()
                for code, member in known.keys() & lacking:
                    await reports.add_address(self._store, code, member, known[code, member])

    def _dismiss_banned(self) -> None:
        for connection, (room, id, address) in list(self._connected.items()):
            member = room.table.members.get(id)
            try:
                self.check_ban(address, member.key_hash if member else None)
            except Dismissal as ban:
                ban.dismiss(connection)
                self.left(connection)
                room.runner.disconnect(connection, monotonic())
                room.wake()

    def _addresses(self) -> dict[tuple[str, int], str]:
        """By table and member, where this node knows one that could be banned."""
        here = {(room.table.code, id): address for room, id, address in self._connected.values()}
        return {who: at for who, at in (self._leavers | here).items() if at not in ("", "tunnel")}
