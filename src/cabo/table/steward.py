"""Runs one table without doing any I/O.

Its driver asks it to `propose` an entry, commits that to the log, and reports how that went.
Until the report the table is unchanged and nobody has been told anything.
"""

from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from typing import Final

from cabo.engine.cards import Card
from cabo.protocol import commands
from cabo.protocol.messages import Ack, Moment, Refused
from cabo.table import entries, views
from cabo.table.audience import Audience, Line, Listener
from cabo.table.bot_turns import BotTurns
from cabo.table.deadlines import Deadline, next_deadline
from cabo.table.dealing import Dealer
from cabo.table.decide import decide, decide_for_host
from cabo.table.decide_play import Later, PlayCommand, decide_play
from cabo.table.entries import Entry, Member
from cabo.table.race import MAX_ALLOWANCE
from cabo.table.refusal import Refusal, stale
from cabo.table.table import Table

RETRY_AFTER: Final = 1.0
MAX_QUEUED: Final = 512
COMMIT_MARGIN: Final = 0.05
NOT_SAVED: Final = "The server couldn’t save that, so nothing has changed. Please try again."


class Order:
    """A command from a socket."""

    def __init__(self, arrived: float, listener: Listener, command: commands.Command) -> None:
        self.arrived = arrived
        self.listener = listener
        self.command = command
        self.allowance = listener.allowance
        self.chosen_top: Card | None = None
        """The top discard when the order was parked."""

    def refuse(self, refusal: Refusal) -> None:
        self.listener.line.send(Refused(self.command.id, refusal.code, refusal.message))


@dataclass(slots=True, eq=False)
class Errand:
    """A change asked for without a socket. `done` gets the refusal, or None on success."""

    arrived: float
    decide: Callable[[Table], Entry | None]
    done: Callable[[Refusal | None], None]

    def refuse(self, refusal: Refusal) -> None:
        self.done(refusal)


class _Doubt(Exception):
    """The command changes nothing here, but the table may have moved on elsewhere."""


class Steward:
    def __init__(self, table: Table, dealer: Dealer, tempo: float = 1.0) -> None:
        self.table = table
        self.audience = Audience(table)
        self.bots = BotTurns(tempo)
        self.wake_at: float | None = None
        """When to `propose` again, as of the last time that there was nothing to propose."""
        self.current_at = inf
        """When the table was last known to hold the whole log. With no other nodes, always."""
        self._dealer = dealer
        self._elsewhere: frozenset[int] = frozenset()
        self._queue: list[Order | Errand] = []
        self._parked: dict[int, Order] = {}
        self._proposer: Order | Errand | None = None
        self._retry_at = 0.0
        self._paced: int | None = None
        self._next: Deadline | None = None
        self._next_is_known = False

    @property
    def idle(self) -> bool:
        return not self.audience.listeners and not self._queue

    @property
    def in_doubt(self) -> bool:
        """Whether `propose` stopped at a command that it won't turn down without newer news."""
        return bool(self._queue)

    def connect(self, line: Line, member: Member, since: int | None, now: float) -> None:
        self._attend(self.audience.members() | {member.id}, now)
        self.audience.add(Listener(line, member.id, member.token_hash))
        self._pace_race()
        self._next_is_known = False
        line.send(views.welcome(self.table, member, since, now))
        if member.stand_in:
            self.request(Errand(now, lambda table: _hand_back(table, member.id), lambda _: None))

    def disconnect(self, line: Line, now: float) -> None:
        listener = self.audience.listeners.pop(line, None)
        if listener:
            self._attend(self.audience.members(), now)

    def attend_elsewhere(self, members: frozenset[int], now: float) -> None:
        """Notes who is connected to this table through other nodes."""
        self._elsewhere = members
        self._attend(self.audience.members(), now)

    def resume(self, now: float) -> None:
        """After an outage the clocks start afresh, and commands held up elsewhere get to land."""
        self._retry_at = now + RETRY_AFTER
        self.table.woke = now
        self._next_is_known = False
        self.table.restart_clock(now)
        if self.table.play:
            self.audience.tell(Moment(self.table.seq), now, with_table=False)

    def submit(self, line: Line, command: commands.Command, now: float) -> None:
        listener = self.audience.listeners.get(line)
        if listener:
            self.request(Order(now, listener, command))

    def request(self, job: Order | Errand) -> None:
        if len(self._queue) < MAX_QUEUED:
            self._queue.append(job)
        else:
            job.refuse(Refusal("not_saved", NOT_SAVED))

    def propose(self, now: float) -> Entry | None:
        """The next entry to commit. Commands that need none are answered on the way."""
        self._proposer = None
        if self._parked:
            self._unpark()
        while True:
            deadline = self._deadline(now)
            # A command that came before a deadline is heard before it, however late we are.
            heard_until = self._queue[0].arrived if self._queue else now
            if deadline and deadline[0] <= heard_until:
                return deadline[1]()
            if not self._queue:
                self.wake_at = deadline[0] if deadline else None
                return None
            job = self._queue.pop(0)
            try:
                entry = self._hear(job) if isinstance(job, Order) else self._run(job)
            except (Refusal, _Doubt) as refusal:
                if isinstance(refusal, _Doubt) or job.arrived > self.current_at:
                    self._queue.insert(0, job)
                    return None
                job.refuse(refusal)
                continue
            if entry:
                self._proposer = job
                return entry

    def committed(self, entry: Entry, now: float) -> None:
        proposer, self._proposer = self._proposer, None
        self.absorb(entry, now)
        if isinstance(proposer, Errand):
            proposer.done(None)

    def outrun(self) -> None:
        """Another node's entry got there first. Once it is absorbed, ours is decided afresh."""
        if proposer := self._withdraw():
            self._queue.insert(0, proposer)

    def failed(self, now: float) -> None:
        self._retry_at = now + RETRY_AFTER
        if proposer := self._withdraw():
            proposer.refuse(Refusal("not_saved", NOT_SAVED))
            self.table.restart_clock(now)
            self._next_is_known = False

    def absorb(self, entry: Entry, now: float) -> None:
        """Applies the log's next entry, and tells those who should know."""
        table = self.table
        play = table.play
        wait = play.wait if play else None
        moment = table.apply(entry, now)
        self._pace_race()
        if play and wait and isinstance(entry, entries.PlayEntry):
            with_table = wait != play.wait and (wait[0] == "ready" or play.wait[0] == "over")
            only = None
            # Who has passed or claimed is nobody else's business until it changes something.
            if wait == play.wait and isinstance(entry, (entries.Passed, entries.Claimed)):
                if not moment.notices and not table.options.relaxed:
                    only = play.seats[entry.seat].id
        else:
            with_table, only = not isinstance(entry, (entries.Said, entries.Voted)), None
            self.audience.dismiss_strangers()
            table.attend(self._gather(self.audience.members()), now)
        # Most entries are passes, and one that isn't the last puts no deadline forward or back.
        self._next_is_known &= only is not None and play is not None and not play.racing()
        self.audience.tell(moment, now, with_table=with_table, only=only, by=entry.by, ack=entry.id)
        self.bots.refresh(table, now)

    def _deadline(self, now: float) -> Deadline | None:
        if not self.audience.listeners:
            return None
        if not self._next_is_known:
            self._next, self._next_is_known = next_deadline(self.table, self._dealer), True
        deadline = self._next
        bot = self.bots.next_deadline(self.table, now) if self.table.has_bots else None
        if bot and (deadline is None or bot[0] <= deadline[0]):
            deadline = bot
        return deadline and (max(deadline[0], self._retry_at), deadline[1])

    def _run(self, errand: Errand) -> Entry | None:
        entry = errand.decide(self.table)
        if entry is None:
            errand.done(None)
        return entry

    def _hear(self, order: Order) -> Entry | None:
        table, command = self.table, order.command
        member = table.members.get(order.listener.member)
        if member is None or member.token_hash != order.listener.token_hash:
            return None
        result: Entry | Later | None
        if command.id in member.done:
            result = None
        elif isinstance(command, PlayCommand):
            result = decide_play(table, member, command, order.arrived, order.allowance)
            if isinstance(command, commands.Move) and command.do == "take":
                _keep_to_chosen_card(order, table)
        elif isinstance(command, commands.HostCommand):
            result = decide_for_host(table, member, command, self._dealer)
        else:
            result = decide(table, member, command)
        if result is None:
            if order.arrived > self.current_at:
                raise _Doubt
            order.listener.line.send(Ack(command.id))
            return None
        if self._parked and isinstance(command, (commands.Move, commands.Snap)):
            replaced = self._parked.pop(member.id, None)
            if replaced and replaced.command.id != command.id:
                replaced.refuse(stale())
        if isinstance(result, Later):
            self._parked[member.id] = order
            return result.passed
        result.by, result.id = member.id, command.id
        return result

    def _unpark(self) -> None:
        """Parked moves are heard again, first, once the wait is over or their prompt has gone."""
        play = self.table.play
        for member, order in list(self._parked.items()):
            assert isinstance(order.command, commands.Move)
            if play and order.command.prompt == play.prompt and not self.table.paused:
                if play.holds_up(self.table.seat_of.get(member)):
                    continue
            self._queue.insert(0, self._parked.pop(member))

    def _withdraw(self) -> Order | Errand | None:
        proposer, self._proposer = self._proposer, None
        if isinstance(proposer, Order) and self._parked.get(proposer.listener.member) is proposer:
            del self._parked[proposer.listener.member]
        return proposer

    def _pace_race(self) -> None:
        race = self.table.play.race if self.table.play else None
        if race and (race.id != self._paced or not race.allowance):
            self._paced = race.id
            race.allowance = self.audience.fix_allowances()
            if not self._elsewhere.isdisjoint(self.table.seat_of):
                race.allowance = MAX_ALLOWANCE + COMMIT_MARGIN

    def _gather(self, here: frozenset[int]) -> frozenset[int]:
        """Everyone present. The node with the lowest of them leads the bots."""
        # A member on two nodes has most likely left one that died, so a tie is a lead.
        self.bots.leading = min(here, default=inf) <= min(self._elsewhere, default=inf)
        return here | self._elsewhere

    def _attend(self, here: frozenset[int], now: float) -> None:
        present = self._gather(here)
        if present != self.table.present:
            self.table.attend(present, now)
            self._next_is_known = False
            self.audience.tell(Moment(self.table.seq), now, with_table=True)
            self.bots.refresh(self.table, now)


def _keep_to_chosen_card(take: Order, table: Table) -> None:
    """While a take waits, a black king may be snapped onto the red one that was wanted."""
    assert table.play
    top = table.play.state.pile[-1]
    take.chosen_top = take.chosen_top or top
    if take.chosen_top.points != top.points:
        raise Refusal("not_now", "The top discard has changed, so choose again.")


def _hand_back(table: Table, id: int) -> Entry | None:
    member = table.members.get(id)
    return entries.StoodIn(id, False) if member and member.stand_in and not member.left else None
