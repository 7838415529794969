"""What every request passes through: the Origin check, error bodies and security headers."""

import logging
from typing import Final

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from cabo.protocol.http import Problem
from cabo.protocol.rejection import Rejection
from cabo.server.context import SERVICES, reply
from cabo.server.markup import error_page, html_reply, language_of
from cabo.server.page import is_person
from cabo.server.proxies import is_own_page
from cabo.server.sharing import tunnel_of
from cabo.store.base import StoreError
from cabo.table.entries import UnreadableLog
from cabo.table.refusal import Refusal, not_saved
from cabo.words import msg

log = logging.getLogger(__name__)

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
        return await handler(request)
    except Rejection as rejection:
        status, problem = _answer(rejection)
    except Refusal as refusal:
        status, problem = _answer(refusal.as_rejection())
    except StoreError as error:
        log.error("%s", error)
        status, problem = _answer(not_saved().as_rejection())
    except UnreadableLog as error:
        log.error("A table can’t be read: %s", error)
        status, problem = _answer(Rejection(500, "unreadable", msg("server-unreadable")))
    except web.HTTPNotFound:
        status, problem = 404, Problem("bad_request", "Not Found.", msg("common-no-page"))
    except web.HTTPClientError as error:
        status, problem = error.status, Problem("bad_request", f"{error.reason}.")
    if is_person(request):
        return html_reply(error_page(problem, language_of(request)), status)
    return reply(problem, status)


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
        raise Rejection(403, "wrong_origin", msg("server-wrong-origin", origin=origin[:200]))
