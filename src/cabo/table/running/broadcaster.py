"""The connections at a table, and what each is sent."""

from dataclasses import dataclass
from typing import Final, Protocol

from cabo import protocol
from cabo.engine.visibility import visible
from cabo.protocol.messages import Farewell, Moment, ServerMessage, Update
from cabo.table import views
from cabo.table.play.race import notices_for
from cabo.table.table import Table

MAX_CONNECTIONS_A_MEMBER: Final = 4


class Connection(Protocol):
    """Where one client's messages go. Neither method may block or call back into the table."""

    allowance: float

    def send(self, message: ServerMessage) -> None: ...

    def close(self, code: int) -> None: ...


@dataclass(slots=True, eq=False)
class Subscription:
    """A connection, and the member that it speaks for."""

    connection: Connection
    member: int
    token_hash: str | None
    allowance: float
    """The connection's allowance as it stood when the race opened."""


class Broadcaster:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.subscriptions: dict[Connection, Subscription] = {}

    def members(self) -> frozenset[int]:
        return frozenset(subscription.member for subscription in self.subscriptions.values())

    def add(self, subscription: Subscription) -> None:
        own = [
            connection
            for connection, each in self.subscriptions.items()
            if each.member == subscription.member
        ]
        if len(own) >= MAX_CONNECTIONS_A_MEMBER:
            self._dismiss(own[0], Farewell("tabs"))
        self.subscriptions[subscription.connection] = subscription

    def dismiss_departed(self) -> None:
        """Closes the connections of those who have left, or moved to another device."""
        for connection, subscription in list(self.subscriptions.items()):
            member = self._table.members.get(subscription.member)
            if member is None or not member.is_held_by(subscription.token_hash):
                retired = self._table.access.retired.get(subscription.token_hash or "")
                self._dismiss(connection, retired or Farewell("removed"))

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
        table = self._table
        if only is not None and only not in table.present:
            return
        pace, board = views.pace(table, now), views.board(table)
        view = views.table_view(table) if with_table else None
        seq, forget = moment.seq, moment.forget
        for subscription in self.subscriptions.values():
            id = subscription.member
            if only is None or id == only:
                you = views.you(table, table.members[id], board, now)
                events = moment.events and visible(moment.events, you.seat)
                notices = moment.notices and notices_for(id, moment.notices)
                own_ack = ack if id == by else None
                update = Update(seq, pace, you, board, view, events, notices, own_ack, forget)
                subscription.connection.send(update)

    def _dismiss(self, connection: Connection, farewell: Farewell) -> None:
        del self.subscriptions[connection]
        connection.send(farewell)
        gone = farewell.why in ("left", "removed")
        connection.close(protocol.CLOSE_REMOVED if gone else protocol.CLOSE_MOVED)
