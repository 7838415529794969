"""Who is in a game among strangers, and who goes on to a private table."""

from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import Member, WentPrivate
from cabo.table.members.seating import holder_of
from cabo.table.table import Table
from cabo.words import msg


def is_playing(table: Table, key: str) -> bool:
    member = holder_of(table, key)
    return member is not None and member.id in table.seat_of and table.stage != "results"


def mover(table: Table, key: str) -> Member:
    """The member who asks to move to a private table, if they may."""
    member = holder_of(table, key)
    if member is None or not table.among_strangers or table.stage != "results":
        raise Refusal("not_now", msg("quick-refused-private"))
    return member


def move(table: Table, key: str, code: str) -> WentPrivate | None:
    member = mover(table, key)
    if member.id in table.gone_private:
        return None
    return WentPrivate(member.id, table.private_code or code)
