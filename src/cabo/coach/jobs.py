"""The tasks that replays, reviews and examples are made of. They run in worker processes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from hashlib import blake2b
from itertools import islice
from typing import Final, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from cabo.coach.decisions import DecisionPoint, decision_points, decisions_at
from cabo.coach.evaluation import Evaluation, Samples, advance
from cabo.coach.frames import continuation, frames
from cabo.coach.onlooker import chances_at, key_frames
from cabo.coach.review import Rated, annotate, highlights
from cabo.engine.referee import Referee
from cabo.protocol.refusal import Refusal
from cabo.protocol.review import Annotation, Continuations, Example, Highlight, Replay, Wording
from cabo.record.files import decode_record
from cabo.record.format import FORMAT, Record, RecordError
from cabo.record.narration import player_names
from cabo.record.replay import replay, steps
from cabo.words import Message, english, msg

Remarked = TypeVar("Remarked", Annotation, Highlight)

MAX_ACTIONS: Final = 2000
MAX_NAME: Final = 100
"""A file's names can be any length, and a review repeats them in every remark."""


class BadRecord(Exception):
    """A record can't be used. `detail` is for its author, and `says` for whoever opened it."""

    def __init__(self, detail: str, says: Message) -> None:
        super().__init__(detail, says)
        self.detail = detail
        self.says = says


class Plan(NamedTuple):
    round_json: bytes
    """The record's last round, as a record of its own."""
    points: dict[DecisionPoint, bytes]
    """Its decisions, each with a key that is the same however the round goes on."""
    seat: int | None


def replay_json(body: bytes, asked: str | None) -> bytes:
    """A `Replay` of the round `asked`, or of the last."""
    record = _decoded(body)
    if asked is not None and asked not in map(str, range(len(record.rounds))):
        raise BadRecord(f"The record has no round {asked[:20]!r}.", msg("review-no-round"))
    index = len(record.rounds) - 1 if asked is None else int(asked)
    alone = _one_round(record, index)
    with _playable():
        found = frames(steps(record, index))
    return msgspec.json.encode(
        Replay(
            player_names(record),
            record.rules,
            index,
            len(record.rounds),
            found,
            replay(alone)[0].outcome,
            msgspec.to_builtins(alone, str_keys=True),
        )
    )


def plan_review(body: bytes, seat: int | None = None) -> Plan:
    record = _one_round(_decoded(body), -1)
    record.players = [name[:MAX_NAME] for name in player_names(record)]
    if seat is not None and seat >= len(record.players):
        why = msg("cli-review-no-seat", seat=seat, last=len(record.players) - 1)
        raise Refusal("bad_input", english(why))
    with _playable():
        points = decision_points(record, 0, seat)
    encode, told = msgspec.json.encode, 0
    hashes: list[bytes] = []
    so_far = blake2b(encode((record.rules, record.players)))
    for position in steps(record, 0):
        referee = Referee(position)
        so_far.update(encode((referee.log[told:], None if hashes else referee.deal)))
        told = len(referee.log)
        hashes.append(so_far.digest())
    keys = {point: hashes[point.action] + encode(point) for point in points}
    return Plan(encode(record), keys, seat)


def review_step(
    round_json: bytes, point: DecisionPoint, so_far: Samples | None
) -> Samples | tuple[Evaluation, Annotation]:
    record = _planned(round_json)
    decision = next(decisions_at(record, 0, [point]))
    found = advance(decision, so_far)
    if isinstance(found, Samples):
        return found
    return found, _with_english(annotate(decision, found, record.players))


def review_key_frames(round_json: bytes) -> list[int]:
    return key_frames(_planned(round_json), 0)


def review_chances(round_json: bytes, frame: int) -> list[float]:
    return chances_at(next(islice(steps(_planned(round_json), 0), frame, None)))


def review_highlights(round_json: bytes, rated: list[Rated]) -> list[list[Highlight]]:
    record = _planned(round_json)
    seats = highlights(record, 0, rated, record.players)
    return [[_with_english(each) for each in own] for own in seats]


def example_json(body: bytes, example: Example) -> bytes:
    """The `Continuations` of an example from the record's last round."""
    record = _one_round(_decoded(body), -1)
    with _playable():
        position = next(islice(steps(record, 0), example.action, None), None)
    moves = list(filter(None, example.moves))
    if (
        position is None
        or example.seat >= position.players
        or not position.legal_actions(example.seat)
        or any(move.seat != example.seat or position.refusal(move) for move in moves)
    ):
        raise Refusal("bad_input", "The example’s moves don’t fit the record.")
    point = DecisionPoint(example.action, example.seat, None, None, example.forgoing)
    decision = next(decisions_at(record, 0, [point]))
    both = [continuation(decision, example, move) for move in example.moves]
    return msgspec.json.encode(Continuations(*both))


# A worker gets many steps of the same few rounds.
_planned = lru_cache(maxsize=8)(decode_record)


def _decoded(body: bytes) -> Record:
    try:
        return decode_record(body)
    except RecordError as error:
        # The file may not even be JSON, as when a download was cut short.
        claimed = re.search(rb'"format"\s*:\s*"(cabo/\d+)"', body)
        if claimed is None:
            raise BadRecord(str(error), msg("review-not-a-record")) from None
        known = claimed[1].decode() == FORMAT
        raise BadRecord(str(error), msg("review-damaged" if known else "review-newer")) from None


def _one_round(record: Record, index: int) -> Record:
    if not record.rounds:
        raise BadRecord("The record has no round in it.", msg("review-no-round"))
    if len(record.rounds[index].actions) > MAX_ACTIONS:
        raise BadRecord(
            f"The round has over {MAX_ACTIONS:,} actions: use `cabo review` for it.",
            msg("review-too-long", most=MAX_ACTIONS),
        )
    return replace(record, rounds=[record.rounds[index]])


@contextmanager
def _playable() -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        if error.action is None:
            raise BadRecord(str(error), msg("review-damaged")) from None
        detail = f"Action {error.action} can’t be played. {error}"
        raise BadRecord(detail, msg("review-illegal-move", n=error.action + 1)) from None


def _with_english(remarked: Remarked) -> Remarked:
    """Adds `words`, for programs that have no catalogue to render `remark` with."""
    remark = remarked.remark
    to_rivals = {seat: english(each) for seat, each in remark.to_rivals.items()}
    return replace(remarked, words=Wording(english(remark.about), english(remark.to), to_rivals))
