"""What the page calls: the host's routes, and sessions with any number of connections."""

import asyncio
import re
from collections.abc import Callable, Iterable
from time import monotonic
from typing import Final
from urllib.parse import parse_qsl

import msgspec

from cabo.browser import record_links
from cabo.browser.judging_ahead import JudgingAhead
from cabo.browser.store import BrowserStore, Database
from cabo.browser.thinker import Think, browser_thinker
from cabo.host.errors import as_refusals
from cabo.host.limits import Limits
from cabo.host.routes import ROUTES, Route
from cabo.host.service import Download, Host, Request
from cabo.host.session import JsonConnection, Session
from cabo.host.settings import Settings
from cabo.protocol import MAX_MESSAGE_BYTES
from cabo.protocol.http import TableInfo
from cabo.protocol.refusal import Refusal, too_large
from cabo.table.play import race
from cabo.words import msg

Deliver = Callable[[str | int], object]

# Nothing expires here.
SETTINGS: Final = Settings(keep_days=0, keep_named_days=0, deadlines=False, grace=20)
# Passing a message on and drawing it take a slow phone about this long, host's or guest's.
PAGE_DELAY: Final = 0.15
CLOSE_TOO_BIG: Final = 1009
_FOR_GUESTS: Final = ("rules", "rounds/{id}")
_ROUTES: Final = [
    (re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]*)", route.path)), route)
    for route in (
        *ROUTES,
        Route("POST", "links", record_links.to_link),
        Route("GET", "links/{text}", record_links.from_link),
    )
]


class BrowserHost:
    def __init__(
        self, database: Database, think: Think, page: str, settings: Settings = SETTINGS
    ) -> None:
        """`page` is the site's address."""
        self.host = Host(settings, BrowserStore(database), browser_thinker(think))
        self._page = page
        self._own_limits = Limits(scale=1000)

    async def ask(
        self, target: str, body: bytes | memoryview | None, token: str, guest_at: str | None = None
    ) -> tuple[int, str, bool]:
        """GETs a route, or with a body POSTs. Gives a status, text, and whether that is a file.

        A guest may ask only about their own table, `guest_at`, and about rules and rounds.
        """
        path, _, query = target.partition("?")
        try:
            route, params = _find_route("GET" if body is None else "POST", path)
            if guest_at and route.path not in _FOR_GUESTS and params.get("code") != guest_at:
                raise _no_route()
            asked = dict(parse_qsl(query)) | params
            request = self._request(asked, bytes(body or b""), token, guest=bool(guest_at))
            with as_refusals(params.get("code", "")):
                status, answer = route.status, await route.handler(request)
        except Refusal as refusal:
            status, answer = refusal.status, refusal.problem()
        if isinstance(answer, Download):
            return status, answer.body.decode(), True
        return status, msgspec.json.encode(answer).decode(), False

    def connect(self, code: str, deliver: Deliver, guest: bool = False) -> "PageConnection":
        """`deliver` is given each message as JSON, and then perhaps a close code."""
        loop = asyncio.get_running_loop()

        # Guests are told first, since drawing the host's own screen holds up the page.
        def later(message: str | int) -> None:
            loop.call_soon(deliver, message)

        request = self._request({"code": code}, guest=guest)
        return PageConnection(request, deliver) if guest else _OwnConnection(request, later)

    def wait_for_guests(self, code: str, slept: bool = False) -> None:
        """Restarts the table's clocks, after a sleep and for as long as no guest can reach it."""
        room = self.host.rooms.open.get(code)
        if room and (slept or room.runner.grace.anyone_away()):
            room.resume()

    def _request(
        self, params: dict[str, str], body: bytes = b"", token: str = "", *, guest: bool
    ) -> Request:
        request = _PageRequest(self.host, params, token, body, self._page)
        # A guest can come back under any name, so all count as one household, as on one Wi-Fi.
        if not guest:
            request.limits = self._own_limits
        return request


class PageConnection(JsonConnection):
    allowance = PAGE_DELAY

    def __init__(self, request: Request, deliver: Deliver) -> None:
        self._deliver: Deliver | None = deliver
        self._session = Session(request, self)
        self._turn = asyncio.Lock()

    def time(self, round_trips: Iterable[float]) -> None:
        """A guest has answered a ping. In a race they are allowed that delay, and the host's."""
        self.allowance = race.allowance(round_trips) - race.JITTER + PAGE_DELAY
        self._session.answered_ping(monotonic())

    async def receive(self, message: str) -> None:
        now = monotonic()
        if len(message.encode(errors="replace")) > MAX_MESSAGE_BYTES:
            self.close(CLOSE_TOO_BIG)
        # The page doesn't wait for `hello` to be dealt with before it passes on the next message.
        async with self._turn:
            if self._deliver:
                await self._session.receive(message, now)

    def end(self) -> None:
        self._deliver = None
        self._session.end()

    def write(self, json: bytes) -> None:
        if self._deliver:
            self._deliver(json.decode())

    def close(self, code: int) -> None:
        deliver, self._deliver = self._deliver, None
        if deliver:
            deliver(code)


class _OwnConnection(PageConnection):
    """A connection from the host's own page, whose player's review is worked on as they play."""

    def __init__(self, request: Request, deliver: Deliver) -> None:
        super().__init__(request, deliver)
        self._judging = JudgingAhead(request, self)

    def write(self, json: bytes) -> None:
        super().write(json)
        self._judging.catch_up()

    def end(self) -> None:
        super().end()
        self._judging.stop()


class _PageRequest(Request):
    def __init__(
        self, host: Host, params: dict[str, str], token: str, body: bytes, page: str
    ) -> None:
        super().__init__(host, params, "", token)
        self._body = body
        self._page = page

    async def read(self, limit: int) -> bytes:
        if len(self._body) > limit:
            raise too_large(limit)
        return self._body

    def add_link(self, info: TableInfo) -> None:
        info.link = f"{self._page}#/t/{info.code}"


def _find_route(method: str, path: str) -> tuple[Route, dict[str, str]]:
    for pattern, route in _ROUTES:
        if route.method == method and (found := pattern.fullmatch(path)):
            return route, found.groupdict()
    raise _no_route()


def _no_route() -> Refusal:
    return Refusal("bad_request", msg("common-no-page"), 404)
