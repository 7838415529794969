"""The routes of a table's standings."""

from time import time

from cabo.host.service import Download, Request
from cabo.protocol.refusal import Refusal
from cabo.protocol.standings import PlayedRounds, Standings
from cabo.standings import report
from cabo.table.members import permissions
from cabo.table.members.seating import holder_of
from cabo.table.table import Table
from cabo.words import msg


async def standings(request: Request) -> Standings:
    return await _standings(request, await _table(request))


async def spreadsheet(request: Request) -> Download:
    table = await _table(request)
    if not permissions.is_in_charge(table, holder_of(table, request.token)):
        raise Refusal("host_only", msg("refused-host-only"), 403)
    players = (await _standings(request, table)).players
    return Download(f"cabo-{table.code}.csv", report.as_csv(players))


async def rounds(request: Request) -> PlayedRounds:
    before = request.number("before", "a round’s number, such as 21")
    code = (await _table(request)).code
    return PlayedRounds(await request.host.rooms.ledgers.rounds(code, before))


async def _standings(request: Request, table: Table) -> Standings:
    ledger = await request.host.rooms.ledgers.ledger(table.code)
    return report.standings(ledger, table.title, time())


async def _table(request: Request) -> Table:
    request.spend("standings")
    table = (await request.room(request.token)).table
    if not permissions.may_read_standings(table, holder_of(table, request.token)):
        raise Refusal("locked", msg("refused-members-only"))
    return table
