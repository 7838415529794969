"""The routes of a table's standings."""

import re
from time import time

from aiohttp import hdrs, web

from cabo.protocol.rejection import Rejection
from cabo.protocol.standings import PlayedRounds, Standings
from cabo.server.context import SERVICES, find_room, reply, spend
from cabo.standings import report
from cabo.table import permissions
from cabo.table.seating import holder_of
from cabo.table.table import Table
from cabo.words import msg

routes = web.RouteTableDef()


@routes.get("/api/tables/{code}/standings")
async def standings(request: web.Request) -> web.Response:
    response = reply(await _standings(request, await _table(request)))
    # Most of it is the figures' names, repeated for everyone who has ever played.
    response.enable_compression()
    return response


@routes.get("/api/tables/{code}/standings.csv")
async def spreadsheet(request: web.Request) -> web.Response:
    table = await _table(request, host_only=True)
    body = report.as_csv((await _standings(request, table)).players)
    saved_as = f'attachment; filename="cabo-{table.code}.csv"'
    headers = {hdrs.CACHE_CONTROL: "no-store", hdrs.CONTENT_DISPOSITION: saved_as}
    return web.Response(body=body, content_type="text/csv", charset="utf-8", headers=headers)


@routes.get("/api/tables/{code}/rounds")
async def rounds(request: web.Request) -> web.Response:
    before = request.query.get("before")
    if before is not None and not re.fullmatch(r"[0-9]{1,9}", before):
        raise Rejection(400, "bad_input", "`before` must be a round’s number, such as 21.")
    code, scorer = (await _table(request)).code, request.app[SERVICES].rooms.scorer
    return reply(PlayedRounds(await scorer.rounds(code, None if before is None else int(before))))


async def _standings(request: web.Request, table: Table) -> Standings:
    ledger = await request.app[SERVICES].rooms.scorer.ledger(table.code)
    return report.standings(ledger, table.title, time())


async def _table(request: web.Request, *, host_only: bool = False) -> Table:
    spend(request, request.app[SERVICES].limits.standings, "standings")
    scheme, _, token = request.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
    token = token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
    table = (await find_room(request, token)).table
    member = holder_of(table, token)
    if not permissions.may_read_standings(table, member):
        raise Rejection(403, "locked", msg("refused-members-only"))
    if host_only and not permissions.is_in_charge(table, member):
        raise Rejection(403, "host_only", msg("refused-host-only"))
    return table
