"""The bodies of the replay's and the coach's routes. docs/review.md describes them."""

from typing import Any

from msgspec import Struct

from cabo.coach.frames import Frame
from cabo.coach.review import Review
from cabo.engine.actions import Action
from cabo.engine.outcome import Outcome
from cabo.engine.rules import Rules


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


class Analysis(Struct):
    """The answer to `POST /api/review`, whose body is a record. Post it again until it is done."""

    done: int
    total: int
    review: Review | None


class HintQuery(Struct):
    token: str


class Hint(Struct):
    """The answer to `POST /api/tables/CODE/hint`, whose body is a `HintQuery`."""

    action: Action | None
    """None if the advice is not to snap."""
    win_chance: float
    text: str
