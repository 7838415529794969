"""Has the coach judge a player's decisions during the round, so that their review opens at once.

A verdict needs no hindsight. The verdicts only go into the reviewer's cache, so nothing is shown.
"""

import asyncio
import logging

import msgspec

from cabo.host.service import Request
from cabo.host.session import JsonConnection
from cabo.record.format import Record, round_record

log = logging.getLogger(__name__)


class JudgingAhead:
    def __init__(self, request: Request, connection: JsonConnection) -> None:
        """`request` is the one that opened the connection."""
        self._request = request
        self._connection = connection
        self._judged: tuple[str, int] | None = None
        """The round's mark and its count of actions, when it was last looked at."""
        self._task: asyncio.Task[None] | None = None

    def catch_up(self) -> None:
        """Call it whenever the table may have changed."""
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._judge())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    async def _judge(self) -> None:
        try:
            while played := self._round_so_far():
                await self._request.host.reviewer.judge_ahead(*played, self._request.address)
        except Exception as error:
            # The review does whatever is left, and tells the player if that fails too.
            log.warning("The coach couldn’t work ahead: %r", error)

    def _round_so_far(self) -> tuple[bytes, int] | None:
        """The record and the player's seat, if anything has been played since the last call."""
        room = self._request.host.rooms.open.get(self._request.params["code"])
        own = room and room.runner.broadcaster.subscriptions.get(self._connection)
        if not room or not own:
            return None
        table, live = room.table, room.table.live
        seat = table.seat_of.get(own.member)
        if live is None or seat is None or live.script:
            return None
        before, self._judged = self._judged, (table.mark, len(live.round.actions))
        if before == self._judged:
            return None
        names = [member.name for member in live.seats]
        rounds = [round_record(live.round, live.notes)]
        return msgspec.json.encode(Record(rules=table.rules, players=names, rounds=rounds)), seat
