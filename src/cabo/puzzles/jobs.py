"""Sets a puzzle, and judges an answer to it. Both run in worker processes."""

from itertools import islice
from statistics import fmean
from typing import Final, NamedTuple

import msgspec

from cabo.coach.decisions import Decision, OptionalMove, decisions_at, facing
from cabo.coach.evaluation import step_size
from cabo.coach.jobs import BadRecord, plan_review
from cabo.coach.lessons import compare
from cabo.coach.options import shares
from cabo.engine.actions import Action
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.settings import differences
from cabo.protocol.puzzles import OwnMistake, Puzzle, Solution
from cabo.protocol.review import Frame
from cabo.protocol.taps import aim
from cabo.puzzles.choices import choices, likeness
from cabo.puzzles.collection import Stored, read
from cabo.record.files import decode_record
from cabo.record.format import Record, round_record
from cabo.record.replay import steps
from cabo.words import msg

NAMES: Final = ("Otter", "Heron", "Lynx", "Badger")
DEALS: Final = 400
"""Imagined deals for a reason. With fewer, a clear lead would too often fail to show."""
AS_GOOD: Final = 0.02
"""A player's own mistake may have several remedies: any move within this of the coach's."""


class _Question(NamedTuple):
    record: Record
    position: Round
    decision: Decision
    """Its move is the tempting one."""
    best: Action | None
    optional: OptionalMove | None


def pose(source: Stored | OwnMistake) -> Puzzle:
    record, position, decision, _, optional = _question(source)
    view = decision.view
    known = Referee(position).knowers()
    frame = Frame(view.board, position.recall(view.seat), known, view.held, [], decision.events)
    aimed = None if optional else aim(view.offers, view.board, strict=False)
    return Puzzle(
        record.players,
        view.seat,
        view.rules,
        differences(view.rules),
        frame,
        optional,
        choices(decision, optional),
        aimed.given if aimed else [],
    )


def judge(source: Stored | OwnMistake, move: Action | None) -> Solution:
    record, _, tempted, best, optional = _question(source)
    if move not in choices(tempted, optional):
        raise BadRecord(
            "`move` must be one of the puzzle’s `choices`.", msg("puzzles-no-such-move")
        )
    deals = step_size(tempted, DEALS)
    solved = likeness(tempted.belief, move) == likeness(tempted.belief, best)
    repeated = likeness(tempted.belief, move) == likeness(tempted.belief, tempted.played)
    if isinstance(source, OwnMistake) and not (solved or repeated):
        ours, theirs = shares(tempted, [move, best], 2 * deals, seed=0)
        solved = fmean(theirs) - fmean(ours) < AS_GOOD
    if solved:
        best = move
    lesson = None
    if not (solved or move == tempted.played):
        tried = msgspec.structs.replace(tempted, played=move, missed=None if move else optional)
        lesson = compare(tried, best, record.players, deals)
    lesson = lesson or compare(tempted, best, record.players, deals)
    return Solution(solved, best, lesson, msgspec.to_builtins(record, str_keys=True))


def _question(source: Stored | OwnMistake) -> _Question:
    return _stored(source) if isinstance(source, Stored) else _own(source)


def _stored(puzzle: Stored) -> _Question:
    position = puzzle.position()
    best, tempting = read(puzzle.answer + puzzle.tempting)
    assert best.seat is not None
    view, events = position.view(best.seat), position.events(best.seat)
    names = [*NAMES[: puzzle.players]]
    record = Record(rules=position.rules, players=names, rounds=[round_record(position)])
    decision = facing(view, events, tempting, len(position.actions))
    return _Question(record, position, decision, best, None)


def _own(mistake: OwnMistake) -> _Question:
    round_json, points, _ = plan_review(msgspec.json.encode(mistake.record))
    record, wanted = decode_record(round_json), (mistake.action, mistake.seat, mistake.missed)
    named = [each for each in points if (each.action, each.seat, each.missed) == wanted]
    if not named:
        raise BadRecord("The seat made no such decision there.", msg("refused-no-such-position"))
    decision = next(decisions_at(record, 0, named))
    played, best = decision.played, mistake.best
    is_optional = played is None or played.do == "snap" or decision.optional_move == "call"
    optional = decision.optional_move if is_optional else None
    # A snap is asked about one card at a time, and apart from the move that might follow it.
    if optional and best:
        best = Action(best.do, best.seat, best.at[:1]) if best.do == optional else None
    if not any(_same_cards(best, each) for each in choices(decision, optional)):
        raise BadRecord("`best` is no move that the seat had.", msg("puzzles-no-such-move"))
    position = next(islice(steps(record, 0), mistake.action, None))
    return _Question(record, position, decision, best, optional)


def _same_cards(one: Action | None, other: Action | None) -> bool:
    if one and other:
        return (one.do, one.seat, sorted(one.at)) == (other.do, other.seat, sorted(other.at))
    return one is other
