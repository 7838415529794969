"""Reads a request's body, within limits on its size, its pace and the memory that all may take."""

import asyncio
from collections import Counter
from typing import Final

from aiohttp import web

from cabo.protocol.refusal import Refusal, too_large
from cabo.words import msg

SMALL_BYTES: Final = 64 * 1024
"""A body of up to this size is never refused for want of room, so uploads can't stop a join."""
MAX_BYTES_IN_ALL: Final = 96 * 2**20
MAX_BYTES_AN_ADDRESS: Final = 24 * 2**20
MAX_PAUSE: Final = 30.0
LEAST_BYTES_A_SECOND: Final = 8 * 1024


class Uploads:
    def __init__(self, scale: float) -> None:
        self._scale = max(1, scale)
        self._held: Counter[str] = Counter()

    async def read(self, request: web.Request, limit: int, address: str) -> bytes:
        size = limit if request.content_length is None else request.content_length
        if size > limit:
            raise too_large(limit)
        if size > SMALL_BYTES:
            self._reserve(address, size)
        try:
            return await _read(request, limit)
        except TimeoutError:
            raise Refusal("too_slow", msg("server-too-slow"), 408) from None
        except (web.RequestPayloadError, OSError):
            raise Refusal("bad_input", "The request’s body is broken off.") from None

    def _reserve(self, address: str, size: int) -> None:
        """Reserves memory until the request's task ends, since the body may wait for a worker."""
        if (
            self._held[address] + size > MAX_BYTES_AN_ADDRESS * self._scale
            or self._held.total() + size > MAX_BYTES_IN_ALL * self._scale
        ):
            raise Refusal("busy", msg("server-busy"), 503)

        def release(_: object) -> None:
            self._held -= Counter({address: size})

        task = asyncio.current_task()
        assert task
        task.add_done_callback(release)
        self._held[address] += size


async def _read(request: web.Request, limit: int) -> bytes:
    clock, body = asyncio.get_running_loop().time, bytearray()
    began = clock()
    async with asyncio.timeout(MAX_PAUSE) as deadline:
        async for chunk in request.content.iter_any():
            body += chunk
            if len(body) > limit:
                raise too_large(limit)
            deadline.reschedule(min(clock(), began + len(body) / LEAST_BYTES_A_SECOND) + MAX_PAUSE)
    return bytes(body)


UPLOADS: Final = web.AppKey("uploads", Uploads)
