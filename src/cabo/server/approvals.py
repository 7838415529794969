"""Lets whoever runs the server approve a request for a seat, when nobody at the table can.

A browser keeps its key by address. If everyone plays through a tunnel and its address changes,
they are all strangers at once, and none is left to let the others in.
"""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from aiohttp import web
from yarl import URL

from cabo.protocol.refusal import Refusal
from cabo.server.context import CONFIG, HOST
from cabo.server.markup import bare_page, html_reply, language_of
from cabo.server.tunnel_listener import came_through
from cabo.table.log.entries import SeatRequest
from cabo.table.members import seat_requests
from cabo.table.table import Table
from cabo.words import Message, msg, render

LINKS_KEPT: Final = 100


@dataclass
class Approvals:
    tell: Callable[[Message], None] | None
    """Prints a line for whoever runs the server, if anybody is there to read it."""
    home: URL | None = None
    links: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """By each link's secret: the table, the hash of the asker's token, and the name asked for."""


APPROVALS: Final = web.AppKey("approvals", Approvals)


def add_approvals(app: web.Application) -> None:
    config = app[CONFIG]
    app[APPROVALS] = Approvals(config.tunnel.tell if config.tunnel else config.tell)
    app.router.add_get("/let-in/{secret}", _let_in, allow_head=False)


def ask_operator(request: web.Request, table: Table, asked: SeatRequest) -> bool:
    """Prints a link that approves this request. False if nobody would read it."""
    approvals = request.app[APPROVALS]
    if approvals.tell is None or approvals.home is None:
        return False
    name = seat_requests.name_asked(table, asked)
    if (link := (table.code, asked.token_hash, name)) not in approvals.links.values():
        secret = secrets.token_hex(12)
        approvals.links[secret] = link
        if len(approvals.links) > LINKS_KEPT:
            del approvals.links[next(iter(approvals.links))]
        url = str(approvals.home / "let-in" / secret)
        approvals.tell(msg("cli-share-let-in", name=name, pin=asked.pin, url=url))
    return True


async def _let_in(request: web.Request) -> web.Response:
    if came_through(request):
        raise web.HTTPNotFound
    code, asker, name = request.app[APPROVALS].links.get(request.match_info["secret"], ("",) * 3)
    room = await request.app[HOST].rooms.get(code) if code else None
    if room is None:
        raise Refusal("stale", msg("share-request-closed"), 404)
    await room.change(partial(seat_requests.approve_as_operator, asker))
    done = msg("share-let-in", name=name)
    language = language_of(request)
    return html_reply(bare_page(render(done, language), language), 200)
