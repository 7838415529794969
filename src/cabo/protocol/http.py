"""The bodies of the HTTP routes. All are JSON."""

from datetime import date
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from cabo.engine.dependencies import CardTables, Dependency
from cabo.engine.prose import Chapter, EnglishChapter
from cabo.engine.rules import MAX_PLAYERS, Rules
from cabo.protocol.messages import Stage
from cabo.protocol.options import Level, Options, PlayerKey, Role
from cabo.protocol.portraits import Animal, Colour
from cabo.words import Message


class Problem(Struct):
    """The body of every error."""

    code: str
    message: str
    says: Message | None = None
    """`message` for the catalogue, if a player can meet this error."""


class RuleSet(Struct):
    """The answer to `POST /api/rules`, whose body is a `RulesQuery`."""

    name: str
    summary: str
    rules: Rules
    changes: dict[str, Any]
    prose: list[EnglishChapter]
    summary_message: Message
    chapters: list[Chapter]
    """`prose` as messages, line for line."""


class RulesQuery(Struct):
    rules: str | dict[str, Any]


class Opponent(Struct):
    name: str
    animal: str
    colour: str


class Rung(Struct):
    opponents: list[Opponent]
    rating: int
    """The Elo rating of a player who wins half their rounds here."""


class Site(Struct):
    """`GET /api/site`."""

    version: str
    protocol: int
    rule_sets: list[RuleSet]
    """The presets, then the server's own rules files."""
    levels: list[Level]
    keep_days: float
    presets: dict[str, Rules] = {}
    """What each `base` stands for. In `rule_sets`, a rules file may have taken a preset's name."""
    dependencies: list[Dependency] = []
    """Which settings have no effect under which others, in the order to apply them."""
    packs: dict[str, CardTables] = {}
    """What `values` and `powers` start from, when `pack` isn't the preset's."""
    defaults: dict[str, Any] = {}
    """What a setting is when a record leaves it out."""
    keep_named_days: float | None = None
    """`keep_days`, for a table that its host has kept."""
    ladder: list[Rung] = []
    public: bool = False
    """Whether it offers quick play."""


class Resume(Struct):
    """A position to play on from: before action `action` of round `round`, in seat `seat`."""

    record: dict[str, Any]
    round: int
    action: int
    seat: int
    level: Level = "steady"


class NewTable(Struct):
    """`POST /api/tables`, answered by a `Ticket`.

    With `resume`, `tutorial`, `daily` or `rung` it deals at once, and chooses the rules and bots.
    """

    name: str
    rules: str | dict[str, Any] = "classic"
    options: Options = Options()
    bots: Annotated[list[Level], Meta(max_length=MAX_PLAYERS - 1)] = []
    start: bool = False
    tutorial: str | None = None
    resume: Resume | None = None
    animal: Animal | None = None
    colour: Colour | None = None
    daily: date | None = None
    rung: int | None = None
    key: PlayerKey | None = None


class Join(Struct):
    """`POST /api/tables/CODE/join`, answered by a `Ticket`."""

    name: str
    role: Role = "person"
    token: str | None = None
    """One that the asker has had here. For a screen, the host's, which opens a locked table."""
    animal: Animal | None = None
    colour: Colour | None = None
    key: PlayerKey | None = None


class FindPlace(Struct):
    """`POST /api/tables/CODE/place`, answered by a `FoundPlace`.

    If the token holds a place that has no key, it becomes the key's.
    """

    key: PlayerKey | None = None
    token: str | None = None


PlaceState = Literal["none", "held", "left", "taken", "removed"]


class FoundPlace(Struct):
    state: PlaceState
    """A place that was `left`, or `taken` by another device, is got back by joining."""
    name: str | None = None
    by_key: bool = False
    """Whether the key alone would have found it."""


class MoveSeat(Struct):
    """`POST /api/tables/CODE/move`, answered by a new `Ticket`. The old token stops working."""

    token: str


class AskForSeat(Struct):
    """`POST /api/tables/CODE/ask`, answered by a `SeatTicket`."""

    name: str
    token: str | None = None
    """Another place that the asker has at this table, which is given up if they get the seat."""
    key: PlayerKey | None = None
    new: bool = False
    """Asks for a new place under `name`, at a table that has a waiting room."""
    animal: Animal | None = None
    colour: Colour | None = None


class SeatTicket(Struct):
    """The token works once someone at the table has approved it."""

    code: str
    token: str
    pin: str


class CheckRequest(Struct):
    """`POST /api/tables/CODE/asked` or `withdraw`, answered by a `RequestState`."""

    token: str


class RequestState(Struct):
    state: Literal["waiting", "approved", "closed"]
    """A request is closed when it is declined or withdrawn, lapses, or loses to another."""
    approvers: list[str] = []
    """While it waits, the names of those present who can approve it."""
    asked_terminal: bool = False
    """Whether the server has asked whoever runs it."""
    absent_approvers: list[str] = []
    vouched: bool = False
    """Whether a guest has said yes, which counts once the seat is idle and holds no cards."""
    seat_in_use: bool = False
    """Whether the seat is open on a device, which can approve the request."""


class Ticket(Struct):
    code: str
    token: str


class TableInfo(Struct):
    """`GET /api/tables/CODE`. Its QR code is at `/api/tables/CODE/qr.svg`."""

    code: str
    stage: Stage
    players: list[str]
    locked: bool
    link: str
    reachable: bool
    """False when only this computer can open `link`."""
    people: list[str] = []
    """The names whose seats can be asked for."""
    tunnel: Literal["open", "closed"] | None = None
    """If the server is shared through one. `link` may then change."""
    title: str | None = None
    challenge: Literal["daily", "ladder", "quick"] | None = None
    waiting_room: bool = False


class SeatPortrait(Struct):
    animal: str | None
    colour: str | None
    bot: bool


class FinishedRound(Struct):
    """`GET /api/rounds/ID`: the match's record up to and including that round."""

    record: dict[str, Any]
    keep_days: float
    """It is kept until its table has been idle for this long."""
    portraits: list[SeatPortrait] = []
    """By seat, since a record has only names."""


class Forget(Struct):
    """`POST /api/forget`: erases the names and chat of this key's holder from the whole server."""

    key: PlayerKey


class Forgotten(Struct):
    tables: int
    """How many tables had something to erase."""
