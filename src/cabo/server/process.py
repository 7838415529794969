"""Sets up a process whose only job is to serve."""

import asyncio
import logging
import sys
import traceback
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any, Final

from aiohttp.http import HttpProcessingError

# The most open files that setrlimit's manual promises on macOS.
OPEN_MAX: Final = 10_240


class DiscreetFormatter(logging.Formatter):
    """Gives an exception's type and place. Its message could name a card or quote a request."""

    def formatException(self, ei: Any) -> str:
        kind, _, trace = ei
        return f"{''.join(traceback.format_tb(trace))}{kind.__name__}"


def run(main: Coroutine[Any, Any, None]) -> None:
    """`asyncio.run`, on the event loop that serves best on this system."""
    if sys.platform == "win32":
        from cabo.server.accepting import new_event_loop
    else:
        from uvloop import new_event_loop
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(main)


def start_logging(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(message)s"))
    handler.addFilter(_is_our_trouble)
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("cabo").setLevel(level.upper())


def raise_file_limit() -> None:
    """Raises the limit on open files, and so on sockets, from the usual 1,024 or 256."""
    if sys.platform != "win32":
        import resource

        now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        # macOS calls its hard limit infinite, and may then refuse that much.
        for wanted in (most, max(now, OPEN_MAX)):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
                return


def _is_our_trouble(record: logging.LogRecord) -> bool:
    """Whether to log a record. Malformed requests aren't logged, since anyone can send them."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
