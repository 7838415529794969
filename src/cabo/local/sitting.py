"""One person's table, with no clock, storage or workers of its own."""

import pickle
from base64 import b64decode, b64encode
from itertools import count
from typing import Any, Final

import msgspec

from cabo import protocol
from cabo.protocol.commands import ClientMessage, Command
from cabo.protocol.local import Asked, Step, Stored
from cabo.protocol.messages import Refused, ServerMessage
from cabo.table.bot_turns import LEAST_EFFORT, SEARCHING_LEVEL, Question
from cabo.table.dealing import Dealer
from cabo.table.entries import Checkpoint, Entry, encode_entry
from cabo.table.keys import token_hash
from cabo.table.seating import holder_of
from cabo.table.steward import Steward
from cabo.table.table import Table

_decode: Final = msgspec.json.Decoder(ClientMessage).decode


def stored(seq: int, entry: Entry) -> Stored:
    mark = entry.mark if isinstance(entry, Checkpoint) else None
    return Stored(seq, encode_entry(entry).decode(), mark)


def as_rows(log: list[Stored]) -> list[tuple[int, bytes]]:
    return [(each.seq, each.body.encode()) for each in log]


def packed(thing: object) -> str:
    """For the site's other worker, and nobody else."""
    return b64encode(pickle.dumps(thing)).decode()


def unpacked(text: str) -> Any:
    return pickle.loads(b64decode(text))


class Sitting:
    """It is the player's line too. Whatever it is told, it gives the `Step` that follows."""

    # Storing an entry and drawing it take a slow phone about this long.
    allowance = 0.15

    def __init__(self, code: str, log: list[Stored], dealer: Dealer, now: float) -> None:
        rows, last = as_rows(log), max((i for i, each in enumerate(log) if each.mark), default=0)
        self.steward = Steward(Table.load(code, rows[last:], now, dict(rows[:last])), dealer)
        self._step = Step()
        self._numbers = count()
        self._searches: dict[int, Question] = {}

    def send(self, message: ServerMessage) -> None:
        # Later entries change what a message refers to.
        self._step.messages.append(msgspec.json.encode(message).decode())

    def close(self, code: int) -> None:
        self._step.closed = code

    def greet(self, token: str, since: int | None, now: float) -> Step:
        table = self.steward.table
        if member := holder_of(table, token):
            self.steward.connect(self, member, since, now)
        else:
            if farewell := table.keys.retired.get(token_hash(token)):
                self.send(farewell)
            self.close(protocol.CLOSE_BAD_TOKEN)
        return self.go_on(now)

    def hear(self, id: str, text: str, now: float) -> Step:
        try:
            command = _decode(text)
        except msgspec.DecodeError as error:
            self.send(Refused(id, "bad_input", f"Bad message: {error}."))
        else:
            assert isinstance(command, Command)
            self.steward.submit(self, command, now)
        return self.go_on(now)

    def answer(self, number: int, action: str | None, now: float) -> Step:
        """With no `action` the search has failed, and a short one is made here."""
        if question := self._searches.pop(number, None):
            found = question.answer(effort=LEAST_EFFORT) if action is None else unpacked(action)
            self.steward.bots.answer(self.steward.table, question, found)
        return self.go_on(now)

    def go_on(self, now: float) -> Step:
        steward = self.steward
        while True:
            # A failure to store it changes nothing here, so it needn't be waited for.
            while entry := steward.propose(now):
                steward.committed(entry, now)
                self._step.entries.append(stored(steward.table.seq, entry))
            if not (questions := steward.bots.questions()):
                break
            for question in questions:
                self._ask(question)
        step, self._step = self._step, Step()
        step.wake_at = steward.wake_at
        step.has_experts = any(m.level == SEARCHING_LEVEL for m in steward.table.members.values())
        return step

    def _ask(self, question: Question) -> None:
        if question.level == SEARCHING_LEVEL and not question.snap_only:
            number = next(self._numbers)
            self._searches[number] = question
            self._step.searches.append(Asked(number, packed(question)))
        else:
            self.steward.bots.answer(self.steward.table, question, question.answer())
