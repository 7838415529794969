"""Keeps a second server off a SQLite file. Two would each play their own copy of a table."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout

from cabo.store.base import StoreError


class LockOwner(msgspec.Struct):
    process: int
    url: str


class DatabaseInUse(StoreError):
    """Another server has the database. `holder` is None until that one is listening."""

    def __init__(self, path: Path, holder: LockOwner | None) -> None:
        super().__init__(f"Another Cabo server is using the database {path}.")
        self.path = path
        self.holder = holder


class DatabaseLock:
    """An operating system lock, so it is released however its process ends."""

    def __init__(self, path: Path) -> None:
        self._path = Path(os.path.realpath(path.expanduser()))
        # Not written in the lock file itself, which Windows lets nobody else read.
        self._note = Path(f"{self._path}.server")

    @contextmanager
    def held(self) -> Iterator[None]:
        lock = FileLock(f"{self._path}.lock", mode=0o600)
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            lock.acquire(blocking=False)
        except Timeout:
            raise DatabaseInUse(self._path, self._holder()) from None
        except OSError as error:
            raise StoreError(f"Can’t open the database {self._path}: {error.strerror}.") from None
        try:
            self._note.unlink(missing_ok=True)
            yield
        finally:
            self._note.unlink(missing_ok=True)
            lock.release()

    def sign(self, url: str) -> None:
        """Records this process and its address, for a second server to report."""
        # It is only a courtesy, and a server on a full disk can still show its tables.
        with suppress(OSError):
            self._note.write_bytes(msgspec.json.encode(LockOwner(os.getpid(), url)))

    def _holder(self) -> LockOwner | None:
        try:
            return msgspec.json.decode(self._note.read_bytes(), type=LockOwner)
        except (OSError, msgspec.DecodeError):
            return None
