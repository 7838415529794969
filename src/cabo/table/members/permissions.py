"""Who may do what at a table. No other module decides that.

The founder may do everything. While they are away, an acting host may keep the game going.
Anyone with the link can become acting host, or play many guests at once, so no power of an acting
host or a guest may cost another person their seat, their secrets or their match.
"""

from typing import Final

from cabo.protocol import commands
from cabo.protocol.messages import HostPower
from cabo.protocol.refusal import Refusal
from cabo.table.log.entries import Member, SeatRequest
from cabo.table.table import Table
from cabo.words import msg

# Seconds for which a seat's holder must be away before a guest's word can give it to another.
AWAY_BEFORE_VOUCHING: Final = 60.0
_FOUNDERS_POWERS: Final[list[HostPower]] = ["end_game", "keep", "guard", "bench"]


def is_founder(table: Table, member: Member) -> bool:
    """Whether the member is the founder, and wasn't merely vouched into the founder's seat."""
    return member.id == table.founder and not member.vouched


def founder_is_present(table: Table) -> bool:
    here = (table.members[id] for id in table.present if id in table.members)
    return any(is_founder(table, member) for member in here)


def is_in_charge(table: Table, member: Member | None) -> bool:
    """Whether they may add a screen to a locked table, and download the standings."""
    return member is not None and member.id in (table.host, table.founder)


def may_read_standings(table: Table, member: Member | None) -> bool:
    return member is not None or not table.options.locked


def is_a_regular(table: Table, member: Member) -> bool:
    """Whether they may come back past a lock, a waiting room and the limit on watchers."""
    return not member.removed and (member.has_played or member.id == table.founder)


def host_powers(table: Table) -> list[HostPower]:
    """What the present host may do, beyond keeping the game going."""
    host = None if table.host is None else table.members.get(table.host)
    if host is None:
        return []
    if is_founder(table, host):
        return _FOUNDERS_POWERS
    # The founder's id is the lowest, so this leaves alone any match that they are in.
    earlier = [id for id in table.seat_of if id < host.id and table.members[id].role != "bot"]
    own_match = table.started_by == host.id and not host.vouched and not earlier
    return ["end_game"] if table.between_games() or own_match else []


def host_may_remove(table: Table, unwanted: Member) -> bool:
    host = None if table.host is None else table.members.get(table.host)
    if host is None or unwanted.left:
        return False
    if is_founder(table, host):
        return True
    if unwanted.role == "bot":
        return table.between_games()
    playing = unwanted.has_played or (unwanted.sitting and unwanted.id in table.present)
    return unwanted.newcomer and unwanted.id > host.id and not playing


def check_open_to_guests(table: Table) -> None:
    """Among strangers, a place is its first key's alone, and is gone once it has been left."""
    if table.among_strangers:
        raise Refusal("locked", msg("strangers-no-joining"))


def check_command(table: Table, command: commands.Command) -> None:
    """Among strangers, a new name would be chat, and sharing a device would buy time."""
    if table.among_strangers and isinstance(command, commands.Rename | commands.Share):
        raise Refusal("not_now", msg("strangers-refused"))


def check_host_command(table: Table, member: Member, command: commands.HostCommand) -> None:
    resuming = isinstance(command, commands.Pause) and not command.on and member.role != "screen"
    if resuming and (table.idle or not table.paused):
        return
    if member.id != table.host:
        raise Refusal("host_only", msg("refused-host-only"))
    if not _host_may(table, command):
        raise Refusal("host_only", msg("refused-founder-only"))


def _host_may(table: Table, command: commands.HostCommand) -> bool:
    powers = host_powers(table)
    match command:
        case commands.ToLobby() | commands.EndEvening() | commands.SetHelp():
            return "end_game" in powers
        case commands.Keep():
            return "keep" in powers
        case commands.SetWaitingRoom() | commands.Confirm():
            return "guard" in powers
        case commands.SetOptions(options=options):
            return "guard" in powers or options.locked == table.options.locked
        case commands.StandIn(member=id):
            return "bench" in powers or id not in table.present or id == table.host
        case commands.Remove(member=id):
            unwanted = table.members.get(id)
            return unwanted is None or unwanted.left or host_may_remove(table, unwanted)
    return True


def approvers(table: Table, request: SeatRequest) -> list[int]:
    """The members who may answer a request."""
    return [
        member.id
        for member in table.people()
        if decides(table, member, request) or _may_vouch(table, member, request)
    ]


def decides(table: Table, member: Member, request: SeatRequest) -> bool:
    """Whether their yes takes effect at once. Anybody else who may answer only vouches."""
    if member.id == request.spare:
        return False
    wanted = table.ever_a_member(request.member)
    if wanted is None or (wanted.left and not wanted.has_played and wanted.id != table.founder):
        return is_founder(table, member) or member.id == table.host
    return is_founder(table, member) or (member.id == request.member and not member.vouched)


def _may_vouch(table: Table, member: Member, request: SeatRequest) -> bool:
    """Whether the member may vouch: for a regular, while that one and the founder are away."""
    wanted = table.ever_a_member(request.member)
    return (
        wanted is not None
        and wanted.has_played
        and not (wanted.removed or wanted.vouched)
        and wanted.id not in table.present
        and member.has_played
        and not (member.newcomer or member.vouched or request.vouched)
        and member.id != request.spare
        and not founder_is_present(table)
    )


def vouching_counts_at(table: Table, request: SeatRequest) -> float | None:
    """When a request that a guest vouched for is granted. Never while the seat holds cards.

    Once the founder is there, it is for them to answer.
    """
    assert request.member is not None
    if founder_is_present(table) or (request.member in table.seat_of and table.stage != "results"):
        return None
    return table.presence_since(request.member) + AWAY_BEFORE_VOUCHING
