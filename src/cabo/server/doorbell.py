"""Lets whoever runs a shared server approve a request for a seat, when nobody at the table can.

A browser keeps its seats by address. If everyone plays through the tunnel and its address
changes, they are all strangers at once, and none is left to let the others in.
"""

import secrets
from typing import Final

from aiohttp import web

from cabo.protocol.rejection import Rejection
from cabo.server.context import SERVICES
from cabo.server.markup import bare_page, html_reply, language_of
from cabo.server.sharing import SHARING, came_through
from cabo.table.entries import Answered, Entry
from cabo.table.refusal import Refusal
from cabo.table.seating import token_hash
from cabo.table.table import Table
from cabo.words import msg, render

LINKS_KEPT: Final = 100
# The table and the request that each link's secret approves.
LINKS: Final = web.AppKey("links", dict[str, tuple[str, int]])


def add_doorbell(app: web.Application) -> None:
    app[LINKS] = {}
    app.router.add_get("/let-in/{secret}", _let_in, allow_head=False)


def ring(request: web.Request, table: Table, token: str) -> bool:
    """Gives the host's terminal a link that approves this token. False if there is no such host."""
    sharing = request.app.get(SHARING)
    if sharing is None or sharing.home is None:
        return False
    links, hashed = request.app[LINKS], token_hash(token)
    asked = next(each for each in table.keys.requests.values() if each.token_hash == hashed)
    if (table.code, asked.id) not in links.values():
        secret = secrets.token_hex(12)
        links[secret] = table.code, asked.id
        if len(links) > LINKS_KEPT:
            del links[next(iter(links))]
        name, url = table.members[asked.member].name, str(sharing.home / "let-in" / secret)
        sharing.tunnel.tell(msg("cli-share-let-in", name=name, pin=asked.pin, url=url))
    return True


async def _let_in(request: web.Request) -> web.Response:
    if came_through(request):
        raise web.HTTPNotFound
    code, id = request.app[LINKS].get(request.match_info["secret"], ("", 0))
    room = await request.app[SERVICES].rooms.get(code) if code else None
    waiting = room.table.keys.requests.values() if room else ()
    asked = next((each for each in waiting if each.id == id), None)
    if room is None or asked is None:
        raise Rejection(404, "stale", msg("share-request-closed"))

    def approve(table: Table) -> Entry:
        if table.keys.requests.get(asked.member) != asked:
            raise Refusal("stale", msg("share-request-closed"))
        return Answered(asked.member, True)

    done = msg("share-let-in", name=room.table.members[asked.member].name)
    await room.change(approve)
    language = language_of(request)
    return html_reply(bare_page(render(done, language), language), 200)
