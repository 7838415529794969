"""The Textual app: it passes keys to the controls, and repaints on each message."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import monotonic
from typing import ClassVar, Final

from rich.text import Text
from textual import events
from textual.app import App, ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Static

from cabo.client import Client, Reconnecting, TableError, commands, requests
from cabo.client.links import Link, parse_link
from cabo.protocol import MAX_CHAT
from cabo.protocol.messages import Refused
from cabo.record.text import plain
from cabo.terminal import pages, screen
from cabo.terminal.controls import Controls, Key
from cabo.terminal.felt import Felt
from cabo.terminal.keyboards import shortcut_of
from cabo.terminal.log import GameLog, LogLine
from cabo.terminal.prompts import card_keys_hint, prompt
from cabo.terminal.styles import ALERT, HEADING
from cabo.words import t

TICK: Final = 0.2
LOG_LINES: Final = 3


class TableApp(App[None]):
    CSS = """
    Screen { background: #10231c; color: #e8e6df; overflow: hidden hidden; }
    #table { height: 100%; text-wrap: nowrap; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "quit", priority=True)]
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False

    def __init__(self, client: Client, *, shared: bool = True) -> None:
        """Shows `client`'s table. One that isn't `shared` has no link to give out, and no chat."""
        super().__init__()
        self.client = client
        self.picture = Text()
        self.leaving = False
        """Whether the player chose to give up the seat."""
        self.error: TableError | None = None
        self.saved: list[Path] = []
        self._game_log = GameLog()
        self._controls = Controls(client, self._flash)
        seat = parse_link(client.seat_link)
        self._link = Link(seat.site, seat.code)
        self._shared = shared
        self._updated_at = monotonic()
        self._online = True
        self._asked_to_quit = False
        self._surface = Static(id="table")
        # Not an `Input`, which would miss the keys typed before it had the focus.
        self._draft: str | None = None

    def compose(self) -> ComposeResult:
        yield self._surface

    def on_mount(self) -> None:
        self.run_worker(self._listen())
        self.set_interval(TICK, self._paint)

    def on_resize(self) -> None:
        self.call_after_refresh(self._paint)

    def on_key(self, event: events.Key) -> None:
        if self._page_is_open():
            return
        if self._draft is not None:
            self._edit_draft(self._draft, event)
            return
        typed = event.character if event.is_printable and event.key != "space" else None
        key = shortcut_of(typed) if typed else event.key
        self._game_log.flash("", 0)
        own = {each.key: each.run for each in (*self._page_keys(), *self._results_keys())}
        if key != "q":
            self._asked_to_quit = False
        own.get(key, partial(self._controls.press, key))()
        self._paint()

    def on_click(self, event: events.Click) -> None:
        if at := event.style.meta.get("at"):
            self._controls.pick((at[0], at[1]))
            self._paint()

    def on_paste(self, event: events.Paste) -> None:
        if self._draft is not None:
            self._set_draft(self._draft + plain(event.text))

    async def _listen(self) -> None:
        try:
            async for message in self.client:
                if isinstance(message, Reconnecting):
                    self._online = False
                elif isinstance(message, Refused):
                    if message.code != "stale":
                        self._flash(t(message.says) if message.says else message.message)
                else:
                    self._online, self._updated_at = True, monotonic()
                    self._game_log.read(message, self.client.table, self._updated_at)
                    self._controls.sync()
                self._paint()
                if not self._page_is_open():
                    self._note_painted()
        except TableError as error:
            self.error = error
            self.exit()

    def _page_is_open(self) -> bool:
        # Not `self.screen`: a message can come while the app is closing, and has none.
        return len(self.screen_stack) > 1

    def _note_painted(self, _: object = None) -> None:
        """Tells the controls once the screen is drawn, which starts a snap's reaction time."""
        self.call_after_refresh(self._controls.painted, self.client.seq, self.client.pace.discard)

    def _paint(self) -> None:
        client, controls, now = self.client, self._controls, monotonic()
        age, (width, height) = now - self._updated_at, self.size
        log = list(self._game_log.lines)
        if client.board is None:
            middle = screen.lobby(client.table, str(self._link) if self._shared else None, width)
        else:
            felt = Felt(client, controls, self._game_log.touched(now), age)
            middle = felt.lines(width, height - screen.FRAME_LINES - LOG_LINES)
        if client.table.outcome:
            if self._shared:
                review = self._link.site / "r" / (client.table.review or "")
                log.append(LogLine(plain(t("terminal-review-link", link=str(review))), "dim"))
            log += screen.match_scores(client.table)
        log += self._warnings()
        if flash_text := self._game_log.flash_text(now):
            log.append(LogLine(flash_text, ALERT))
        named = card_keys_hint(client, controls)
        keys = screen.hints([*([named] if named else []), *controls.keys(), *self._results_keys()])
        if self._draft is not None:
            keys = screen.chat_line(self._draft, width)
        top = screen.title(client, age), screen.hints(self._page_keys())
        picture = screen.compose(top, middle, log, self._prompt(), keys, (width, height))
        if picture != self.picture:
            self.picture = picture
            self._surface.update(picture, layout=False)

    def _warnings(self) -> list[LogLine]:
        """What stays under the log until somebody deals with it."""
        table, texts = self.client.table, []
        if table.cannot_deal:
            texts.append(t(table.cannot_deal))
        if request := self._controls.seat_request():
            name = next(member.name for member in table.members if member.id == request.member)
            texts.append(t("terminal-seat-request", who=name, pin=request.pin))
        return [LogLine(plain(text), ALERT) for text in texts]

    def _prompt(self) -> LogLine:
        if self._asked_to_quit:
            return LogLine(t("terminal-really-leave"), ALERT)
        if not self._online:
            return LogLine(t("terminal-reconnecting"), ALERT)
        return LogLine(prompt(self.client, self._controls), HEADING)

    def _page_keys(self) -> list[Key]:
        def page(key: str, id: str, body: Callable[[], Text]) -> Key:
            def show() -> None:
                opened = pages.Page(t("common-label", text=t(id)), body(), from_end=key == "l")
                self.push_screen(opened, self._note_painted)

            return Key(key, id, show)

        table = self.client.table
        log = [*self._game_log.lines, *screen.match_scores(table)]
        return [
            page("?", "terminal-key-keys", pages.keys_page),
            page("r", "terminal-key-rules", partial(pages.rules_page, table.rules)),
            page("l", "terminal-key-log", partial(pages.log_page, log)),
            *[Key("/", "terminal-key-chat", partial(self._set_draft, ""))] * self._shared,
            Key("q", "terminal-key-quit", self._quit_if_sure),
        ]

    def _results_keys(self) -> list[Key]:
        if id := self.client.table.review:
            return [Key("k", "terminal-key-keep", lambda: self.run_worker(self._save(id)))]
        return []

    async def _save(self, id: str) -> None:
        path = Path(f"cabo-{''.join(filter(str.isalnum, id))[:12]}.json")
        try:
            text = json.dumps((await requests.finished_round(self._link.site, id)).record)
            await asyncio.to_thread(path.write_text, text + "\n")
        except TableError as error:
            self._flash(error.translated())
        except OSError as error:
            self._flash(t("terminal-not-saved", path=str(path), cause=error.strerror or ""))
        else:
            self.saved.append(path)
            self._game_log.lines.append(LogLine(t("terminal-saved", path=str(path)), "dim"))

    def _quit_if_sure(self) -> None:
        table = self.client.table
        if self._asked_to_quit or self.client.you.seat is None or table.sheet.winners:
            self.leaving = True
            self.exit()
        self._asked_to_quit = True

    def _edit_draft(self, draft: str, event: events.Key) -> None:
        if event.key == "enter":
            self.client.send(commands.Say, draft)
        if event.key in ("enter", "escape"):
            self._set_draft(None)
        elif event.key == "backspace":
            self._set_draft(draft[:-1])
        elif event.is_printable and event.character:
            self._set_draft(draft + event.character)

    def _set_draft(self, draft: str | None) -> None:
        self._draft = draft and draft[:MAX_CHAT]
        self._paint()

    def _flash(self, text: str) -> None:
        self._game_log.flash(text, monotonic())
