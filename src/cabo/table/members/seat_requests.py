"""Requests to be let in: to a seat whose key was lost, or through the waiting room."""

from typing import Final

from cabo.protocol.http import AskForSeat, Join, RequestState
from cabo.protocol.refusal import Refusal, stale
from cabo.table.log.entries import (
    Admitted,
    Asked,
    Confirmed,
    Declined,
    Entry,
    Member,
    SeatRequest,
    Vouched,
)
from cabo.table.members import permissions, seating
from cabo.table.members.access import key_hash, token_hash
from cabo.table.members.names import free_name, same_name
from cabo.table.table import Table
from cabo.words import msg

LAPSES_AFTER: Final = 180.0
MAX_REQUESTS: Final = 32


def claimable(table: Table) -> list[Member]:
    """The people whose seats can be asked for by name."""
    gone = [m for m in table.leavers() if m.role == "person" and m.has_played and not m.removed]
    return table.people() + gone


def ask(table: Table, who: AskForSeat, token: str, pin: str) -> Asked:
    permissions.check_open_to_guests(table)
    if len(table.access.requests) >= MAX_REQUESTS:
        raise Refusal("full", msg("refused-many-requests"))
    id, hashed, key = table.seq + 1, token_hash(token), key_hash(who.key)
    known = seating.place_of(table, who.key, who.token)
    if known and known.member.removed:
        own = known.member
        return Asked(SeatRequest(id, own.id, hashed, pin, key_hash=key))
    if who.new:
        if table.options.locked:
            raise Refusal("locked", msg("refused-locked"))
        name = free_name(who.name, seating.names_in_use(table))
        return Asked(SeatRequest(id, None, hashed, pin, None, key, name, who.animal, who.colour))
    member = _named(table, who.name)
    # A place that is only held on a guest's word isn't the asker's to give up.
    spare = known.member if known and not (known.taken or known.member.vouched) else None
    spare = None if spare is member else spare
    if spare and spare.id == table.founder:
        # The founder may take a second seat, but mustn't lose the table by it.
        spare = key = None
    return Asked(SeatRequest(id, member.id, hashed, pin, spare.id if spare else None, key))


def _named(table: Table, name: str) -> Member:
    alike = [member for member in claimable(table) if same_name(member.name, name)]
    if not alike:
        raise Refusal("bad_input", msg("refused-no-such-name"))
    # Tables from the first release may hold two names that look alike.
    return next((member for member in alike if member.name == name), alike[0])


def answer(table: Table, member: Member, id: int, approved: bool) -> Entry | None:
    """The entry for a member's answer. A guest who may only vouch can't decline."""
    request = table.access.requests.get(id)
    if request is None:
        raise stale()
    if member.id not in permissions.approvers(table, request):
        raise Refusal("host_only", msg("refused-host-only"))
    if permissions.decides(table, member, request):
        return admit(table, request) if approved else Declined(id)
    return Vouched(id) if approved else None


def admit(table: Table, request: SeatRequest, *, vouched: bool = False) -> Admitted:
    sitting = seating.may_sit(table, request.member)
    if request.member is not None:
        return Admitted(request.id, vouched=vouched, sitting=sitting)
    who = Join(request.name, animal=request.animal, colour=request.colour)
    return Admitted(request.id, joined=seating.seat_newcomer(table, who, request.holder))


def approve_as_operator(token_hash: str, table: Table) -> Entry:
    """Admits the asker, or confirms them if a guest has vouched for them meanwhile."""
    for request in table.access.requests.values():
        if request.token_hash == token_hash:
            return admit(table, request)
    for member in table.people():
        if member.vouched and member.is_held_by(token_hash):
            return Confirmed(member.id)
    raise Refusal("stale", msg("share-request-closed"))


def name_asked(table: Table, request: SeatRequest) -> str:
    member = table.ever_a_member(request.member)
    return member.name if member else request.name


def request_of(table: Table, token: str) -> SeatRequest | None:
    hashed = token_hash(token)
    return next(
        (each for each in table.access.requests.values() if each.token_hash == hashed), None
    )


def withdraw(table: Table, token: str) -> Declined | None:
    """Closes the request, or approving it would give the seat to a token that nobody holds."""
    request = request_of(table, token)
    return Declined(request.id) if request else None


def state_of(table: Table, token: str) -> RequestState:
    if seating.holder_of(table, token):
        return RequestState("approved")
    request = request_of(table, token)
    if request is None:
        return RequestState("closed")
    approvers = permissions.approvers(table, request)
    others = [table.members[id] for id in approvers if id != request.member]
    return RequestState(
        "waiting",
        [member.name for member in others if member.id in table.present],
        absent_approvers=[member.name for member in others if member.id not in table.present],
        vouched=request.vouched,
        seat_in_use=request.member in approvers and request.member in table.present,
    )
