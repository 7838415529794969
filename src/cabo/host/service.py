"""The host, and a request to one of its routes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

import msgspec

from cabo.host.limits import Limit, Limits
from cabo.host.moderation import Moderation
from cabo.host.reviewer import Reviewer
from cabo.host.room import Room
from cabo.host.rooms import Rooms
from cabo.host.settings import Settings
from cabo.host.thinker import Thinker
from cabo.protocol.http import TableInfo
from cabo.protocol.refusal import Refusal
from cabo.store.base import Store
from cabo.table.codes import CODE_LENGTH, CODE_LETTERS, tidy_code
from cabo.table.log.entries import SeatRequest
from cabo.table.members.access import key_hash
from cabo.table.members.seating import place_of
from cabo.table.table import Table
from cabo.words import msg

T = TypeVar("T")


class Host:
    def __init__(self, settings: Settings, store: Store, thinker: Thinker) -> None:
        self.settings = settings
        self.store = store
        self.thinker = thinker
        self.rooms = Rooms(settings, store)
        self.reviewer = Reviewer(thinker.reviews, settings.deadlines)
        self.limits = Limits(settings.limit_scale)
        self.moderation = Moderation()
        self.queue_in_use = True
        """False from finding quick play's queue empty, until somebody joins it here."""

    async def close(self) -> None:
        self.reviewer.close()
        await self.rooms.close()


class Download(NamedTuple):
    """An answer that is a CSV file to save, and not JSON."""

    name: str
    body: bytes


class Request(ABC):
    """A call of a route, or the opening of a session. An adapter supplies the abstract methods."""

    def __init__(self, host: Host, params: Mapping[str, str], address: str, token: str) -> None:
        self.host = host
        self.params = params
        """The named parts of the path, and the query."""
        self.address = address
        """The household that asks, by which limits are counted and workers are shared."""
        self.token = token
        """From the `Authorization` header, or empty."""
        self.limits = host.limits

    @abstractmethod
    async def read(self, limit: int) -> bytes:
        """The body. Raises a `Refusal` if it is over `limit` bytes."""

    @abstractmethod
    def add_link(self, info: TableInfo) -> None:
        """Fills in the table's address, as the asker would pass it on."""

    def ask_operator(self, table: Table, asked: SeatRequest) -> bool:
        """Puts a request for a seat to whoever runs the host. False if nobody would hear."""
        return False

    async def decode(self, kind: type[T], limit: int = 64 * 1024) -> T:
        try:
            return msgspec.json.decode(await self.read(limit), type=kind)
        except (ValueError, RecursionError) as error:
            raise Refusal("bad_input", f"The request is malformed: {error}.") from None

    def number(self, name: str, meaning: str) -> int | None:
        """An optional count from the query."""
        text = self.params.get(name)
        if text is not None and not (text.isascii() and text.isdigit() and len(text) < 10):
            raise Refusal("bad_input", f"`{name}` must be {meaning}.")
        return None if text is None else int(text)

    def spend(self, limit: Limit, count: int = 1) -> None:
        """Takes from the asker's rate limit, or raises a `Refusal`. A count of 0 only asks."""
        if not self.limits.take(limit, self.address, count):
            raise Refusal("rate_limited", msg("refused-too-many", what=limit), 429)

    def check_ban(self, *keys: str | None) -> None:
        """Raises a `Refusal` if the asker's address or any of these player keys is banned."""
        self.host.moderation.check_ban(self.address, *map(key_hash, keys))

    async def room(self, *secrets: str | None) -> Room:
        """The room that the path names. Too many wrong codes get even a right one refused.

        A member's token or key always gets in, or one guesser would lock out a whole household.
        """
        self.check_ban(*secrets)
        code = tidy_code(self.params["code"])
        plausible = len(code) == CODE_LENGTH and set(code) <= set(CODE_LETTERS)
        room = await self.host.rooms.get(code) if plausible else None
        if room and (place := place_of(room.table, *secrets)):
            # A token is banned with the key that it was held under.
            holder = place.member if place.rank is None else place.member.earlier[place.rank]
            self.host.moderation.check_ban(self.address, holder.key_hash)
        else:
            self.spend("wrong-codes", 0 if room else 1)
        if room is None:
            raise Refusal("no_table", msg("refused-no-table"), 404)
        return room
