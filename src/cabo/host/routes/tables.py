"""The routes that say what can be played, make a table, and describe one."""

import re
from typing import Any, Final

import msgspec

from cabo.host import site_info
from cabo.host.service import Request
from cabo.protocol import http
from cabo.protocol.refusal import Refusal
from cabo.table.members import seat_requests
from cabo.words import msg

# A record to resume is read on the event loop, so it is held to the size of a long match.
MAX_NEW_TABLE_BYTES: Final = 512 * 1024


async def site(request: Request) -> http.Site:
    return site_info.site(request.host.settings)


async def explain_rules(request: Request) -> http.RuleSet:
    query = await request.decode(http.RulesQuery)
    return site_info.explain(_spelt_out(request, query.rules))


async def create(request: Request) -> http.Ticket:
    request.spend("new-tables")
    wanted = await request.decode(http.NewTable, MAX_NEW_TABLE_BYTES)
    request.check_ban(wanted.key)
    wanted.rules = _spelt_out(request, wanted.rules)
    return await request.host.rooms.create(wanted)


async def info(request: Request) -> http.TableInfo:
    table = (await request.room()).table
    players = [member.name for member in table.lineup()]
    people = [member.name for member in seat_requests.claimable(table)]
    info = http.TableInfo(table.code, table.stage, players, table.options.locked, "", False, people)
    info.title, info.waiting_room = table.title, table.waiting_room
    if table.live and (kind := table.live.allows.kind) in ("daily", "ladder", "quick"):
        info.challenge = kind
    request.add_link(info)
    return info


async def finished_round(request: Request) -> http.FinishedRound:
    request.spend("reviews")
    id = request.params["id"].lower()
    if re.fullmatch("[0-9a-f]+", id) and (found := await request.host.rooms.finished_round(id)):
        return found
    raise Refusal("no_round", msg("refused-no-round"), 404)


def _spelt_out(request: Request, rules: str | dict[str, Any]) -> str | dict[str, Any]:
    """Turns the name of one of this host's own rule sets into its settings."""
    own = request.host.settings.rule_sets
    if isinstance(rules, str) and rules.strip().lower() in own:
        return msgspec.structs.asdict(own[rules.strip().lower()])
    return rules
