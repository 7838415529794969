"""Runs hints and reviews off the event loop."""

from dataclasses import dataclass

from cabo.host.pool import Pool


@dataclass(eq=False)
class Thinker:
    """Each kind of work has its own pool, so a hint never queues behind a review."""

    hints: Pool
    reviews: Pool
    replays: Pool

    def close(self) -> None:
        for pool in (self.hints, self.reviews, self.replays):
            pool.close()
