"""What waits to be decided at a table: commands in order of arrival, and parked moves."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from cabo.protocol import commands
from cabo.protocol.refusal import Refusal, not_saved, stale
from cabo.table.log.entries import Entry
from cabo.table.running.broadcaster import Subscription
from cabo.table.table import Table

MAX_QUEUED: Final = 512


@dataclass(slots=True, eq=False)
class SocketCommand:
    arrived: float
    subscription: Subscription
    command: commands.Command
    allowance: float
    top: str | None = None
    """For a take, the top discard when it was chosen."""

    def refuse(self, refusal: Refusal) -> None:
        self.subscription.connection.send(refusal.refused(self.command.id))


@dataclass(slots=True, eq=False)
class Change:
    """A change that a route asks for, such as a join. `done` gets the refusal, or None."""

    arrived: float
    decide: Callable[[Table], Entry | None]
    done: Callable[[Refusal | None], None] = lambda _: None

    def refuse(self, refusal: Refusal) -> None:
        self.done(refusal)


Job = SocketCommand | Change


class Inbox:
    def __init__(self) -> None:
        self.queue: list[Job] = []
        self.parked: dict[int, SocketCommand] = {}
        """Each member's move that was chosen during a hold or a look, and waits for its end."""

    def add(self, job: Job) -> None:
        if len(self.queue) < MAX_QUEUED:
            self.queue.append(job)
        else:
            job.refuse(not_saved())

    def put_back(self, job: Job) -> None:
        self.queue.insert(0, job)

    def supersede(self, newer: SocketCommand) -> None:
        """Drops a member's parked move in favour of their new move, snap or withdrawal."""
        older = self.parked.pop(newer.subscription.member, None)
        if older and older.command.id != newer.command.id:
            older.refuse(stale())

    def unpark(self, job: Job) -> None:
        if isinstance(job, SocketCommand) and self.parked.get(job.subscription.member) is job:
            del self.parked[job.subscription.member]

    def release(self, table: Table) -> None:
        """Moves parked moves to the front of the queue, once their wait or their prompt is over."""
        live = table.live
        for member, job in list(self.parked.items()):
            assert isinstance(job.command, commands.Move)
            if live and job.command.prompt == live.prompt and not table.paused:
                if live.holds_up(table.seat_of.get(member)):
                    continue
            self.put_back(self.parked.pop(member))
