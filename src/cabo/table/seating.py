"""Who may come to a table, under what name, and how they prove it later."""

from collections.abc import Collection, Sequence
from hashlib import sha256
from typing import Final

from cabo.engine.rules import MAX_PLAYERS
from cabo.protocol import MAX_NAME
from cabo.protocol.options import Level, Role
from cabo.record.text import plain
from cabo.table.entries import Joined, Member
from cabo.table.names import MAX_TYPED, free_name, same_name
from cabo.table.portraits import free_animal, free_colour, least_used
from cabo.table.refusal import Refusal
from cabo.table.table import Table
from cabo.words import msg

MAX_WATCHERS: Final = 50
BOT_NAMES: Final = (
    *("Otter", "Heron", "Lynx", "Badger", "Wren", "Marten", "Puffin", "Gecko"),
    *("Ibis", "Tapir", "Raven", "Koala", "Newt", "Dingo", "Egret", "Yak"),
)
BOT_ANIMALS: Final = tuple(name.lower() for name in BOT_NAMES)


def token_hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()


def holder_of(table: Table, token: str) -> Member | None:
    hashed = token_hash(token)
    return next((m for m in table.members.values() if m.token_hash == hashed), None)


def bot_member(
    id: int, level: Level, others: Collection[Member], name: str = "", coming: Sequence[str] = ()
) -> Member:
    """`coming` names bots that have yet to sit down, whose animals are left for them."""
    taken = {member.name for member in others}
    name = plain(name[:MAX_TYPED])[:MAX_NAME]
    if same_name(name, ""):
        name = next((n for n in BOT_NAMES if n not in taken), "Bot")
    namesake = [animal for animal in BOT_ANIMALS if animal == name.lower()]
    used = [*(member.animal for member in others), *map(str.lower, coming)]
    animal = least_used([*namesake, *BOT_ANIMALS], used)
    colour = free_colour(None, others)
    return Member(id, free_name(name, others), "bot", level=level, animal=animal, colour=colour)


def portray(
    member: Member, others: Collection[Member], animal: str | None, colour: str | None
) -> None:
    """Gives a newcomer what they asked for, and fills in the rest. A program needs no animal."""
    if member.role == "screen":
        return
    member.colour = free_colour(colour, others)
    member.animal = animal
    if animal is None and member.role == "person":
        member.animal = free_animal(member.name, others)


def check_seat_free(table: Table) -> None:
    if len(table.sitters()) >= MAX_PLAYERS:
        raise Refusal("full", msg("refused-seats-taken", seats=MAX_PLAYERS))


def join(
    table: Table,
    name: str,
    role: Role,
    token: str,
    max_watchers: int,
    sponsor: str | None = None,
    *,
    animal: str | None = None,
    colour: str | None = None,
) -> Joined:
    """A newcomer sits down between games, and otherwise watches. `sponsor` is a member's token."""
    host = holder_of(table, sponsor) if sponsor and role == "screen" else None
    if table.options.locked and not (host and host.id in (table.host, table.founder)):
        raise Refusal("locked", msg("refused-locked"))
    sitting = role != "screen" and table.between_games() and len(table.sitters()) < MAX_PLAYERS
    # Whoever left at the results may come back under their own name.
    others = [m for m in table.members.values() if not (m.left and table.between_games())]
    member = Member(
        table.next_member,
        free_name(name, others),
        role,
        token_hash(token),
        sitting=sitting,
    )
    portray(member, table.members.values(), animal, colour)
    playing = {*table.seat_of, *(each.id for each in table.sitters())}
    watchers = [id for id in table.members if id not in playing]
    # Regulars who haven't come tonight are the last to lose their places.
    watchers.sort(key=lambda id: table.members[id].sitting)
    # Players may stand up to watch, so a free seat alone doesn't bound the crowd.
    if len(watchers) < max_watchers + (MAX_PLAYERS if sitting else 0):
        return Joined(member)
    for id in watchers:
        if id not in table.present and id not in (table.host, table.founder):
            return Joined(member, evicts=id)
    raise Refusal("full", msg("refused-watchers", watchers=max_watchers))
