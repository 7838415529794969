"""What every request passes through: limits, the Origin check, errors and security headers."""

import asyncio
from typing import Final

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from cabo.host.errors import as_refusals
from cabo.protocol.http import Problem
from cabo.protocol.refusal import Refusal
from cabo.record.text import plain
from cabo.server.api import table_socket
from cabo.server.connections import CONNECTIONS
from cabo.server.context import CONFIG, household_of, reply
from cabo.server.markup import error_page, html_reply, language_of
from cabo.server.page import is_person
from cabo.server.proxies import is_own_page
from cabo.server.tunnel_listener import tunnel_of
from cabo.words import msg

# For every wait that has no shorter deadline of its own. It allows for a slow upload.
ANSWER_WITHIN: Final = 5 * 60
HEADERS: Final = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        _check_origin(request)
        with as_refusals(request.match_info.get("code", "")):
            return await _within_limits(request, handler)
    except Refusal as refusal:
        status, problem = refusal.status, refusal.problem()
    except web.HTTPNotFound:
        status, problem = 404, Problem("bad_request", "Not Found.", msg("common-no-page"))
    except web.HTTPClientError as error:
        status, problem = error.status, Problem("bad_request", f"{error.reason}.")
    if is_person(request):
        return html_reply(error_page(problem, language_of(request)), status)
    return reply(problem, status)


async def _within_limits(request: web.Request, handler: Handler) -> web.StreamResponse:
    address = household_of(request)
    with request.app[CONNECTIONS].in_use(request.protocol, address):
        if request.match_info.handler is table_socket:
            return await handler(request)
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                return await handler(request)
        except TimeoutError:
            raise Refusal("busy", msg("server-busy"), 503) from None


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _check_origin(request: web.Request) -> None:
    """Refuses a request from another site's page. Clients other than browsers send no Origin."""
    origin = request.headers.get("Origin")
    if origin is None or is_own_page(request, origin):
        return
    tunnel = tunnel_of(request)
    public_urls = request.app[CONFIG].public_url, tunnel.url if tunnel else None
    if origin not in (str(URL(url).origin()) for url in public_urls if url):
        # Another site's page can't read the answer, so whoever does is behind a proxy.
        why = msg("server-wrong-origin", origin=plain(origin[:200]))
        raise Refusal("wrong_origin", why, 403)
