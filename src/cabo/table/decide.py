"""Turns a member's command into a log entry, or refuses it. Nothing here changes the table."""

from cabo.protocol import MAX_TITLE, commands
from cabo.protocol.refusal import Refusal, rules_or_refuse, stale
from cabo.record.text import plain
from cabo.table.dealing import Dealer, check_can_deal, checkpoint, next_deal
from cabo.table.log import entries
from cabo.table.log.entries import Entry, Member
from cabo.table.members import permissions, seat_requests
from cabo.table.members.names import free_name, tidied
from cabo.table.members.seating import bot_member, check_seat_free, names_in_use
from cabo.table.table import Table
from cabo.words import msg


def decide(table: Table, member: Member, command: commands.Command) -> Entry | None:
    """The entry for a command outside the round's play, or None if it changes nothing."""
    if isinstance(command, commands.Leave):
        return entries.Left(member.id, remembered=True)
    if member.role == "screen":
        raise Refusal("not_now", msg("refused-screen"))
    permissions.check_command(table, command)
    match command:
        case commands.Again():
            if command.prompt != table.prompt or table.stage != "results":
                raise stale()
            if member.id not in next_players(table):
                raise Refusal("not_now", msg("refused-not-in-next-round"))
            if table.between_games():
                check_can_deal(table.rules, len(table.lineup()))
            return None if member.id in table.votes else entries.Voted(member.id)
        case commands.Back():
            return entries.StoodIn(member.id, False) if member.stand_in else None
        case commands.Sit(on=on):
            if on == member.sitting:
                return None
            if on:
                check_seat_free(table)
            return entries.Sat(member.id, on)
        case commands.UseAid(on=on):
            if on and not table.options.memory_aid:
                raise Refusal("not_now", msg("refused-no-aid"))
            return entries.Aided(member.id, on)
        case commands.Share(on=on):
            return None if on == member.shared else entries.Shared(member.id, on)
        case commands.Rename():
            others = [other for other in names_in_use(table) if other is not member]
            name = free_name(command.name, others)
            return None if name == member.name else entries.Renamed(member.id, name)
        case commands.Portray():
            animal, colour = command.animal or member.animal, command.colour or member.colour
            same = (animal, colour) == (member.animal, member.colour)
            return None if same else entries.Portrayed(member.id, animal, colour)
        case commands.Approve():
            return seat_requests.answer(table, member, command.request, command.on)
        case commands.Say():
            if not table.allows_chat:
                raise Refusal("not_now", msg("talk-off"))
            text = plain(command.text)
            return entries.Said(member.id, text) if text else None
        case commands.React():
            return entries.Said(member.id, reaction=command.reaction)
    raise TypeError(command)


def decide_for_host(
    table: Table, member: Member, command: commands.HostCommand, dealer: Dealer
) -> Entry | None:
    permissions.check_host_command(table, member, command)
    match command:
        case commands.Start():
            if command.prompt != table.prompt or table.stage not in ("lobby", "results"):
                raise stale()
            return next_deal(table, dealer)
        case commands.ToLobby() | commands.EndEvening():
            ending = isinstance(command, commands.EndEvening)
            # Any prompt of this round will do: play moves on while the host makes up their mind.
            if command.prompt < table.opened_at or (table.live is None and not ending):
                raise stale()
            lobby = checkpoint(table, dealer, None, None if table.between_games() else member.name)
            lobby.evening_ended = ending
            return lobby
        case commands.Keep():
            title = tidied(command.title, MAX_TITLE) or None
            return None if title == table.title else entries.Kept(title)
        case commands.AddBot():
            check_seat_free(table)
            members = table.members.values()
            return entries.Joined(bot_member(table.next_member, command.level, members))
        case commands.Remove():
            id = _named(table, command.member).id
            return entries.Left(id, removed=id != member.id, remembered=True)
        case commands.Confirm():
            vouched = _named(table, command.member)
            return entries.Confirmed(vouched.id) if vouched.vouched else None
        case commands.SetWaitingRoom(on=on):
            return None if on == table.waiting_room else entries.WaitingRoom(on)
        case commands.SetChat(on=on):
            return entries.ChatSet(on) if on == table.chat_off else None
        case commands.DeleteLine(line=line):
            # A page shows more lines than the table keeps, so an unknown one may be on screen.
            return entries.Deleted(line) if line <= table.seq else None
        case commands.StandIn():
            absent = _named(table, command.member)
            if absent.id not in table.seat_of:
                raise Refusal("not_now", msg("refused-not-playing", name=absent.name))
            return None if absent.automated else entries.StoodIn(absent.id, True)
        case commands.SetHelp():
            return _help(table, _named(table, command.member), command)
        case commands.SetRules():
            if table.live:
                raise Refusal("not_now", msg("refused-rules-in-lobby"))
            return entries.Ruled(rules_or_refuse(command.rules))
        case commands.SetOptions():
            if command.options.memory_aid or command.options.family:
                _check_aids_allowed(table)
            if command.options.family != table.options.family and not table.between_games():
                raise Refusal("not_now", msg("helps-refused-family-between-games"))
            return entries.Optioned(command.options)
        case commands.Pause(on=on):
            if on and table.live is None:
                raise Refusal("not_now", msg("refused-nothing-to-pause"))
            return None if on == table.paused else entries.Paused(on)
    raise TypeError(command)


def _help(table: Table, member: Member, command: commands.SetHelp) -> entries.Helped | None:
    if command.on == (command.help in member.helps):
        return None
    if member.role in ("bot", "screen"):
        raise Refusal("not_now", msg("helps-refused-no-help", name=member.name))
    _check_aids_allowed(table)
    return entries.Helped(member.id, tuple(sorted({*member.helps} ^ {command.help})))


def _check_aids_allowed(table: Table) -> None:
    if table.live and not table.live.allows.aids:
        raise Refusal("not_now", msg("refused-unaided"))


def end_stand_in(id: int, table: Table) -> Entry | None:
    """Ends a stand-in when its player reconnects. One that the host called stays for a person."""
    member = table.members.get(id)
    if member is None or member.left or not member.stand_in:
        return None
    return None if member.benched and member.role == "person" else entries.StoodIn(id, False)


def wake_for_program(table: Table) -> Entry | None:
    """Ends an idle pause when a program connects, since it may not know how to resume."""
    return entries.Paused(False) if table.idle else None


def next_players(table: Table) -> list[int]:
    """The members, bots aside, who will be dealt the next round."""
    members = table.live.seats if table.live and not table.between_games() else table.lineup()
    return [member.id for member in members if member.role != "bot" and not member.left]


def may_ask(table: Table, member: Member) -> bool:
    """Whether `again` from this member would count."""
    if table.stage != "results" or member.id in table.votes:
        return False
    return member.id in next_players(table)


def _named(table: Table, id: int) -> Member:
    member = table.members.get(id)
    if member is None or member.left:
        raise Refusal("not_now", msg("refused-already-left"))
    return member
