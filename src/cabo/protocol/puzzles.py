"""The bodies of the puzzles' routes."""

from typing import Any, Literal

from msgspec import Struct

from cabo.engine.actions import Action, Position
from cabo.engine.rules import Rules
from cabo.protocol.review import Frame, Lesson

Theme = Literal["call", "take", "place", "snap", "swap", "last_turn"]


class ListedPuzzle(Struct, frozen=True):
    id: str
    theme: Theme
    rating: int
    preset: str


class PuzzleList(Struct):
    """The answer to `GET /api/puzzles`."""

    puzzles: list[ListedPuzzle]


class OwnMistake(Struct):
    """A decision in a record's last round, as an `Annotation` named it."""

    record: dict[str, Any]
    action: int
    seat: int
    best: Action | None
    missed: Literal["snap", "call"] | None = None


class PuzzleQuery(Struct):
    """`POST /api/puzzles/question`, answered by a `Puzzle`."""

    puzzle: str | OwnMistake
    """A listed puzzle's id, or a mistake to try again."""


class PuzzleAnswer(PuzzleQuery):
    """`POST /api/puzzles/answer`, answered by a `Solution`."""

    move: Action | None


class Puzzle(Struct):
    players: list[str]
    seat: int
    rules: Rules
    changes: dict[str, Any]
    """How the rules differ from their preset."""
    frame: Frame
    """It has only the faces that the seat has seen, no totals, and the seat's events so far."""
    optional: Literal["snap", "call"] | None
    """The move that is in question, if the seat may also go without it."""
    choices: list[Action | None]
    """None is to go without."""
    given: list[Position]
    """Cards that a choice names, but that needn't be tapped."""


class Solution(Struct):
    solved: bool
    best: Action | None
    """If the puzzle was solved, this is the move that solved it."""
    lesson: Lesson | None
    """Why that beats the move that was tried, or else the most tempting one."""
    record: dict[str, Any]
    """The round, for the lesson's `example`."""
