"""What the page calls: the host's routes, and sessions with any number of connections."""

import re
from collections.abc import Callable
from time import monotonic
from typing import Final
from urllib.parse import parse_qsl

import msgspec

from cabo.browser import record_links
from cabo.browser.store import BrowserStore, Database
from cabo.browser.thinker import Think, browser_thinker
from cabo.host.errors import as_refusals
from cabo.host.routes import ROUTES, Route
from cabo.host.service import Download, Host, Request
from cabo.host.session import JsonConnection, Session
from cabo.host.settings import Settings
from cabo.protocol.http import TableInfo
from cabo.protocol.refusal import Refusal, too_large
from cabo.words import msg

# Nothing expires here, and the only asker is the browser's own user.
SETTINGS: Final = Settings(keep_days=0, keep_named_days=0, limit_scale=1000, deadlines=False)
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

    async def ask(
        self, target: str, body: bytes | memoryview | None, token: str
    ) -> tuple[int, str, bool]:
        """GETs a route, or with a body POSTs. Gives a status, text, and whether that is a file."""
        path, _, query = target.partition("?")
        try:
            route, params = _find_route("GET" if body is None else "POST", path)
            request = self._request(dict(parse_qsl(query)) | params, bytes(body or b""), token)
            with as_refusals(params.get("code", "")):
                status, answer = route.status, await route.handler(request)
        except Refusal as refusal:
            status, answer = refusal.status, refusal.problem()
        if isinstance(answer, Download):
            return status, answer.body.decode(), True
        return status, msgspec.json.encode(answer).decode(), False

    def connect(self, code: str, deliver: Callable[[str | int], object]) -> "PageConnection":
        """`deliver` is given each message as JSON, and then perhaps a close code."""
        return PageConnection(self._request({"code": code}), deliver)

    def _request(self, params: dict[str, str], body: bytes = b"", token: str = "") -> Request:
        return _PageRequest(self.host, params, token, body, self._page)


class PageConnection(JsonConnection):
    # Passing a message on and drawing it take a slow phone about this long.
    allowance = 0.15

    def __init__(self, request: Request, deliver: Callable[[str | int], object]) -> None:
        self._deliver: Callable[[str | int], object] | None = deliver
        self._session = Session(request, self)

    async def receive(self, message: str) -> None:
        if self._deliver:
            await self._session.receive(message, monotonic())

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
    raise Refusal("bad_request", msg("common-no-page"), 404)
