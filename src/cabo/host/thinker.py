"""Runs bots' searches, hints and reviews off the event loop."""

import asyncio
import logging
from concurrent.futures import Executor
from dataclasses import dataclass
from functools import partial
from typing import Final

from cabo.engine.actions import Action
from cabo.host.pool import Pool, TaskFailed
from cabo.table.play.bot_turns import LEAST_EFFORT, Question

log = logging.getLogger(__name__)

SEARCH_ATTEMPTS: Final = 2


@dataclass(eq=False)
class Thinker:
    """Each kind of work has its own pool, so a move or a hint never queues behind a review."""

    searches: Pool
    hints: Pool
    reviews: Pool
    replays: Pool
    search_for: float
    """The time limit on an expert's search, in seconds."""
    spare: Executor | None = None
    """Runs a search when no worker will."""

    async def ask(self, question: Question) -> Action | None:
        """The answer to a question that `searches`."""
        # Rounds are rated by the bot's level, so under load it waits its turn and still searches.
        search = partial(question.answer, seconds=self.search_for)
        for _ in range(SEARCH_ATTEMPTS):
            effort = max(LEAST_EFFORT, min(1.0, self.searches.size / (self.searches.tasks + 1)))
            try:
                return await self.searches.run(partial(search, effort=effort))
            except TaskFailed as error:
                log.warning("A search didn’t finish, and starts again: %s", error)
        # Where no worker will run, slowing the other tables is the lesser harm.
        least = partial(search, effort=LEAST_EFFORT)
        return await asyncio.get_running_loop().run_in_executor(self.spare, least)

    def close(self) -> None:
        if self.spare:
            self.spare.shutdown(cancel_futures=True)
        for pool in (self.searches, self.hints, self.reviews, self.replays):
            pool.close()
