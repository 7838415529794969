"""Keeps a tunnel open, and tells the host how it is doing."""

import asyncio
import re
import shutil
from contextlib import suppress
from time import monotonic
from typing import Final, Protocol

import aiohttp
from yarl import URL

from cabo.record.text import plain
from cabo.share.process import Lines, running
from cabo.share.providers import Provider, Status
from cabo.words import Message, msg

# In seconds.
FIRST_PAUSE: Final = 1.0
LONGEST_PAUSE: Final = 60.0
STEADY_AFTER: Final = 30.0
OPEN_WITHIN: Final = 60.0
# Long, because a new run means a new address for everybody.
MEND_WITHIN: Final = 300.0
# cloudflared gives its address before it works, and doesn't document how it says that it does.
# This is longer than it takes to report a connection that has timed out.
BELIEVE_AFTER: Final = 30.0
# A name that is looked up too early is remembered as missing, for up to half an hour.
NAMED_AFTER: Final = 5.0
VISIT_EVERY: Final = 60.0
VISIT_WITHIN: Final = 20.0

LONGEST_CAUSE: Final = 300


class Tell(Protocol):
    def __call__(self, news: Message, scan: URL | None = None) -> None:
        """Tells the host, with a QR code if there is something to `scan`."""


async def visit(url: URL) -> None:
    """One small request through the tunnel. If that has dropped, its program will say so."""
    with suppress(aiohttp.ClientError, TimeoutError):
        async with asyncio.timeout(VISIT_WITHIN):
            async with aiohttp.request("GET", url / "healthz", allow_redirects=False):
                pass


class Tunnel:
    def __init__(self, provider: Provider, tell: Tell) -> None:
        self.provider = provider
        self.tell = tell
        self.url: URL | None = None
        """The latest public address, whether or not it works just now."""
        self.is_open = False
        self._said: set[str] = set()

    async def keep_open(self, port: int) -> None:
        """Leads the public address to this port on loopback, until cancelled."""
        program = shutil.which(self.provider.program)
        if program is None:
            self.tell(msg(f"cli-share-needs-{self.provider.program}"))
            return
        self.tell(self.provider.notice)
        async with asyncio.TaskGroup() as tasks:
            if self.provider.drops_when_idle:
                tasks.create_task(self._keep_visiting())
            await self._keep_running([program, *self.provider.arguments(port)])

    async def _keep_visiting(self) -> None:
        while True:
            await asyncio.sleep(VISIT_EVERY)
            if self.url and self.is_open:
                await visit(self.url)

    async def _keep_running(self, command: list[str]) -> None:
        pause = FIRST_PAUSE
        while True:
            began, status = monotonic(), Status()
            try:
                async with running(command) as lines:
                    await self._follow(lines, status)
                    self._closed(status.trouble or msg("cli-share-no-reason"))
            except OSError as error:
                self._closed(str(error))
            if status.url and monotonic() - began > STEADY_AFTER:
                pause = FIRST_PAUSE
            # The services turn away anyone who asks too often.
            await asyncio.sleep(pause)
            pause = min(pause * 2, LONGEST_PAUSE)

    async def _follow(self, lines: Lines, status: Status) -> None:
        """Returns once the program has ended, or is of no more use."""
        clock = asyncio.get_running_loop().time
        deadline: float | None = clock() + OPEN_WITHIN
        while not status.hopeless:
            before = status.url, status.connected
            try:
                async with asyncio.timeout_at(deadline):
                    line = await lines.get()
            except TimeoutError:
                if not status.url or status.connected is not None:
                    status.trouble = status.trouble or msg("cli-share-no-answer")
                    return
                status.connected = True
            else:
                if line is None:
                    return
                if line:
                    self.provider.read(line, status)
            if not status.url:
                continue
            changed = before != (status.url, status.connected)
            if status.connected and changed:
                if status.url != self.url and self.provider.is_new_name(status.url):
                    await asyncio.sleep(NAMED_AFTER)
                self._opened(status.url)
                if warning := await self.provider.warning(status.url):
                    self.tell(warning)
            elif status.connected is False and status.trouble:
                self._closed(status.trouble)
            if changed:
                patience = BELIEVE_AFTER if status.connected is None else MEND_WITHIN
                deadline = None if status.connected else clock() + patience

    def _opened(self, url: URL) -> None:
        old, was_open = self.url, self.is_open
        self.url, self.is_open = url, True
        self._said.clear()
        if old is None:
            self.tell(msg("cli-share-open", url=str(url)), url)
        elif url != old:
            self.tell(msg("cli-share-moved", url=str(url)), url)
        elif not was_open:
            self.tell(msg("cli-share-back", url=str(url)))

    def _closed(self, cause: Message | str) -> None:
        """Reports that the tunnel has closed, once for each cause."""
        was_open, self.is_open = self.is_open, False
        if isinstance(cause, str):
            cause = plain(cause)[:LONGEST_CAUSE]
        # Ports and addresses differ from one try to the next.
        failure = re.sub(r"\d+", "", cause) if isinstance(cause, str) else cause.id
        if failure not in self._said:
            self._said.add(failure)
            self.tell(msg("cli-share-dropped" if was_open else "cli-share-failed", cause=cause))
