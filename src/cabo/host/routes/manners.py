"""The routes by which a player reports another, and learns what the server stores."""

from cabo.host.service import Request
from cabo.protocol import MAX_MESSAGE_BYTES
from cabo.protocol.manners import NewReport, Privacy
from cabo.protocol.refusal import Refusal
from cabo.store.bans import MAX_BAN_DAYS
from cabo.store.reports import REPORT_DAYS
from cabo.table.members.seating import holder_of
from cabo.words import msg


async def report(request: Request) -> dict[str, object]:
    asked = await request.decode(NewReport, MAX_MESSAGE_BYTES)
    host, table = request.host, (await request.room(asked.token)).table
    reporter, reported = holder_of(table, asked.token), table.ever_a_member(asked.member)
    if reporter is None or reporter.role == "screen":
        raise Refusal("no_seat", msg("manners-refused-no-seat"), 403)
    if reported is None or reported is reporter or reported.role not in ("person", "program"):
        raise Refusal("bad_input", msg("manners-refused-nobody"))
    if not request.limits.take("reports", request.address):
        raise Refusal("rate_limited", msg("manners-refused-too-many"), 429)
    if not await host.moderation.report(table, reporter, reported, asked.reason):
        raise Refusal("full", msg("manners-refused-full"), 503)
    return {}


async def privacy(request: Request) -> Privacy:
    settings = request.host.settings
    return Privacy(
        settings.days_kept(named=False),
        settings.days_kept(named=True),
        REPORT_DAYS,
        MAX_BAN_DAYS,
        settings.public,
        settings.contact,
    )
