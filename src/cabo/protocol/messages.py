"""What the server sends on the socket.

A hidden face can travel only in `You` and in a `see` event, each built for one seat.
"""

from typing import Any, Literal

from msgspec import Struct

from cabo.engine.actions import Offer, Position, Verb
from cabo.engine.events import Event
from cabo.engine.match import Sheet
from cabo.engine.outcome import Outcome
from cabo.engine.rules import Power, Rules
from cabo.engine.view import Board
from cabo.protocol.options import Help, Level, Options, Reaction, Role
from cabo.words import Message

Stage = Literal["lobby", "ready", "play", "results"]

HostPower = Literal[
    "end_game",  # or give a help, which can decide one
    "keep",  # name the table, or stop keeping it
    "guard",  # lock the table, set its waiting room, or confirm somebody who was vouched for
    "bench",  # call a stand-in for somebody who is connected
]

RefusalCode = Literal[
    "stale",  # it answers a prompt that has passed; nothing to tell the player
    "too_late",  # a snap of a discard that has closed, or of a card that has moved
    "illegal",
    "host_only",
    "paused",
    "not_now",
    "bad_input",
    "locked",
    "waiting_room",  # the host must be asked
    "full",
    "not_saved",  # the database failed; the table is as it was
]


class MemberView(Struct, gc=False):
    id: int
    name: str
    role: Role | Literal["bot"]
    level: Level | None
    sitting: bool
    """Whether they will be dealt into the next game."""
    present: bool
    stand_in: bool
    """Whether a bot is playing their seat."""
    left: bool
    """They are gone for good, and a bot is finishing their game."""
    aid: bool
    """Whether the cards that they know stay face up for them, by their choice or as a help."""
    wins: int
    animal: str | None = None
    """With `colour`, their portrait. A member stored by the first release has neither."""
    colour: str | None = None
    removable: bool = False
    """Whether the present host may remove them."""
    vouched: bool = False
    """Whether they got this seat back on another guest's word, and not by its key."""
    helps: tuple[Help, ...] = ()
    shared: bool = False
    """Whether they share a device with other players."""
    person: str | None = None
    """Among strangers, a tag that is the same in each of their games, so that a mute lasts."""


class SeatRequestView(Struct, gc=False):
    """Somebody on a new device says that they are `member`, or with none asks to join."""

    id: int
    member: int | None
    pin: str
    """The asker's screen shows this too."""
    approvers: list[int]
    name: str = ""
    removed: bool = False
    """Whether `member` was removed from this table."""


class Daily(Struct, frozen=True):
    """A round that is the same for everyone on one date."""

    day: str


class ModeView(Struct, frozen=True):
    """What kind of game this round belongs to, and what that allows."""

    kind: Literal["ordinary", "tutorial", "resumed", "daily", "ladder", "quick"] = "ordinary"
    aids: bool = True
    """Whether hints and the memory aid may be used."""
    clock: bool = True
    """Whether turns and looks can time out."""
    joinable: bool = True
    """Whether it is meant for friends to join. If not, its table starts locked."""
    counts: bool = True
    """Whether it counts in the table's standings."""
    scripted: bool = False
    """Whether each move is set beforehand, so that only that move is offered."""
    strangers: bool = False
    """Whether the server brought the players together. They then have reactions, and no chat."""


class TableView(Struct, gc=False):
    code: str
    stage: Stage
    host: int | None
    members: list[MemberView]
    seats: list[int]
    """The member in each seat of this game. Empty in the lobby."""
    rules: Rules
    changes: dict[str, Any]
    """What `rules` changes in its preset."""
    options: Options
    paused: bool
    round: int
    """The index of this round in its match."""
    sheet: Sheet
    outcome: Outcome | None
    review: str | None
    """Once the round is over, its id for `/api/rounds/ID`."""
    tutorial: str | None = None
    idle: bool = False
    """Whether it paused itself because nobody was playing. Anyone may then resume."""
    resumed: bool = False
    """Whether this round started from a position in a record."""
    ended_by: str | None = None
    """In the lobby, the name of whoever cut the last game short."""
    cannot_deal: Message | None = None
    """Between games, why these rules can't seat this many players."""
    seat_requests: list[SeatRequestView] = []
    title: str | None = None
    """The name under which the host has kept it."""
    evening_ended: bool = False
    """In the lobby, whether the host has ended the evening."""
    daily: Daily | None = None
    rung: int | None = None
    """The rung of the ladder, from 1, that this round counts for."""
    join_requests: list[SeatRequestView] = []
    """Like `seat_requests`, from those who have no place at the table now."""
    waiting_room: bool = False
    """Whether strangers must ask the host to let them in."""
    founder: int | None = None
    host_may: list[HostPower] = []
    mode: ModeView = ModeView()
    helped: bool = False
    """Whether anybody has had a help in this round, which then moves no rating."""
    family_changes: dict[str, Any] = {}
    """What a family game will change in `rules`, once it is dealt."""
    chat_off: bool = False
    """Whether `say` is refused, by the host's choice or in this mode."""
    gone_private: list[int] = []
    """After a quick game, the members who have moved to a private table."""
    forfeited: list[int] = []
    """After a quick game, the seats that lost it by having a stand-in. None is among `winners`."""


class HoldView(Struct, gc=False):
    id: int
    ms: int | None
    """How long it lasts in all; None at a relaxed table."""
    left_ms: int | None
    final: bool
    """Whether the reveal follows it."""


class Pace(Struct, gc=False):
    """What the table is waiting for."""

    prompt: int
    discard: int | None = None
    """The open discard's id. Start the reaction timer when a new one is painted."""
    hold: HoldView | None = None
    waiting: list[int] = []
    """The seats waited for: to choose, be Ready, pass (if relaxed), put back, move or ask again."""
    looking: list[tuple[int, list[Position]]] = []
    """Who has which cards lifted."""
    clock_ms: int | None = None
    """Time until the clock makes a safe move for them."""
    awaited: list[int] = []
    """The members waited for. At the results, it includes those who have no seat yet."""
    deciding: int | None = None
    """The person who has just moved and is being given time to call. The next turn waits."""
    absent: list[int] = []
    """With `wait_for_absent`, the members who must come back before play can go on."""


class Face(Struct, gc=False):
    at: Position
    card: str


class Look(Struct, gc=False):
    """Cards shown to you until you put them back, or move."""

    id: int
    why: Literal["opening", "power", "stand_in"]
    faces: list[Face]
    left_ms: int | None


class Aim(Struct, gc=False):
    """The move that tapping cards makes: `given`, and then one card from each list in `picks`.

    The taps may come in any order. With `several`, any number of the one list may be picked.
    """

    do: Verb
    given: list[Position]
    picks: list[list[Position]]
    several: bool


class Prospect(Struct, gc=False, omit_defaults=True):
    """One thing that a call would bring."""

    kind: Literal[
        "turns",  # `n` players each get one more
        "swap",  # the power of `cards`, which are ranks or single cards, can take the caller's
        "snap",  # others may snap the caller's cards
        "safe",  # nobody can change the caller's hand
        "limit",  # the hand must be worth `n` or less
        "lowest",  # a tie loses
        "lowest_or_tied",
        "penalty",  # a failed call costs `n` points
    ]
    n: int | None = None
    cards: list[str] = []


class You(Struct, gc=False, omit_defaults=True):
    member: int
    seat: int | None = None
    offers: list[Offer] = []
    """What you may do. A move offered during a hold or a look is played once that ends."""
    aim: Aim | None = None
    aim_after_take: Aim | None = None
    """What `aim` will be once you take the discard, so that a client can let you choose ahead."""
    must_arm: bool = False
    """Whether a tap on a card is a snap only if the player has first said so."""
    held: str | None = None
    held_power: Power | None = None
    """The power that discarding the held card would bring."""
    look: Look | None = None
    known: list[Face] = []
    """With the memory aid, every card that you know."""
    may_pass: bool = False
    may_ask: bool = False
    """Whether you may ask for the next round."""
    pending: list[Position] = []
    """Your snaps that await the end of the race."""
    lesson: int | None = None
    """In a tutorial, the index of the next action in its record."""
    calling: bool = False
    """Whether you have made a call that waits for the end of your turn."""
    prospects: list[Prospect] = []
    """For a person who may call, what that would bring."""


class Notice(Struct, gc=False, omit_defaults=True):
    """Something that happened at the table, outside the rules. `name` is the member's."""

    kind: Literal[
        "joined",
        "left",
        "removed",
        "host",
        "deal",
        "stand_in",
        "back",
        "timeout",  # the clock made the move that comes with this
        "too_late",  # to the loser alone: no penalty; `rival` was `ms` quicker, if they raced
        "paused",
        "resumed",
        "say",
        "react",
        "deleted",  # the host has taken away the line of chat that `seq` names
        "renamed",  # `text` is the name that they had
        "recovered",  # their seat is on a new device, as approved `by` someone
    ]
    member: int | None = None
    name: str | None = None
    rival: str | None = None
    ms: int | None = None
    text: str | None = None
    reaction: Reaction | None = None
    by: str | None = None
    """The name of whoever did it to them."""
    seq: int | None = None
    """Of a line of chat, so that a client can count those that came after its `since`."""
    head_start: bool = False
    """Whether `rival` was the slower, and won by their head start."""


class Moment(Struct, gc=False, omit_defaults=True):
    """What one entry of the table's log did."""

    seq: int
    events: list[Event] = []
    notices: list[Notice] = []
    forget: list[tuple[int, int]] = []
    """Events whose faces a log must now drop, since the cards are face down again.

    Each is a moment's `seq`, and an index among its events that doesn't count any `see`.
    """


class Update(Struct, tag="update", gc=False, omit_defaults=True):
    """What just happened, and how things stand after it. `seq` never falls, but may skip."""

    seq: int
    pace: Pace
    you: You
    board: Board | None = None
    """Absent in the lobby."""
    table: TableView | None = None
    """Present only when it has changed."""
    events: list[Event] = []
    notices: list[Notice] = []
    ack: str | None = None
    """The id of your command that this is the result of."""
    forget: list[tuple[int, int]] = []
    """As in a `Moment`."""
    members: list[MemberView] = []
    """Only if `hello` asked: those in `table.members` who have changed, and then any newcomers."""
    gone: list[int] = []
    """With `members`: the ids that are no longer in `table.members`."""


class LastRound(Struct, frozen=True):
    """How a round that is no longer on the table ended. Lists are by seat."""

    seq: int
    names: list[str]
    totals: list[int]
    winners: list[int]
    match_winners: list[int]
    """Empty unless the round ended a match of several rounds."""
    review: str


class Welcome(Struct, tag="welcome", gc=False):
    """The answer to `hello`: all that is needed to draw the table."""

    seq: int
    pace: Pace
    you: You
    board: Board | None
    table: TableView
    log: list[Moment]
    """This round up to `since`, without the faces of cards that went back face down."""
    missed: list[Moment]
    """This round after `since`. A program gets the whole round here, with what it saw."""
    chat: list[Notice]
    last: LastRound | None = None
    """Present if it ended after `since`."""


class Ack(Struct, tag="ack"):
    """The command had been carried out already, or had nothing to change."""

    id: str


class Refused(Struct, tag="refused"):
    """Nothing happened, and there is no penalty."""

    id: str | None
    code: RefusalCode
    message: str
    """`says` in English. The server writes it in as the refusal leaves."""
    says: Message | None = None


class Pong(Struct, tag="pong"):
    pass


class Farewell(Struct, tag="farewell", frozen=True):
    """Why the socket is about to be closed for good. With `tabs`, the token still works."""

    why: Literal["left", "removed", "moved", "tabs", "closed", "banned"]
    by: str | None = None
    """The name of whoever removed this member, or approved their new device."""
    hours: int | None = None
    """With `banned`, how long that still lasts, rounded up."""


ServerMessage = Welcome | Update | Ack | Refused | Pong | Farewell
