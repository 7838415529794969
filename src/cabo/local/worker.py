"""All that the page can ask of a worker. One worker runs the table, and another thinks."""

from collections.abc import Callable
from typing import Any, Final

import msgspec

from cabo.coach import jobs
from cabo.local import coaching
from cabo.local.sitting import Sitting, as_rows, packed, stored, unpacked
from cabo.protocol.http import NewTable, RuleSet, RulesQuery
from cabo.protocol.local import Opened, Step, Stored
from cabo.protocol.rejection import Rejection
from cabo.protocol.review import Analysis, Hint
from cabo.record.format import Record
from cabo.table import history, offer
from cabo.table.codes import new_code, new_token
from cabo.table.dealing import Dealer
from cabo.table.entries import UnreadableLog
from cabo.table.hints import dilemma_of
from cabo.table.opening import FIRST_SEQ, open_table
from cabo.table.refusal import Refusal
from cabo.words import msg

SECONDS_TO_SEARCH: Final = 1.4


class Worker:
    def __init__(self, dealer: Dealer | None = None) -> None:
        self._dealer = dealer or Dealer()
        self._coach = coaching.Coach()
        self._sitting: Sitting | None = None

    def call(self, name: str, arguments: str, file: Any = None) -> tuple[int, str]:
        """Runs a method on a JSON list, after a Uint8Array if any. Gives a status, and JSON."""
        method: Callable[..., object] = getattr(self, name)
        files = [] if file is None else [file.to_bytes()]
        try:
            return 200, _json(method(*files, *msgspec.json.decode(arguments)))
        except Refusal as refusal:
            rejection = refusal.as_rejection()
        except Rejection as error:
            rejection = error
        except jobs.BadRecord as error:
            rejection = Rejection(400, "bad_record", error.says)
        except UnreadableLog:
            rejection = Rejection(500, "unreadable", msg("local-unreadable"))
        except msgspec.DecodeError as error:
            rejection = Rejection(400, "bad_input", f"The request is malformed: {error}.")
        return rejection.status, _json(rejection.problem())

    def rules(self, query: Any) -> RuleSet:
        return offer.explain(msgspec.convert(query, RulesQuery).rules)

    def open(self, request: Any) -> Opened:
        token = new_token()
        first = open_table(msgspec.convert(request, NewTable), token, self._dealer)
        return Opened(new_code(), token, stored(FIRST_SEQ, first))

    def sit(self, code: str, log: Any, token: str, since: int | None, now: float) -> Step:
        self._sitting = Sitting(code, msgspec.convert(log, list[Stored]), self._dealer, now)
        return self._sitting.greet(token, since, now)

    def hear(self, id: str, command: str, now: float) -> Step:
        return self._seated().hear(id, command, now)

    def answer(self, number: int, action: str | None, now: float) -> Step:
        return self._seated().answer(number, action, now)

    def go_on(self, now: float) -> Step:
        return self._seated().go_on(now)

    def dilemma(self, token: str) -> str:
        return packed(dilemma_of(self._seated().steward, token))

    def match_opened_at(self, checkpoint: str) -> int | None:
        return history.match_opened_at(checkpoint.encode())

    def record(self, log: Any, mark: str) -> Record | None:
        return history.finished_record(as_rows(msgspec.convert(log, list[Stored])), mark)

    def replay(self, record: bytes, round: str | None) -> msgspec.Raw:
        return msgspec.Raw(jobs.replay_json(record, round))

    def to_link(self, record: bytes) -> str:
        return coaching.to_link(record)

    def from_link(self, text: str) -> str:
        return coaching.from_link(text).decode("utf-8-sig", "replace")

    def search(self, question: str) -> str:
        return packed(unpacked(question).answer(seconds=SECONDS_TO_SEARCH))

    def advise(self, dilemma: str) -> Hint:
        return jobs.advise(*unpacked(dilemma))

    def review(self, record: bytes, have: int) -> Analysis:
        return self._coach.progress(record, have)

    def _seated(self) -> Sitting:
        if self._sitting is None:
            raise Rejection(404, "no_table", msg("refused-no-table"))
        return self._sitting


def _json(answer: object) -> str:
    return msgspec.json.encode(answer).decode()
