"""Who may come to a table, under what name, and how they prove it later."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from cabo.engine.rules import MAX_PLAYERS
from cabo.protocol import MAX_NAME
from cabo.protocol.http import Join, PlaceState
from cabo.protocol.options import Level
from cabo.protocol.refusal import Refusal
from cabo.record.text import plain
from cabo.table.log.entries import NEVER, Holder, Joined, Keyed, Member, Returned
from cabo.table.members import permissions
from cabo.table.members.access import key_hash, token_hash
from cabo.table.members.names import MAX_TYPED, free_name, same_name
from cabo.table.members.portraits import free_animal, free_colour, least_used
from cabo.table.table import Table
from cabo.words import msg

MAX_WATCHERS: Final = 50
BOT_NAMES: Final = (
    *("Otter", "Heron", "Lynx", "Badger", "Wren", "Marten", "Puffin", "Gecko"),
    *("Ibis", "Tapir", "Raven", "Koala", "Newt", "Dingo", "Egret", "Yak"),
)
BOT_ANIMALS: Final = tuple(name.lower() for name in BOT_NAMES)


class Place(NamedTuple):
    """The member that a token or key belongs to, or once did."""

    member: Member
    secret: str
    rank: int | None = None
    """If the place has gone to another device since, the index in `member.earlier`."""

    @property
    def taken(self) -> bool:
        return self.rank is not None

    @property
    def held(self) -> bool:
        return not (self.taken or self.member.left)

    @property
    def state(self) -> PlaceState:
        if self.member.removed:
            return "removed"
        return "left" if self.member.left else "taken" if self.taken else "held"


def holder_of(table: Table, secret: str) -> Member | None:
    """The member whose place this token or player key holds now."""
    hashed = token_hash(secret)
    return next((m for m in table.members.values() if m.is_held_by(hashed)), None)


def place_of(table: Table, *secrets: str | None) -> Place | None:
    """The place that any of these tokens or keys holds, or else one that it can take back."""
    hashes = {token_hash(secret): secret for secret in secrets if secret}
    places = [
        Place(member, hashes[hashed], rank)
        for member in (*table.members.values(), *table.access.former.values())
        for rank, holder in (*enumerate(member.earlier), (None, member.holder))
        for hashed in (holder.key_hash, holder.token_hash)
        if hashed in hashes
    ]
    return min(
        places, key=lambda place: (not place.held, place.member.removed, place.taken), default=None
    )


def tie_key(table: Table, token: str, key: str) -> Keyed | None:
    """Adds the player key to a place that only a token held.

    It never replaces a key, or tricking someone into using yours would win you all their tables.
    """
    holder = holder_of(table, token)
    if holder is None or holder.key_hash or holder.role == "screen" or place_of(table, key):
        return None
    return Keyed(holder.id, token_hash(key))


def bot_member(
    id: int, level: Level, others: Collection[Member], name: str = "", coming: Sequence[str] = ()
) -> Member:
    """A new bot. `coming` names the bots still to be added, whose animals are saved for them."""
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
    if len(table.lineup()) >= MAX_PLAYERS:
        raise Refusal("full", msg("refused-seats-taken", seats=MAX_PLAYERS))


def may_sit(table: Table, returning: int | None = None) -> bool:
    """Whether an arrival sits down: between games, or in the seat that they left."""
    free = len(table.lineup()) < MAX_PLAYERS
    return free and (table.between_games() or returning in table.seat_of)


def names_in_use(table: Table) -> list[Member]:
    """The members whose names are taken, including leavers who have played and have a key."""
    saved = [m for m in table.leavers() if m.key_hash and m.has_played]
    return saved + [m for m in table.members.values() if not (m.left and table.between_games())]


def join(
    table: Table, who: Join, token: str, max_watchers: int = MAX_WATCHERS
) -> Joined | Returned | None:
    """Seats a newcomer under `token`, or somebody known as who they were. None if they are in."""
    screen = who.role == "screen"
    if screen and permissions.is_in_charge(table, holder_of(table, who.token or "")):
        return seat_newcomer(table, who, Holder(token_hash(token), None), max_watchers)
    place = own_place(table, who)
    if place and place.held:
        return None
    permissions.check_open_to_guests(table)
    member = place.member if place else None
    if not (member and (not member.left or permissions.is_a_regular(table, member))):
        if table.options.locked:
            raise Refusal("locked", msg("refused-locked"))
        if table.waiting_room or (member and member.removed):
            raise Refusal("waiting_room", msg("refused-waiting-room"))
        if member and _is_crowded(table, max_watchers + MAX_PLAYERS):
            raise Refusal("full", msg("refused-watchers", watchers=max_watchers))
    if place:
        id = place.member.id
        crowded = id not in table.members and _is_crowded(table, max_watchers + MAX_PLAYERS)
        evicts = _watcher_to_evict(table) if crowded else None
        return Returned(id, place.rank, token_hash(token), may_sit(table, id), evicts)
    holder = Holder(token_hash(token), None if screen else key_hash(who.key))
    return seat_newcomer(table, who, holder, max_watchers)


def own_place(table: Table, who: Join) -> Place | None:
    return None if who.role == "screen" else place_of(table, who.key, who.token)


def seat_newcomer(
    table: Table, who: Join, holder: Holder, max_watchers: int = MAX_WATCHERS
) -> Joined:
    member = Member(
        table.next_member,
        free_name(who.name, names_in_use(table)),
        who.role,
        holder.token_hash,
        key_hash=holder.key_hash,
        sitting=who.role != "screen" and may_sit(table),
        newcomer=not permissions.founder_is_present(table),
        last_deal=NEVER,
    )
    portray(member, table.members.values(), who.animal, who.colour)
    # Players may stand up to watch, so a free seat alone doesn't bound the crowd.
    if not _is_crowded(table, max_watchers + (MAX_PLAYERS if member.sitting else 0)):
        return Joined(member)
    if (evicts := _watcher_to_evict(table)) is None:
        raise Refusal("full", msg("refused-watchers", watchers=max_watchers))
    return Joined(member, evicts)


def _watcher_to_evict(table: Table) -> int | None:
    """The absent watcher who played longest ago."""
    staying = {*table.present, table.host, table.founder}
    absent = [each for each in _watchers(table) if each.id not in staying]
    return min(absent, key=lambda each: each.last_deal).id if absent else None


def _watchers(table: Table) -> list[Member]:
    playing = {*table.seat_of, *(each.id for each in table.lineup())}
    return [member for member in table.members.values() if member.id not in playing]


def _is_crowded(table: Table, most: int) -> bool:
    return len(_watchers(table)) >= most
