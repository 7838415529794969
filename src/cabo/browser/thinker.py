"""Has a second Web Worker do the long work, so that a snap never waits for anybody's thinking.

Tasks are pickled. They pass only between the site's own two workers, and nothing that a
connection sends is ever unpickled.
"""

import pickle
from base64 import b64decode, b64encode
from collections.abc import Awaitable, Callable
from functools import partial
from math import inf
from typing import Any

from cabo.host.pool import Outcome, Pool, attempt
from cabo.host.thinker import Thinker

Think = Callable[[str], Awaitable[str]]
"""Has the other worker call `run_task`."""


def browser_thinker(think: Think) -> Thinker:
    async def here(task: str) -> str:
        return run_task(task)

    def pool(run: Think) -> Pool:
        return Pool(partial(_Worker, run), 1, inf)

    # A replay is quick, and shouldn't wait for a second Python to start.
    return Thinker(hints=pool(think), reviews=pool(think), replays=pool(here))


def run_task(task: str) -> str:
    return _packed(attempt(_unpacked(task)))


class _Worker:
    """The other Web Worker. It can't be interrupted, so its tasks have no deadline."""

    def __init__(self, run: Think) -> None:
        self._run = run
        self._task = ""

    async def begin(self, work: Callable[[], Any]) -> None:
        self._task = _packed(work)

    async def outcome(self, seconds: float) -> Outcome:
        outcome: Outcome = _unpacked(await self._run(self._task))
        return outcome

    def kill(self) -> None:
        pass


def _packed(thing: object) -> str:
    return b64encode(pickle.dumps(thing)).decode()


def _unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))
