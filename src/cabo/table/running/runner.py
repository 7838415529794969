"""Runs one table without doing any I/O.

The caller gets an entry from `propose`, stores it, and calls `committed`, `conflicted` or `failed`.
Until then the table is unchanged and nobody has been told anything.
"""

from collections.abc import Collection
from functools import partial
from math import inf
from typing import Final

from cabo.engine.rulebook import rulebook
from cabo.protocol import commands
from cabo.protocol.messages import Ack, Moment
from cabo.protocol.refusal import Refusal, not_saved
from cabo.table import views
from cabo.table.dealing import Dealer
from cabo.table.decide import decide, decide_for_host, end_stand_in, wake_for_program
from cabo.table.log import entries
from cabo.table.log.entries import Entry, Member
from cabo.table.play.bot_turns import BotTurns
from cabo.table.play.deadlines import Deadline, next_deadline, waited_for
from cabo.table.play.live_round import LiveRound
from cabo.table.play.moves import Deferred, PlayCommand, decide_play
from cabo.table.running.broadcaster import Broadcaster, Connection, Subscription
from cabo.table.running.grace import Grace
from cabo.table.running.inbox import Change, Inbox, Job, SocketCommand
from cabo.table.running.presence import Presence
from cabo.table.table import Table
from cabo.words import msg

RETRY_AFTER: Final = 1.0


class _MayBeBehind(Exception):
    """The command changes nothing here, but another node may have added entries."""


class TableRunner:
    def __init__(self, table: Table, dealer: Dealer, tempo: float = 1.0, grace: float = 0) -> None:
        self.table = table
        self.broadcaster = Broadcaster(table)
        self.presence = Presence(table, self.broadcaster)
        self.inbox = Inbox()
        self.bots = BotTurns(tempo, self.presence.leads_bots)
        self.wake_at: float | None = None
        """When to `propose` again, as of the last time that there was nothing to propose."""
        self.current_at = inf
        """When the table was last known to hold the whole log. With no other nodes, always."""
        self._dealer = dealer
        self.grace = Grace(table, grace)
        self._proposer: Job | None = None
        self._retry_at = 0.0
        self._deadline: Deadline | None = None
        self._changed = True
        """Whether the table has changed since its `_deadline` was worked out."""

    @property
    def deserted(self) -> bool:
        return not self.broadcaster.subscriptions and not self.inbox.queue

    @property
    def needs_latest(self) -> bool:
        """Whether `propose` needs the latest entries before it can turn a command down."""
        return bool(self.inbox.queue)

    def connect(
        self, connection: Connection, member: Member, since: int | None, now: float
    ) -> None:
        self._set_present(self.presence.everyone() | {member.id}, now)
        self.broadcaster.add(
            Subscription(connection, member.id, member.token_hash, connection.allowance)
        )
        self.presence.fix_allowances()
        connection.send(views.welcome(self.table, member, since, now))
        if member.role == "program":
            self.inbox.add(Change(now, wake_for_program))
        if member.stand_in:
            self.inbox.add(Change(now, partial(end_stand_in, member.id)))

    def disconnect(self, connection: Connection, now: float) -> None:
        if self.broadcaster.subscriptions.pop(connection, None):
            self._set_present(self.presence.everyone(), now)

    def set_present_elsewhere(self, members: frozenset[int], now: float) -> None:
        self.presence.elsewhere = members
        self._set_present(self.presence.everyone(), now)

    def resume(self, now: float) -> None:
        """Restarts the clocks after an outage, and leaves time for delayed commands to arrive."""
        self._retry_at = now + RETRY_AFTER
        self._changed = True
        self.table.woke = now
        self.table.restart_clock(now)
        if self.table.live:
            self.broadcaster.tell(Moment(self.table.seq), now, with_table=False)

    def answered_ping(self, connection: Connection, now: float) -> None:
        if subscription := self.broadcaster.subscriptions.get(connection):
            self.grace.heard_at[subscription.member] = now
            self._changed = True

    def submit(self, connection: Connection, command: commands.Command, now: float) -> None:
        if subscription := self.broadcaster.subscriptions.get(connection):
            self.inbox.add(SocketCommand(now, subscription, command, subscription.allowance))

    def propose(self, now: float) -> Entry | None:
        """The next entry to commit. Commands that need none are answered on the way."""
        self._proposer = None
        if self.inbox.parked:
            self.inbox.release(self.table)
        if self._changed:
            self._deadline, self._changed = self._next_deadline(), False
        queue, deadline = self.inbox.queue, self._deadline
        while True:
            # A command that came before a deadline is heard before it, however late we are.
            if deadline and deadline[0] <= (queue[0].arrived if queue else now):
                return deadline[1]()
            if not queue:
                self.wake_at = deadline[0] if deadline else None
                return None
            job = queue.pop(0)
            try:
                entry = (
                    self._decide_command(job)
                    if isinstance(job, SocketCommand)
                    else self._decide_change(job)
                )
                if entry:
                    self.table.check_quota(entry)
            except (Refusal, _MayBeBehind) as refusal:
                if isinstance(refusal, _MayBeBehind) or job.arrived > self.current_at:
                    self.inbox.put_back(job)
                    return None
                job.refuse(refusal)
                continue
            if entry:
                self._proposer = job
                return entry

    def committed(self, entry: Entry, now: float) -> None:
        proposer, self._proposer = self._proposer, None
        self.apply(entry, now)
        if isinstance(proposer, Change):
            proposer.done(None)

    def conflicted(self) -> None:
        """Queues the proposal again, since another node committed an entry first."""
        if proposer := self._withdraw():
            self.inbox.put_back(proposer)

    def failed(self, now: float) -> None:
        self._retry_at = now + RETRY_AFTER
        self._changed = True
        if proposer := self._withdraw():
            proposer.refuse(not_saved())
            self.table.restart_clock(now)

    def apply(self, entry: Entry, now: float) -> None:
        """Applies the log's next entry, and tells those who should know."""
        table, live = self.table, self.table.live
        wait = live.wait if live else None
        deciding = live.deciding_on_call() if live else None
        deciders = live.deciders(entry) if live else set()
        waiting = waited_for(table, live) if live and deciders else []
        moment = table.apply(entry, now)
        self.presence.fix_allowances()
        told: Collection[int | None] = [None]
        if live and wait and isinstance(entry, entries.RoundEntry):
            with_table = wait != live.wait and (wait[0] == "ready" or live.wait[0] == "over")
            # Who has passed or claimed is nobody else's business until it changes something.
            if deciders and not moment.events:
                if wait == live.wait and waiting == waited_for(table, live):
                    told = deciders
            elif isinstance(entry, entries.Intended):
                if deciding == live.deciding_on_call():
                    told = [live.seats[entry.seat].id]
                elif wait[0] == "move":
                    table.restart_clock(now)
        else:
            with_table = not isinstance(entry, entries.Said | entries.Voted)
            self.broadcaster.dismiss_departed()
            table.set_present(self.presence.everyone(), now)
        for only in told:
            self.broadcaster.tell(
                moment, now, with_table=with_table, only=only, by=entry.by, ack=entry.id
            )
        if not (live and live.wait == wait and _only_passed(table, live, entry)):
            self._changed = True
            self.bots.refresh(table, now)

    def _next_deadline(self) -> Deadline | None:
        if not self.broadcaster.subscriptions:
            return None
        soonest, bots = next_deadline(self.table, self._dealer), self.bots.next_deadline(self.table)
        if bots and (soonest is None or bots[0] <= soonest[0]):
            soonest = bots
        return soonest and (max(self.grace.postpone(soonest[0]), self._retry_at), soonest[1])

    def _decide_change(self, change: Change) -> Entry | None:
        entry = change.decide(self.table)
        if entry is None:
            change.done(None)
        return entry

    def _decide_command(self, job: SocketCommand) -> Entry | None:
        table, command = self.table, job.command
        member = table.members.get(job.subscription.member)
        if member is None or not member.is_held_by(job.subscription.token_hash):
            return None
        if isinstance(command, (commands.Start, commands.Again)):
            self._changed = True
            table.stop_expecting(job.arrived)
        result: Entry | Deferred | None
        if command.id in member.done:
            result = None
        elif isinstance(command, PlayCommand):
            result = decide_play(table, member, command, job.arrived, job.allowance)
            if isinstance(command, commands.Move) and command.do == "take":
                _check_top_unchanged(job, command.top, table)
            elif isinstance(command, commands.Withdraw):
                self.inbox.supersede(job)
        elif isinstance(command, commands.HostCommand):
            result = decide_for_host(table, member, command, self._dealer)
        else:
            result = decide(table, member, command)
        if result is None:
            if job.arrived > self.current_at:
                raise _MayBeBehind
            job.subscription.connection.send(Ack(command.id))
            return None
        if self.inbox.parked and isinstance(result, Deferred | entries.Acted | entries.Claimed):
            self.inbox.supersede(job)
        if isinstance(result, Deferred):
            self.inbox.parked[member.id] = job
            if result.passed:
                # Their own pass, and not the clock's. The command's id is kept for the move.
                result.passed.by = member.id
            return result.passed
        result.by, result.id = member.id, command.id
        return result

    def _withdraw(self) -> Job | None:
        proposer, self._proposer = self._proposer, None
        if proposer:
            self.inbox.unpark(proposer)
        return proposer

    def _set_present(self, present: frozenset[int], now: float) -> None:
        self._changed = True
        if present != self.table.present:
            self.grace.before_change(present, now)
            self.table.set_present(present, now)
            self.broadcaster.tell(Moment(self.table.seq), now, with_table=True)
            self.bots.refresh(self.table, now)


def _only_passed(table: Table, live: LiveRound, entry: Entry) -> bool:
    """Whether it is a person's pass that no deadline waits for, as two entries in five are."""
    if not isinstance(entry, entries.Passed) or table.options.relaxed:
        return False
    return not (live.racing() or live.seats[entry.seat].automated)


def _check_top_unchanged(take: SocketCommand, shown: str | None, table: Table) -> None:
    """Refuses a waiting take if a snap has put a card of another value on top."""
    assert table.live
    referee = table.live.referee
    assert referee.top
    take.top = take.top or shown or referee.top
    points = rulebook(table.rules).points
    if points.get(take.top) != points[referee.top]:
        raise Refusal("not_now", msg("refused-top-changed"))
