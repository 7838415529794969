"""Keeps the computer from going to sleep while people play. Its screen may still turn off."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Final

LOOK_EVERY: Final = 5.0
# Long enough to wait for a friend, or to eat. A table that nobody plays at pauses itself.
AWAKE_FOR: Final = 30 * 60.0


@contextmanager
def awake_during_play(moves: Callable[[], int]) -> Iterator[None]:
    """Keeps the computer awake while `moves`, the count of all tables' entries, keeps rising."""
    stop = threading.Event()
    # On a thread, because asking the system can block, and the same thread must take it back.
    thread = threading.Thread(target=_watch, args=(moves, stop), name="cabo-awake", daemon=True)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join(LOOK_EVERY)


def _watch(moves: Callable[[], int], stop: threading.Event) -> None:
    seen = 0
    while not stop.wait(LOOK_EVERY):
        if moves() == seen:
            continue
        from wakepy import keep

        # A server with no desktop can't be asked, and doesn't sleep.
        with keep.running(on_fail="pass"):
            until = monotonic() + AWAKE_FOR
            while monotonic() < until and not stop.wait(LOOK_EVERY):
                if moves() != seen:
                    seen, until = moves(), monotonic() + AWAKE_FOR
