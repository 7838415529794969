"""`cabo review`."""

import json
import sys
from collections.abc import Iterator
from textwrap import fill
from typing import Annotated, Any

import typer

from cabo.cli.errors import fail
from cabo.coach.decisions import decisions
from cabo.coach.odds import weigh
from cabo.coach.review import Cause, Judgement, Review
from cabo.coach.review import review as reviewed
from cabo.coach.words import ASSUMPTIONS, percent
from cabo.engine.outcome import Outcome
from cabo.record.files import read_record
from cabo.record.format import Record, RecordError
from cabo.record.replay import replay
from cabo.record.telling import player_names, verdict

_CAUSES: dict[Cause, str] = {
    "memory": "Lapse of memory",
    "choice": "Poor choice",
    "bad_luck": "Bad luck",
    "good_luck": "Good luck",
    "sound": "Sound",
}
_BARS = "▁▂▃▄▅▆▇█"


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
        where = {} if error.round is None else {"round": error.round, "action": error.action}
        if as_json:
            print(json.dumps({"error": str(error), **where}))
        fail(f"{file}{''.join(f', {key} {index}' for key, index in where.items())}: {error}")
    names = player_names(record)
    if seat is not None and not 0 <= seat < len(names):
        why = f"There is no seat {seat}: this game’s seats go from 0 to {len(names) - 1}."
        if as_json:
            print(json.dumps({"error": why}))
        fail(why)
    reviews = (_review(record, index, seat, each.outcome) for index, each in enumerate(rounds))
    if as_json:
        print(json.dumps(_listing(list(reviews))))
        return
    for index, each in enumerate(reviews):
        outcome = rounds[index].outcome
        print(f"Round {index + 1}. {verdict(outcome, names) if outcome else 'Unfinished.'}")
        for player in range(len(names)) if seat is None else [seat]:
            print("\n".join(_report(each, player, names[player], you=seat is not None)))
        print()
    print(fill(ASSUMPTIONS, 80))


def _review(record: Record, index: int, seat: int | None, outcome: Outcome | None) -> Review:
    wanted = [each for each in decisions(record, index) if seat in (None, each.view.seat)]
    label, hidden = f"Round {index + 1}", not sys.stderr.isatty()
    with typer.progressbar(wanted, label=label, file=sys.stderr, hidden=hidden) as progress:
        weighed = [(each, weigh(each)) for each in progress]
    return reviewed(weighed, player_names(record), outcome)


def _listing(reviews: list[Review]) -> dict[str, list[dict[str, Any]]]:
    listing: dict[str, list[dict[str, Any]]] = {"decisions": [], "missed_snaps": []}
    for index, each in enumerate(reviews):
        for judged in each.judgements:
            listing["missed_snaps" if judged.missed_snap else "decisions"].append(
                {"round": index, **_entry(judged)}
            )
    return listing


def _entry(judged: Judgement) -> dict[str, Any]:
    best: dict[str, Any] | None = None
    if judged.best:
        at = {"at": judged.best.at} if judged.best.at else {}
        best = {"seat": judged.seat, "do": judged.best.do, **at}
    return {
        "action": judged.action,
        "seat": judged.seat,
        "win_chance": judged.win_chance,
        "best": best,
        "best_win_chance": judged.best_win_chance,
        "verdict": judged.verdict,
    }


def _report(each: Review, seat: int, name: str, you: bool) -> Iterator[str]:
    own = [judged for judged in each.judgements if judged.seat == seat]
    if not own:
        yield f"\n{name} made no decision."
        return
    chart = "".join(_BARS[min(7, int(8 * judged.win_chance))] for judged in own)
    yield f"\n{name}: {percent(own[0].best_win_chance)} {chart} {percent(own[-1].win_chance)}"
    moments = each.moments[seat]
    notes = [(_CAUSES[moment.cause], moment.verdict, moment.words) for moment in moments]
    told = [moment.words for moment in moments]
    notes += [
        ("Also", judged.verdict, judged.words)
        for judged in own
        if judged.verdict != "good" and judged.words not in told
    ]
    for label, grade, words in notes:
        flag = "" if grade == "good" else f" ({grade})"
        line = f"{label}{flag}: {words.to if you else words.about}"
        yield fill(line, 80, initial_indent="  ", subsequent_indent="    ")
