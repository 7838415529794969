"""Draws cards and hands. A card keeps its row and column at every size."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from rich.style import Style
from rich.text import Text

from cabo.engine.actions import Position
from cabo.engine.cards import JOKER
from cabo.terminal.styles import GOLD
from cabo.words import rank, short_card, t
from cabo.words.places import hand_rows

Light = Literal["plain", "target", "touched", "picked"]

BIG: Final = 5
_PAPER: Final = "#f5f0e1"
_BACKS: Final = {"plain": "#34508f", "target": "#1b7f5c", "touched": "#a8478f", "picked": "#b36b00"}
# Brackets say what colour says, for terminals and people without it.
_BRACKETS: Final = {"plain": "[]", "target": "<>", "touched": "()", "picked": "**"}


@dataclass(frozen=True)
class Card:
    """A card to draw: its `face`, or else a back with the `label` of its key."""

    label: str = ""
    face: str | None = None
    light: Light = "plain"
    at: Position | None = None


def big(card: Card | None) -> list[Text]:
    """Three lines of `BIG` cells. None is a hole."""
    if card is None:
        return [Text(line, "dim") for line in ("┌   ┐", " " * BIG, "└   ┘")]
    ink = _card_style(card)
    edge = Style(color=_BACKS["picked"] if card.light == "picked" else ink.bgcolor) + _click(card)
    middle = Text.assemble(("▐", edge), (_card_text(card, 3, bare=True), ink), ("▌", edge))
    return [Text("▗▄▄▄▖", edge), middle, Text("▝▀▀▀▘", edge)]


def hand(cards: Sequence[Card | None], width: int, *, tall: bool, row: bool = False) -> list[Text]:
    """A grid or a `row`, as large as fits `width`. Each row is three lines if `tall`, else one."""
    columns, rows = columns_for(len(cards), row), hand_rows(cards, row)
    if tall and columns * BIG <= width:
        drawn = [[big(card) for card in each] for each in rows]
        return [Text().join(card[line] for card in each) for each in drawn for line in range(3)]
    gap = Text(" " if columns * 4 - 1 <= width else "")
    cells = 3 if columns * 3 <= width else 2
    shown = columns if columns * cells <= width else (width - 1) // cells
    more = Text("…" if shown < columns else "")
    lines = [gap.join(_small(card, cells) for card in each[:shown]) + more for each in rows]
    return [each for line in lines for each in (Text(), line, Text())] if tall else lines


def columns_for(slots: int, row: bool) -> int:
    return slots if row else max(2, (slots + 1) // 2)


def _small(card: Card | None, cells: int) -> Text:
    if card is None:
        return Text("·".center(cells), "dim")
    return Text(_card_text(card, cells, bare=False), _card_style(card))


def _card_text(card: Card, cells: int, *, bare: bool) -> str:
    if card.face:
        words = "JKR" if card.face == JOKER else t(short_card(card.face))
        if len(words) > cells:
            words = t("card-index", rank=rank(card.face))[:cells]
        return words.rjust(2).ljust(cells)
    if len(card.label) == 1 and cells == 3 and not (bare and card.light == "plain"):
        return card.label.join(_BRACKETS[card.light])
    return card.label[-cells:].center(cells)


def _card_style(card: Card) -> Style:
    if card.face is None:
        return Style(color="#ffffff", bgcolor=_BACKS[card.light]) + _click(card)
    colour = "#c01c28" if card.face[-1] in "HD" else "#111111"
    paper = GOLD if card.light == "picked" else _PAPER
    return Style(color=colour, bgcolor=paper, bold=True) + _click(card)


def _click(card: Card) -> Style:
    return Style(meta={"at": card.at}) if card.at else Style()
