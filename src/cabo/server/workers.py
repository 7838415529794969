"""Worker processes. Each shares no pipe or lock with the others, so it can die at any moment."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, Final

from cabo.cores import usable_cores
from cabo.host.pool import Outcome, Pool, attempt
from cabo.host.thinker import Thinker

# A worker is a new Python, and on a busy Windows machine takes longer to start than to give a hint.
START_TIMEOUT: Final = 30.0
HINT_WORKERS: Final = 2
REVIEW_NICENESS: Final = 10
# The seconds that one task may take.
HINT_TIMEOUT: Final = 30.0
REVIEW_TIMEOUT: Final = 60.0


def process_thinker() -> Thinker:
    """A thinker that uses worker processes. Reviews run at a low priority."""
    size = max(1, min(8, usable_cores() - 1))
    reviews = Pool(partial(Process, REVIEW_NICENESS), size + 1, REVIEW_TIMEOUT)
    return Thinker(Pool(Process, HINT_WORKERS, HINT_TIMEOUT), reviews, reviews)


class Process:
    """One worker process. Waits raise `TimeoutError`, or `EOFError` or `OSError` if it died."""

    def __init__(self, niceness: int = 0) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(theirs, niceness), daemon=True)
        with theirs:
            self._process.start()
        self._thread = ThreadPoolExecutor(1, "cabo-worker")

    async def begin(self, work: Callable[[], Any]) -> None:
        """Returns once the process has started, and has loaded the work."""
        async with asyncio.timeout(START_TIMEOUT):
            await asyncio.wrap_future(self._thread.submit(self._pipe.send, work))
            await asyncio.wrap_future(self._thread.submit(self._pipe.recv))

    async def outcome(self, seconds: float) -> Outcome:
        async with asyncio.timeout(seconds):
            return await asyncio.wrap_future(self._thread.submit(self._pipe.recv))

    def kill(self) -> None:
        self._process.kill()
        # Behind whatever the thread is waiting for, which the process's death ends.
        self._thread.submit(self._pipe.close)
        self._thread.submit(self._process.join)
        self._thread.shutdown(wait=False)


def _serve(pipe: Connection, niceness: int) -> None:
    # Ctrl+C reaches every process of the terminal, and is for the server to act on.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, OSError):
        while True:
            work = pipe.recv()
            pipe.send(None)
            pipe.send(attempt(work))
