"""The connections at a table, and what each is sent."""

from typing import Protocol

from cabo import protocol
from cabo.engine.showing import visible
from cabo.engine.view import Board
from cabo.protocol.messages import Moment, ServerMessage, Update
from cabo.table import views
from cabo.table.table import Table

MAX_LINES_A_MEMBER = 4


class Line(Protocol):
    """One connection. Neither method may block or call back into the table."""

    allowance: float

    def send(self, message: ServerMessage) -> None: ...

    def close(self, code: int) -> None: ...


class Listener:
    __slots__ = ("allowance", "line", "member", "token_hash")

    def __init__(self, line: Line, member: int, token_hash: str | None) -> None:
        self.line = line
        self.member = member
        self.token_hash = token_hash
        # The line's allowance as it stood when the race opened.
        self.allowance = line.allowance


class Audience:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.listeners: dict[Line, Listener] = {}
        # Passes outnumber moves, and don't change the board.
        self._position = (0, 0, False)
        self._board: Board | None = None

    def members(self) -> frozenset[int]:
        return frozenset(listener.member for listener in self.listeners.values())

    def add(self, listener: Listener) -> None:
        own = [line for line, each in self.listeners.items() if each.member == listener.member]
        if len(own) >= MAX_LINES_A_MEMBER:
            self._dismiss(own[0], protocol.CLOSE_MOVED)
        self.listeners[listener.line] = listener

    def fix_allowances(self) -> float:
        """Fixes each line's allowance for a new race, and returns the largest among the players."""
        largest = 0.0
        for listener in self.listeners.values():
            listener.allowance = listener.line.allowance
            if listener.allowance > largest and listener.member in self._table.seat_of:
                largest = listener.allowance
        return largest

    def dismiss_strangers(self) -> None:
        """Closes the lines of those who have left, or moved to another device."""
        for line, listener in list(self.listeners.items()):
            member = self._table.members.get(listener.member)
            if member is None or member.left:
                self._dismiss(line, protocol.CLOSE_REMOVED)
            elif member.token_hash != listener.token_hash:
                self._dismiss(line, protocol.CLOSE_MOVED)

    def tell(
        self,
        moment: Moment,
        now: float,
        *,
        with_table: bool,
        only: int | None = None,
        by: int | None = None,
        ack: str | None = None,
    ) -> None:
        """Sends an update to every member, or `only` to one."""
        table, play = self._table, self._table.play
        position = (table.opened_at, play.actions, not play.unready) if play else (0, 0, False)
        if position != self._position:
            self._position = position
            self._board = views.sealed(views.board(table)) if play else None
        pace = views.pace(table, now)
        if only is None:
            pace = views.sealed(pace)
        view = views.sealed(views.table_view(table)) if with_table else None
        events = moment.events
        for listener in self.listeners.values():
            id = listener.member
            if only is None or id == only:
                listener.line.send(
                    Update(
                        moment.seq,
                        pace,
                        views.you(table, table.members[id], now),
                        self._board,
                        view,
                        visible(events, table.seat_of.get(id)) if events else events,
                        moment.notices,
                        ack if id == by else None,
                    )
                )

    def _dismiss(self, line: Line, code: int) -> None:
        del self.listeners[line]
        line.close(code)
