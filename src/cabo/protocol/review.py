"""The bodies of the replay's and the coach's routes. docs/protocol.md describes them."""

from typing import Annotated, Any, Final, Literal

from msgspec import Meta, Struct

from cabo.engine.actions import Action, Position
from cabo.engine.events import Event
from cabo.engine.outcome import Outcome
from cabo.engine.rules import Rules
from cabo.engine.view import Board
from cabo.words import Message

EXAMPLE_DEALS: Final = 200

Verdict = Literal["good", "inaccuracy", "blunder"]
Cause = Literal["memory", "choice", "bad_luck", "good_luck", "sound"]
Reason = Literal[
    "high_card_kept",  # a card known to be high stayed, though it could have gone
    "low_card_lost",  # a card known to be low was replaced or handed over
    "blind_replace",  # an unseen card was replaced by one that was no bargain
    "unseen_card_kept",  # an unseen card stayed, where replacing it was the better bet
    "dead_card_kept",  # a card stayed that had few matches left to be snapped on
    "card_exposed",  # a card stayed that a rival had seen, and could snap
    "power_wasted",  # a power was skipped, misused, buried in the hand, or spent on little
    "poor_swap",
    "discard_left",  # a good discard was left on the pile
    "poor_take",
    "early_call",
    "late_call",
    "snap_missed",  # a known match was let go by, or a discard that set one up wasn't made
    "snap_guessed",
    "snap_wrong",  # the card had been seen, and didn't match
    "snap_costly",  # the card matched, but was better left where it was
    "pair_missed",  # equal cards could have been kept, or replaced, together
    "set_wrong",  # cards were replaced together that weren't known to be equal
    "gift",  # the discard was one that a rival could take or snap
    "other",  # only in what earlier releases stored
]


class Frame(Struct, frozen=True):
    """Frame 0 is the deal, and frame n follows action n − 1."""

    board: Board
    hands: list[list[str | None]]
    known: list[list[int]]
    """For each card, a bit for each seat that had seen it."""
    held: str | None
    totals: list[int]
    events: list[Event]
    """What led here from the frame before, with every seat's `see`."""


class Replay(Struct):
    """The answer to `POST /api/replay?round=N`, whose body is a record file."""

    players: list[str]
    rules: Rules
    round: int
    rounds: int
    frames: list[Frame]
    outcome: Outcome | None
    record: dict[str, Any]
    """A record of this round alone."""


class Remark(Struct, frozen=True):
    """What the coach says of one player's decision, for each kind of reader."""

    about: Message
    """With the player's name."""
    to: Message
    """With "you"."""
    to_rivals: dict[int, Message]
    """For each other seat that `about` names, the same with that seat as "you"."""


class Wording(Struct, frozen=True):
    """A `Remark` in English."""

    about: str
    to: str
    to_rivals: dict[int, str]


class NamedCard(Struct, frozen=True):
    """A card that the coach speaks of."""

    at: Position | Literal["held", "pile"]
    face: str | None
    """None if the player hadn't seen it."""


class Outlook(Struct, frozen=True):
    """How the imagined rounds end after one move. What the two shares leave was lost otherwise."""

    move: Action | None
    """None for not snapping, or not calling after a move."""
    label: Remark
    """Such as "Discarding 3♥"."""
    won: float
    lost_so: float
    """The share that was lost in the way that the lesson's `ending` names."""


class Example(Struct, frozen=True):
    """Names one imagined deal, in which two moves differ as they typically do."""

    action: Annotated[int, Meta(ge=0, le=1_000_000)]
    seat: Annotated[int, Meta(ge=0)]
    moves: tuple[Action | None, Action | None]
    forgoing: Literal["snap", "call"]
    """What a move of None goes without."""
    seed: int
    deal: Annotated[int, Meta(ge=0, lt=EXAMPLE_DEALS)]


class Lesson(Struct, frozen=True):
    """Why one move was better than another."""

    reason: Reason
    title: Message
    why: Remark
    """It names no chance of winning, since `played` and `best` show those."""
    cards: list[NamedCard]
    """Those that `why` is about, and then the others that the two moves name."""
    ending: Message | None
    """A word or two for the way of losing that tells the moves apart, if one does."""
    played: Outlook
    best: Outlook
    example: Example


class ExampleQuery(Struct):
    record: dict[str, Any]
    """Its last round is meant."""
    example: Example


class Continuation(Struct):
    """A round played on from a decision. The cards that its player hadn't seen are imagined."""

    frames: list[Frame]
    """The position at the decision, and then after each action, up to the reveal."""
    actions: list[Action]
    outcome: Outcome


class Continuations(Struct):
    """The answer to `POST /api/example`, whose body is an `ExampleQuery`. Both share one deal."""

    played: Continuation
    best: Continuation


class Annotation(Struct, frozen=True):
    """The coach's verdict on one decision."""

    action: int
    seat: int
    missed_snap: bool
    win_chance: float
    best: Action | None
    best_win_chance: float
    verdict: Verdict
    remark: Remark
    words: Wording | None = None
    """The server always adds it."""
    missed_call: bool = False
    """Like `missed_snap`, for a call that wasn't made after a move."""
    reason: Reason | None = None
    """Why the move was flagged. None if the verdict is `good`."""
    lesson: Lesson | None = None
    """Every flagged move has one."""
    by: Literal["timeout", "stand_in"] | None = None
    """Who made the move, if its player didn't."""


class Highlight(Struct, frozen=True):
    """One of the moments that say most about a player's round."""

    action: int
    cause: Cause
    verdict: Verdict
    remark: Remark
    words: Wording | None = None
    """The server always adds it."""
    reason: Reason | None = None
    weight: float = 0.0
    """Of any two moments in a round, the one with more mattered more."""


class Review(Struct, frozen=True):
    judgements: list[Annotation]
    """In the order of play."""
    moments: list[list[Highlight]]
    """For each seat, in the order of play."""
    assumptions: str
    """The message `coach-assumptions`, in English."""
    chances: list[list[float]] = []
    """For each frame, every seat's chance to an onlooker who sees all the hands. They sum to 1."""
    lessons: list[list[int]] = []
    """For each seat, up to three indexes into `judgements`, the chief lesson first."""


class Analysis(Struct):
    """The answer to `POST /api/review`, whose body is a record. Post it again until it is done.

    With `?seat=N`, only that seat is judged, and there is no chart.
    """

    done: int
    total: int
    review: Review | None
    arrived: list[Annotation] = []
    """With `?have=N`, until `review` is there: the verdicts that are ready, less the first N.

    They come in the order of play, as the review's `judgements` do.
    """
    chances: list[list[float]] = []
    """With `?have=N`, the review's `chances` as soon as they are ready."""


class HintQuery(Struct):
    token: str


class Hint(Struct):
    """The answer to `POST /api/tables/CODE/hint`, whose body is a `HintQuery`."""

    action: Action | None
    """None if the advice is not to snap, or not to call after a move."""
    win_chance: float
    text: str
    """`advice` and `why`, in English."""
    advice: Message
    why: Message | None = None
    """None where there is no other move to tell it from."""
    cards: list[NamedCard] = []
    """Every card that `advice` or `why` names."""
