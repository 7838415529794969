"""The tasks that replays, reviews and hints are made of. They run in worker processes."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from typing import Final, TypeVar

import msgspec
from msgspec.structs import replace

from cabo.coach.commentary import Commentary
from cabo.coach.decisions import DecisionPoint, decision_points, decisions_at
from cabo.coach.evaluation import Evaluation, Samples, advance, hint, win_chance
from cabo.coach.frames import frames
from cabo.coach.onlooker import chances_at, key_frames
from cabo.coach.review import Rated, annotate, highlights
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.review import Annotation, Highlight, Hint, Replay, Wording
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


def replay_json(body: bytes, asked: str | None) -> bytes:
    """A `Replay` of the round `asked`, or of the last."""
    record = _decoded(body)
    if asked is not None and asked not in map(str, range(len(record.rounds))):
        raise BadRecord(f"The record has no round {asked[:20]!r}.", msg("review-no-round"))
    index = len(record.rounds) - 1 if asked is None else int(asked)
    alone = _one_round(record, index)
    with _playable():
        found = frames(record, index)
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


def plan_review(body: bytes) -> tuple[bytes, list[DecisionPoint]]:
    """The record's last round as a record of its own, and the decisions in it."""
    record = _one_round(_decoded(body), -1)
    record.players = [name[:MAX_NAME] for name in player_names(record)]
    with _playable():
        return msgspec.json.encode(record), decision_points(record, 0)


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


def advise(view: View, events: list[Event], names: list[str]) -> Hint:
    decision = hint(view, events)
    chance = win_chance(decision)
    advice = Commentary(decision, names, view.seat).advice(chance)
    return Hint(decision.played, chance, english(advice), advice)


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
