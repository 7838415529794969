"""What every store does."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable

Row = tuple[int, bytes]
"""An entry's `seq` and body."""


class StoreError(Exception):
    """The database can't be opened, read or written. The message is fit to show."""


class Conflict(Exception):
    """That table already has an entry with that `seq`."""


class Store(ABC):
    @abstractmethod
    def append(self, code: str, seq: int, body: bytes, mark: str | None = None) -> Awaitable[None]:
        """Done once the entry is durable. A checkpoint has a `mark`, unique among all tables."""

    @abstractmethod
    async def load(self, code: str) -> list[Row]:
        """The table's last checkpoint and all after it. Empty if there is no such table."""

    @abstractmethod
    async def read(self, code: str, first: int, last: int | None = None) -> list[Row]:
        """Entries from `first` to `last`, or to the end."""

    @abstractmethod
    async def find(self, mark: str) -> tuple[str, int, int] | None:
        """A checkpoint's table, its `seq`, and the last `seq` before the next checkpoint."""

    @abstractmethod
    async def expire(self, idle_seconds: float) -> list[str]:
        """Deletes the tables that have had no entry for this long, and returns their codes."""

    @abstractmethod
    async def close(self) -> None:
        """Finishes the appends in flight."""
