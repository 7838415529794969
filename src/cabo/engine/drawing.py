"""Draws a table in plain ASCII, for `print`. It draws only the faces that it is handed."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from cabo.engine.rules import Rules
from cabo.words.places import hand_rows, in_a_row

if TYPE_CHECKING:
    from cabo.engine.view import Board

FACE_DOWN: Final = "##"
_HOLE: Final = "."
_WAITING: Final = {
    "turn": "is to start a turn",
    "place": "is to place the card",
    "power": "is to use the power",
    "give": "is to hand over a card",
}


def draw_table(
    rules: Rules,
    board: "Board",
    hands: Sequence[Sequence[str | None]],
    held: str | None,
    notes: list[str],
) -> str:
    width = max([3, *(len(card) for hand in hands for card in hand if card)])
    laid_out = [hand_rows(hand, in_a_row(rules)) for hand in hands]
    columns = max(len(rows[0]) for rows in laid_out)
    lines = [f"Deck {board.deck}, pile {board.pile}{_top(board)}", ""]
    for seat, rows in enumerate(laid_out):
        facts = [notes[seat], "called Cabo" if seat == board.caller else ""]
        if seat == board.holder:
            facts.append(f"holds {held or board.taken or FACE_DOWN}")
        label, note = f"Seat {seat}", ", ".join(filter(None, facts))
        for row in rows:
            cards = " ".join((card or _HOLE).rjust(width) for card in row)
            lines.append(f"{label:8}{cards:{columns * (width + 1)}}  {note}".rstrip())
            label = note = ""
    return "\n".join([*lines, "", _status(board)])


def _top(board: "Board") -> str:
    if board.top is None:
        return ""
    whose = "snaps" if board.chain is None else f"snaps by seat {board.chain}"
    return f", top {board.top}{f' (open to {whose})' if board.open else ''}"


def _status(board: "Board") -> str:
    if board.phase == "over":
        return "The round is over."
    if board.phase == "reveal":
        return "Only the reveal is left."
    if board.phase == "opening":
        return f"Yet to choose opening cards: {', '.join(f'seat {s}' for s in board.choosing)}."
    power = f" {board.powers[0][1]}" if board.phase == "power" else ""
    call = "" if board.may_call is None else f" Seat {board.may_call} may call."
    return f"Seat {board.actor} {_WAITING[board.phase]}{power}.{call}"
