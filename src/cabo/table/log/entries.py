"""The entries of a table's log. Stored tables must always open, so fields are only ever added."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final, Literal, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cabo.engine.actions import Action, Position
from cabo.engine.deal import Deal
from cabo.engine.match import Sheet
from cabo.engine.rules import Rules
from cabo.protocol import union_of
from cabo.protocol.messages import Farewell, LastRound, Notice
from cabo.protocol.options import Help, Level, Options, Reaction, Role
from cabo.protocol.portraits import Animal, Colour
from cabo.table.log import format_1
from cabo.table.modes import AnyMode
from cabo.table.modes.mode import Ordinary

LOG_FORMAT: Final = 2
NEVER: Final = -1


class Holder(NamedTuple):
    """The hashes of the token and the player key that hold a place. Either one is enough."""

    token_hash: str | None
    key_hash: str | None


class Member(Struct, omit_defaults=True):
    id: int
    name: str
    role: Role | Literal["bot"]
    token_hash: str | None = None
    level: Level | None = None
    sitting: bool = True
    stand_in: bool = False
    benched: bool = False
    """Whether the host called the stand-in, which then stays until the player asks."""
    left: bool = False
    aid: bool = False
    wins: int = 0
    done: list[str] = []
    """The ids of their latest commands, so that a resend acts once."""
    animal: str | None = None
    colour: str | None = None
    character: str | None = None
    """For a named bot, its key in `CHARACTERS`."""

    key_hash: str | None = None
    earlier: tuple[Holder, ...] = ()
    """Those who held this place before, the first one first. Each can take it back."""
    vouched: bool = False
    """Whether the holder got the place only because another guest vouched for them."""
    newcomer: bool = False
    """Whether they joined in the founder's absence, and have not yet played with them present."""
    last_deal: int = 0
    """The number of the last deal that they were in: `NEVER`, or 0 if format 1 didn't note it."""
    removed: bool = False
    helps: tuple[Help, ...] = ()
    shared: bool = False

    @property
    def sees_known(self) -> bool:
        return self.aid or "memory" in self.helps

    @property
    def has_head_start(self) -> bool:
        return "head_start" in self.helps and not self.automated

    @property
    def holder(self) -> Holder:
        return Holder(self.token_hash, self.key_hash)

    @property
    def has_played(self) -> bool:
        return self.last_deal != NEVER

    def is_held_by(self, hashed: str | None) -> bool:
        return not self.left and hashed is not None and hashed in (self.token_hash, self.key_hash)

    @property
    def automated(self) -> bool:
        return self.stand_in or self.role == "bot"


class SeatRequest(Struct, frozen=True, omit_defaults=True):
    """Somebody asks for `member`'s seat, or with no `member` for a new one under `name`."""

    id: int
    member: int | None
    token_hash: str
    pin: str
    spare: int | None = None
    """The member that the asker has been meanwhile."""
    key_hash: str | None = None
    name: str = ""
    animal: Animal | None = None
    colour: Colour | None = None
    vouched: bool = False

    @property
    def holder(self) -> Holder:
        return Holder(self.token_hash, self.key_hash)


class Game(Struct, frozen=True, kw_only=True):
    """A round as dealt, and the match so far."""

    seats: list[int]
    deal: Deal
    secret: str
    """The seed of the reshuffles."""
    bot_seed: int
    opened_at: int
    """The `seq` of the match's first deal."""
    sheet: Sheet = Sheet()
    played: list[Action] = []
    """Actions already played, when the table starts from a position."""
    reshuffles: list[list[str]] = []
    mode: AnyMode = Ordinary()
    skipped: int = 0
    """How many of the match's first rows a stored `sheet` leaves out."""
    earlier: list[int] = []
    """The `seq` of each checkpoint that holds some of those."""


class Entry(Struct, kw_only=True, omit_defaults=True, tag_field="is", tag=str.lower):
    by: int | None = None
    """The member whose command this is, and `id` that command's id."""
    id: str | None = None


class Checkpoint(Entry, kw_only=True):
    """The whole table, at a deal or in the lobby. Nothing before one is needed to resume."""

    format: int
    mark: str
    """The checkpoint's random id, unique among all tables. It is also its round's review id."""
    members: list[Member]
    next_member: int
    host: int | None
    founder: int | None
    rules: Rules
    options: Options
    chat: list[Notice] = []
    deals: int = 0
    game: Game | None = None
    seat_requests: list[SeatRequest] = []
    retired: dict[str, Farewell] = {}
    """Why the latest tokens to stop working did so, by their hashes."""
    last: LastRound | None = None
    ended_by: str | None = None
    title: str | None = None
    evening_ended: bool = False
    former: list[Member] = []
    waiting_room: bool = False
    started_by: int | None = None
    """The host at the first deal of this match."""
    chosen_rules: Rules | None = None
    """The host's rules, where a family game is played by gentler ones."""
    restarts: int = 0
    """How many checkpoints have been made since a round was last finished."""
    chat_off: bool = False


class MembershipEntry(Entry):
    """An entry about who has a place at the table."""


class Joined(MembershipEntry):
    member: Member
    evicts: int | None = None


class Left(MembershipEntry):
    member: int
    removed: bool = False
    remembered: bool = False
    """Whether they can come back as themselves. Format 1 forgot whoever left."""


class Returned(MembershipEntry):
    """Somebody who had left, or `member.earlier[rank]`, holds the place again by a new token."""

    member: int
    rank: int | None
    token_hash: str
    sitting: bool
    evicts: int | None = None


class Keyed(MembershipEntry):
    """The holder of a token has shown their player key."""

    member: int
    key_hash: str


class Rekeyed(MembershipEntry):
    """The member has moved to a new token, by their private link."""

    member: int
    token_hash: str


class Asked(MembershipEntry):
    request: SeatRequest


class Answered(MembershipEntry):
    """In format 1 alone: closes the latest request for this member's seat."""

    member: int
    approved: bool


class Vouched(MembershipEntry):
    request: int


class Declined(MembershipEntry):
    request: int


class Admitted(MembershipEntry):
    request: int
    vouched: bool = False
    sitting: bool = False
    """For somebody who had left: whether there is a seat for them."""
    joined: Joined | None = None
    """For a request that named no member."""


class Confirmed(MembershipEntry):
    """The founder, or whoever runs the server, accepts somebody who was only vouched for."""

    member: int


class WaitingRoom(MembershipEntry):
    on: bool


class Renamed(Entry):
    member: int
    name: str


class Portrayed(Entry):
    member: int
    animal: str | None
    colour: str | None


class Hosted(Entry):
    member: int


class Sat(Entry):
    member: int
    on: bool


class Aided(Entry):
    member: int
    on: bool


class Shared(Entry):
    member: int
    on: bool


class Helped(Entry):
    member: int
    helps: tuple[Help, ...]


class StoodIn(Entry):
    member: int
    on: bool


class Ruled(Entry):
    rules: Rules


class Optioned(Entry):
    options: Options


class Kept(Entry):
    """The host names the table, which keeps it for longer. None undoes that."""

    title: str | None


class Paused(Entry):
    on: bool
    idle: bool = False


class Said(Entry):
    member: int
    text: str | None = None
    reaction: Reaction | None = None


class Deleted(Entry):
    """The host takes a line out of the chat. Its `Said` stays, as evidence for a report."""

    line: int


class ChatSet(Entry):
    on: bool


class Voted(Entry):
    """Asks for the next round."""

    member: int


class Closed(Entry):
    """The operator has ended the table. Nobody can open it again."""


class Erased(Entry):
    """Somebody's names and chat have been erased from the entries before this one."""


class WentPrivate(Entry):
    """After a quick game, the member moves to the private table that has this code."""

    member: int
    code: str


class RoundEntry(Entry):
    """An entry that belongs to the round in play."""


class Readied(RoundEntry):
    seat: int
    absent: bool = False
    """Whether the clock readied an absent player, who may not have seen their cards."""


class Acted(RoundEntry):
    action: Action
    timeout: bool = False


class Intended(RoundEntry):
    """Records whether a seat will call once its turn is over, where calls follow the move."""

    seat: int
    call: bool


class Claimed(RoundEntry):
    """A snap, scored by the node that held its socket and not yet judged."""

    seat: int
    at: tuple[Position, ...]
    seen: int
    score_ms: int


class Settled(RoundEntry):
    """Judges claims, named by `seq`, in this order. A tie's coin is already in it."""

    order: list[int]


class Passed(RoundEntry):
    seat: int


class Released(RoundEntry):
    """The hold has run out."""


class Lowered(RoundEntry):
    """Cards that were looked at are put back."""

    seat: int


CHAT: Final = (Said, Deleted)

_decoder: Final = msgspec.json.Decoder(union_of(Entry))
encode_entry: Final = msgspec.json.Encoder().encode


class UnreadableLog(Exception):
    """A table's log is damaged, or was written by a newer Cabo."""


@contextmanager
def reading(seq: int) -> Iterator[None]:
    """Turns any exception into an `UnreadableLog` that names the entry."""
    try:
        yield
    except UnreadableLog as error:
        raise UnreadableLog(f"entry {seq}: {error}") from error
    except Exception as error:
        # Its message could name a card.
        raise UnreadableLog(f"entry {seq}: it can’t be played ({type(error).__name__})") from error


def decode_entry(body: bytes) -> Entry:
    try:
        entry: Entry = _decoder.decode(body)
        if isinstance(entry, Checkpoint) and entry.format == 1 and entry.game:
            entry.game = replace(entry.game, mode=format_1.mode_of(body))
    except (ValueError, TypeError, RecursionError) as error:
        raise UnreadableLog(str(error)) from None
    if isinstance(entry, Checkpoint) and entry.format > LOG_FORMAT:
        raise UnreadableLog(f"its format is {entry.format}, and this Cabo reads {LOG_FORMAT}")
    return entry
