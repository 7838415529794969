"""The pages that open over the table: keys, rules and log."""

from collections.abc import Iterable
from typing import ClassVar, Final

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from cabo.engine.prose import prose
from cabo.engine.rules import Rules
from cabo.terminal.felt import GOLD
from cabo.terminal.story import Line

KEYS: Final = {
    "1-9, 0": "name one of your cards: + first adds ten",
    "a1, b3…": "name someone else’s: their letter, then the number (or click it)",
    "": "Naming a card snaps it, unless you are asked to choose one.",
    "s": "snap while you hold a card or have a power, then name the card",
    "d, t": "draw from the deck; take from the pile",
    "x, k": "discard the card in hand; skip a power",
    "m": "exchange a set of equal cards: name them, then Enter",
    "c c": "call Cabo",
    "space": "ready; put a card back; pass on a discard",
    "enter": "confirm; deal; play again",
    "esc": "cancel a choice",
    "k ": "at the results, keep the game’s record in this folder",
    "w": "play or watch, from the next game",
    "*": "memory aid, if the host allows it",
    ".": "pause or resume, if you are the host",
    "r, l, /": "rules; log; chat",
    "q q": "leave the table. Ctrl+C quits, but keeps your seat in a game",
}


def keys_page() -> Text:
    return Text("\n").join(
        Text.assemble((f"{key:9} ", "bold #7fd4ff"), words) for key, words in KEYS.items()
    )


def rules_page(rules: Rules) -> Text:
    return Text("\n\n").join(
        Text.assemble((section.title, f"bold {GOLD}"), *(f"\n{line}" for line in section.lines))
        for section in prose(rules)
    )


def log_page(lines: Iterable[Line]) -> Text:
    return Text("\n").join(Text(line.text, line.style) for line in lines)


class Page(ModalScreen[None]):
    DEFAULT_CSS = """
    Page VerticalScroll { border: round #ffd27f; padding: 0 1; background: #10231c; }
    """
    CLOSING: ClassVar = {"escape", "q", "r", "l", "question_mark", "enter", "space"}

    def __init__(self, heading: str, body: Text, *, from_end: bool = False) -> None:
        super().__init__()
        self._heading = heading
        self._body = body
        self._from_end = from_end

    def compose(self) -> ComposeResult:
        with VerticalScroll() as scroll:
            scroll.border_title = self._heading
            scroll.border_subtitle = "↑↓ scroll · esc close · play goes on meanwhile"
            yield Static(self._body)

    def on_mount(self) -> None:
        if self._from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.CLOSING:
            event.stop()
            self.dismiss()
