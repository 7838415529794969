"""Reviews in a worker that has other things to answer, and links that carry a record."""

import asyncio
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Callable
from time import monotonic
from typing import Final, TypeVar

from cabo.coach.jobs import plan_review
from cabo.coach.reviewing import Reviewing
from cabo.protocol.rejection import Rejection
from cabo.protocol.review import Analysis
from cabo.record.files import MAX_RECORD_BYTES
from cabo.words import msg

T = TypeVar("T")

REVIEWS_KEPT: Final = 10
RESTS_AFTER: Final = 2.0
"""Seconds in which nobody has asked about a review. It goes on when somebody does."""


class Coach:
    def __init__(self) -> None:
        self._reviews: dict[bytes, tuple[Reviewing, asyncio.Event, asyncio.Task[None]]] = {}

    def progress(self, record: bytes, have: int) -> Analysis:
        if record not in self._reviews:
            self._begin(record)
        reviewing, wanted, work = self._reviews[record]
        if work.done() and work.exception():
            del self._reviews[record]
            raise Rejection(500, "failed", msg("review-failed"))
        wanted.set()
        return reviewing.analysis(have)

    def _begin(self, record: bytes) -> None:
        reviewing, wanted = Reviewing(*plan_review(record)), asyncio.Event()

        async def run(task: Callable[[], T]) -> T:
            # The worker hears its messages only between tasks.
            await asyncio.sleep(0.001)
            if monotonic() - reviewing.asked_at > RESTS_AFTER:
                wanted.clear()
            await wanted.wait()
            return task()

        self._reviews[record] = reviewing, wanted, asyncio.ensure_future(reviewing.work_out(run))
        if len(self._reviews) > REVIEWS_KEPT:
            self._reviews.pop(next(iter(self._reviews)))[2].cancel()


def to_link(record: bytes) -> str:
    """It ends in a letter, since chat apps take a link's last punctuation for the sentence's."""
    return urlsafe_b64encode(zlib.compress(record, 9)).decode().rstrip("=") + "z"


def from_link(text: str) -> bytes:
    unzip = zlib.decompressobj()
    try:
        record = unzip.decompress(
            urlsafe_b64decode(text.rpartition("z")[0] + "=="), MAX_RECORD_BYTES
        )
        if unzip.eof:
            return record
    except (ValueError, zlib.error):
        pass
    raise Rejection(400, "bad_record", msg("review-bad-link"))
