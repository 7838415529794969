"""A long match's score sheet is spread over its checkpoints, or each would repeat all the rest."""

from collections.abc import Mapping
from typing import Any, Final

from msgspec.structs import replace

from cabo.engine.match import Sheet
from cabo.table.log.entries import Checkpoint, Game, UnreadableLog, decode_entry, reading

ROWS_A_CHECKPOINT: Final = 20


def sheet_for_next_deal(game: Game, dealt_at: int, sheet: Sheet) -> dict[str, Any]:
    """The fields of the `Game` after `game`, which was dealt at `dealt_at` and gave `sheet`."""
    earlier, skipped = game.earlier, game.skipped
    if len(game.sheet.points) - skipped >= ROWS_A_CHECKPOINT:
        earlier, skipped = [*earlier, dealt_at], len(game.sheet.points)
    rest = Sheet(sheet.points[skipped:], sheet.scores[skipped:])
    return {"sheet": rest, "earlier": earlier, "skipped": skipped}


def with_earlier_rows(game: Game, before: Sheet) -> Game:
    """`game` with its skipped rows taken from `before`, or blank if those weren't loaded."""
    if not game.skipped:
        return game
    if len(before.points) < game.skipped:
        before = Sheet([[]] * game.skipped, [[]] * game.skipped)
    points = before.points[: game.skipped] + game.sheet.points
    return replace(game, sheet=Sheet(points, before.scores[: game.skipped] + game.sheet.scores))


def earlier_seqs(seq: int, body: bytes) -> list[int]:
    """The checkpoints that hold the rows which this one skips."""
    with reading(seq):
        return game.earlier if (game := _game(body)) else []


def earlier_rows(seqs: list[int], bodies: Mapping[int, bytes]) -> Sheet:
    sheet = Sheet([], [])
    for seq in seqs:
        with reading(seq):
            game = _game(bodies[seq]) if seq in bodies else None
            if game is None or game.skipped != len(sheet.points):
                raise UnreadableLog("it should hold a part of the score sheet")
        sheet.points.extend(game.sheet.points)
        sheet.scores.extend(game.sheet.scores)
    return sheet


def _game(body: bytes) -> Game | None:
    entry = decode_entry(body)
    return entry.game if isinstance(entry, Checkpoint) else None
