"""The pages that open over the table: keys, rules and log."""

from collections.abc import Iterable
from typing import ClassVar, Final

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Static

from cabo.engine.prose import chapters
from cabo.engine.rules import Rules
from cabo.terminal.log import LogLine
from cabo.terminal.screen import keycap
from cabo.terminal.styles import HEADING, KEYCAP
from cabo.words import t

KEYS: Final = [
    ("1-9, 0", "terminal-help-own"),
    ("a1, b3…", "terminal-help-theirs"),
    ("", "terminal-help-naming"),
    ("s", "terminal-help-snap"),
    ("d, t", "terminal-help-draw"),
    ("x, k", "terminal-help-discard"),
    ("m", "terminal-help-set"),
    ("c c", "terminal-help-call"),
    ("backspace", "terminal-help-uncall"),
    ("space", "terminal-help-space"),
    ("enter", "terminal-help-enter"),
    ("escape", "terminal-help-escape"),
    ("k", "terminal-help-keep"),
    ("w", "terminal-help-watch"),
    ("*", "terminal-help-aid"),
    (".", "terminal-help-pause"),
    ("r, l, /", "terminal-help-pages"),
    ("q q", "terminal-help-quit"),
]


def keys_page() -> Text:
    return Text("\n").join(Text.assemble((f"{keycap(key):9} ", KEYCAP), t(id)) for key, id in KEYS)


def rules_page(rules: Rules) -> Text:
    return Text("\n\n").join(
        Text.assemble((t(each.title), HEADING), *(f"\n{t(line)}" for line in each.lines))
        for each in chapters(rules)
    )


def log_page(lines: Iterable[LogLine]) -> Text:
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
            scroll.border_subtitle = t("terminal-page-footer")
            yield Static(self._body)

    def on_mount(self) -> None:
        if self._from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    def on_key(self, event: events.Key) -> None:
        if event.key in self.CLOSING:
            event.stop()
            self.dismiss()
