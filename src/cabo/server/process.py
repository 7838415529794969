"""Sets up a process whose only job is to serve."""

import asyncio
import gc
import logging
import sys
import traceback
from contextlib import suppress
from typing import Any, Final

from aiohttp.http import HttpProcessingError

COLLECT_EVERY: Final = 15 * 60
WORTH_COLLECTING: Final = 200_000


class DiscreetFormatter(logging.Formatter):
    """Gives an exception's type and place. Its message could name a card or quote a request."""

    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__name__}"


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_is_our_trouble)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("cabo").setLevel(level.upper())


def make_room_for_a_crowd() -> None:
    # Each waiting socket is a clutch of young objects, and visiting them took a sixth of the CPU.
    # Sockets leave no cycles, and tables few, so a collection, which stops play, is seldom needed.
    gc.set_threshold(2_000_000)
    asyncio.get_running_loop().call_later(COLLECT_EVERY, _collect)
    if sys.platform != "win32":
        import resource

        # A socket is a file, and the usual allowance is 1,024.
        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))


def _collect() -> None:
    objects_gained, _, _ = gc.get_count()
    if objects_gained > WORTH_COLLECTING:
        gc.collect()
    asyncio.get_running_loop().call_later(COLLECT_EVERY, _collect)


def _is_our_trouble(record: logging.LogRecord) -> bool:
    """A malformed request has been answered with a 400, and any stranger can send one."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
