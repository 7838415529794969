"""The JSON routes."""

from io import BytesIO
from typing import Any

import msgspec
import segno
from aiohttp import web
from yarl import URL

from cabo.protocol import http
from cabo.protocol.rejection import Rejection
from cabo.server.context import SERVICES, find_room, read_body, reply, spend
from cabo.server.links import site_url
from cabo.server.network import is_loopback
from cabo.server.sharing import tunnel_of
from cabo.table import offer, recovery
from cabo.table.table import Table
from cabo.words import msg

# A record to resume is read on the event loop, so it is held to the size of a long match.
MAX_NEW_TABLE_BYTES = 512 * 1024

routes = web.RouteTableDef()


@routes.get("/api/site")
async def site(request: web.Request) -> web.Response:
    config = request.app[SERVICES].config
    days = config.days_kept(named=False), config.days_kept(named=True)
    return reply(offer.site(config.rule_sets, *days))


@routes.post("/api/rules")
async def explain_rules(request: web.Request) -> web.Response:
    query = await read_body(request, http.RulesQuery)
    return reply(offer.explain(_offered(request, query.rules)))


@routes.post("/api/tables")
async def new_table(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    spend(request, services.limits.new_tables, "new-tables")
    wanted = await read_body(request, http.NewTable, MAX_NEW_TABLE_BYTES)
    wanted.rules = _offered(request, wanted.rules)
    return reply(await services.rooms.create(wanted), 201)


@routes.get("/api/tables/{code}")
async def table_info(request: web.Request) -> web.Response:
    table = (await find_room(request)).table
    link = _link(request, table)
    players = [member.name for member in table.sitters()]
    locked, reachable = table.options.locked, not is_loopback(link.host)
    people = [member.name for member in recovery.claimable(table)]
    info = http.TableInfo(table.code, table.stage, players, locked, str(link), reachable, people)
    info.title, info.waiting_room = table.title, table.waiting_room
    if table.live and table.live.game.unaided:
        info.challenge = "daily" if table.live.game.daily else "ladder"
    if tunnel := tunnel_of(request):
        info.tunnel = "open" if tunnel.is_open else "closed"
    return reply(info)


@routes.get("/api/tables/{code}/qr.svg")
async def table_qr(request: web.Request) -> web.Response:
    link = _link(request, (await find_room(request)).table)
    image = BytesIO()
    segno.make_qr(str(link)).save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


@routes.get("/api/rounds/{id:[0-9a-fA-F]+}")
async def finished_round(request: web.Request) -> web.Response:
    services = request.app[SERVICES]
    spend(request, services.limits.reviews, "reviews")
    finished = await services.rooms.finished_round(request.match_info["id"].lower())
    if finished is None:
        raise Rejection(404, "no_round", msg("refused-no-round"))
    return reply(finished)


def _offered(request: web.Request, rules: str | dict[str, Any]) -> str | dict[str, Any]:
    """Spells out the name of one of this server's own rule sets."""
    own = request.app[SERVICES].config.rule_sets
    if isinstance(rules, str) and rules.strip().lower() in own:
        return msgspec.structs.asdict(own[rules.strip().lower()])
    return rules


def _link(request: web.Request, table: Table) -> URL:
    return site_url(request, request.app[SERVICES].config) / "t" / table.code
