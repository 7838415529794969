"""What every request passes through: limits, the Origin check, errors and security headers."""

import asyncio
import logging
from typing import Final

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from cabo.protocol.http import Problem
from cabo.protocol.rejection import Rejection
from cabo.record.text import plain
from cabo.server.connections import CONNECTIONS
from cabo.server.context import SERVICES, reply
from cabo.server.limits import household
from cabo.server.markup import error_page, html_reply, language_of
from cabo.server.page import is_person
from cabo.server.proxies import client_address, is_own_page
from cabo.server.sharing import tunnel_of
from cabo.server.sockets import table_socket
from cabo.store.base import StoreError
from cabo.table.codes import tidy_code
from cabo.table.entries import UnreadableLog
from cabo.table.refusal import Refusal, not_saved
from cabo.words import msg

log = logging.getLogger(__name__)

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
        return await _within_limits(request, handler)
    except Rejection as rejection:
        status, problem = _answer(rejection)
    except Refusal as refusal:
        status, problem = _answer(refusal.as_rejection())
    except StoreError as error:
        log.error("%s", error)
        status, problem = _answer(not_saved().as_rejection())
    except UnreadableLog:
        # A round's link is given to people who mustn't learn its table's code.
        code = tidy_code(request.match_info.get("code", ""))
        why = msg("server-unreadable-table", code=code) if code else msg("server-unreadable")
        status, problem = _answer(Rejection(500, "unreadable", why))
    except web.HTTPNotFound:
        status, problem = 404, Problem("bad_request", "Not Found.", msg("common-no-page"))
    except web.HTTPClientError as error:
        status, problem = error.status, Problem("bad_request", f"{error.reason}.")
    if is_person(request):
        return html_reply(error_page(problem, language_of(request)), status)
    return reply(problem, status)


async def _within_limits(request: web.Request, handler: Handler) -> web.StreamResponse:
    address = household(client_address(request, request.app[SERVICES].config) or "")
    lasting = request.match_info.handler is table_socket
    with request.app[CONNECTIONS].in_use(request.protocol, address):
        try:
            async with asyncio.timeout(None if lasting else ANSWER_WITHIN):
                return await handler(request)
        except TimeoutError:
            raise Rejection(503, "busy", msg("server-busy")) from None


def _answer(rejection: Rejection) -> tuple[int, Problem]:
    return rejection.status, rejection.problem()


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _check_origin(request: web.Request) -> None:
    """Browsers always name the page that is asking. Other clients name none."""
    origin = request.headers.get("Origin")
    if origin is None or is_own_page(request, origin):
        return
    tunnel = tunnel_of(request)
    public_urls = request.app[SERVICES].config.public_url, tunnel.url if tunnel else None
    if origin not in (str(URL(url).origin()) for url in public_urls if url):
        # Another site's page can't read the answer, so whoever does is behind a proxy.
        why = msg("server-wrong-origin", origin=plain(origin[:200]))
        raise Rejection(403, "wrong_origin", why)
