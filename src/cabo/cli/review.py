"""`cabo review`."""

import json
import sys
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ThreadPoolExecutor
from functools import partial
from textwrap import fill
from typing import Annotated, Any

import typer
from msgspec.structs import replace

from cabo.cli.errors import fail, record_error_json, record_error_text
from cabo.coach.decisions import DecisionPoint, decision_points, decisions_at
from cabo.coach.evaluation import evaluate
from cabo.coach.onlooker import chances, key_frames
from cabo.coach.review import Rated, annotate, highlights, lessons
from cabo.cores import usable_cores, worker_pool
from cabo.engine import compiled
from cabo.engine.outcome import Outcome
from cabo.protocol.review import Annotation, Highlight, Remark
from cabo.record.files import read_record
from cabo.record.format import Record, RecordError
from cabo.record.narration import player_names, verdict_message
from cabo.record.replay import replay
from cabo.words import Message, english, msg, t

_BARS = "▁▂▃▄▅▆▇█"
_WIDTH = 80
# A worker takes as long to start as the compiled engine needs for some 40 actions.
_FEW_ACTIONS = 400 if compiled() else 20


def review(
    file: Annotated[str, typer.Argument(metavar="FILE", help="The record of a game.")],
    seat: Annotated[
        int | None, typer.Option(metavar="N", help="Review only this seat, counting from 0.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every decision as JSON.")] = False,
) -> None:
    """Weigh each decision of a game, from what its player had seen.

    Example: cabo review game.json --seat 0
    """
    try:
        record = read_record(file)
        rounds = replay(record)
    except RecordError as error:
        if as_json:
            print(record_error_json(error))
        fail(record_error_text(file, error))
    names = player_names(record)
    if seat is not None and not 0 <= seat < len(names):
        why = msg("cli-review-no-seat", seat=seat, last=len(names) - 1)
        if as_json:
            print(json.dumps({"error": english(why)}))
        fail(t(why))
    few = sum(len(each.actions) for each in record.rounds) <= _FEW_ACTIONS
    try:
        with ThreadPoolExecutor(1) if few else worker_pool(usable_cores()) as pool:
            if as_json:
                found = [_rate(pool, record, index, seat)[1] for index in range(len(rounds))]
                print(json.dumps(_listing(found, record.rules.call_when == "after")))
                return
            for index, played in enumerate(rounds):
                _print_round(pool, record, index, seat, played.outcome)
    except BrokenExecutor:
        fail(t("cli-review-worker-died"))
    print(fill(t("coach-assumptions"), _WIDTH))


def _print_round(
    pool: Executor, record: Record, index: int, seat: int | None, outcome: Outcome | None
) -> None:
    names = player_names(record)
    rated, annotations = _rate(pool, record, index, seat)
    by_frame = pool.submit(chances, _alone(record, index), 0)
    moments = highlights(record, index, rated, names)
    result = verdict_message(outcome, names) if outcome else None
    print(t("cli-review-round", n=index + 1, result=result or msg("cli-review-unfinished")))
    players = range(len(names)) if seat is None else [seat]
    for player in players:
        print("", names[player], sep="\n")
        for line in _report(annotations, player, moments[player], seat is not None):
            print(fill(line, _WIDTH, initial_indent="  ", subsequent_indent="    "))
    print()
    odds = [by_frame.result()[frame] for frame in key_frames(record, index)]
    for player in players:
        print(_chart(names[player], [row[player] for row in odds]))
    print()


def _rate(
    pool: Executor, record: Record, index: int, seat: int | None
) -> tuple[list[Rated], list[Annotation]]:
    points = decision_points(record, index, seat)
    with typer.progressbar(
        pool.map(partial(_rate_one, _alone(record, index)), points),
        length=len(points),
        label=t("review-round-number", n=index + 1),
        file=sys.stderr,
        hidden=not sys.stderr.isatty(),
    ) as progress:
        found = list(progress)
    return [rated for rated, _ in found], [annotation for _, annotation in found]


def _rate_one(record: Record, point: DecisionPoint) -> tuple[Rated, Annotation]:
    decision = next(decisions_at(record, 0, [point]))
    found = evaluate(decision)
    return Rated(point, found), annotate(decision, found, player_names(record))


def _alone(record: Record, index: int) -> Record:
    """The one round that a worker needs, so that a task's size doesn't grow with the match."""
    return replace(record, rounds=[record.rounds[index]])


def _listing(rounds: list[list[Annotation]], late_calls: bool) -> dict[str, list[dict[str, Any]]]:
    listing: dict[str, list[dict[str, Any]]] = {"decisions": [], "missed_snaps": []}
    if late_calls:
        listing["missed_calls"] = []
    for index, annotations in enumerate(rounds):
        for each in annotations:
            key = "missed_snaps" if each.missed_snap else "decisions"
            listing["missed_calls" if each.missed_call else key].append(
                {"round": index, **_entry(each)}
            )
    return listing


def _entry(annotation: Annotation) -> dict[str, Any]:
    best: dict[str, Any] | None = None
    if annotation.best:
        at = {"at": annotation.best.at} if annotation.best.at else {}
        best = {"seat": annotation.seat, "do": annotation.best.do, **at}
    return {
        "action": annotation.action,
        "seat": annotation.seat,
        "win_chance": annotation.win_chance,
        "best": best,
        "best_win_chance": annotation.best_win_chance,
        "verdict": annotation.verdict,
        **({"reason": annotation.reason} if annotation.reason else {}),
    }


def _chart(name: str, odds: list[float]) -> str:
    chart = "".join(_BARS[min(7, int(8 * chance))] for chance in odds)
    first, last = round(100 * odds[0]), round(100 * odds[-1])
    return t("cli-review-chart", name=name, first=first, chart=chart, last=last)


def _report(
    judgements: list[Annotation], seat: int, moments: list[Highlight], you: bool
) -> Iterator[str]:
    """Yields one player's lessons, then their other mistakes, and then their luck."""

    def note(label: Message, verdict: str, remark: Remark) -> str:
        said = remark.to if you else remark.about
        return t("cli-review-note", label=label, verdict=verdict, remark=said)

    chosen = lessons(judgements, seat)
    own = [n for n, each in enumerate(judgements) if each.seat == seat]
    if not own:
        yield t("cli-review-no-decision")
    for n in [*chosen, *(n for n in own if n not in chosen)]:
        each = judgements[n]
        if lesson := each.lesson:
            label = lesson.title if n in chosen else msg("cli-review-also")
            played, best = (round(100 * one.won) for one in (lesson.played, lesson.best))
            won = t("cli-review-won", played=played, best=best)
            yield f"{note(label, each.verdict, each.remark)} {won}"
    for moment in moments:
        if moment.verdict == "good":
            yield note(msg(f"review-cause-{moment.cause}"), moment.verdict, moment.remark)
