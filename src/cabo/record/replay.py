"""Plays a record through the engine."""

from collections.abc import Iterator
from typing import Any

from cabo.engine.actions import BadDeal, IllegalAction
from cabo.engine.deal import Deal
from cabo.engine.match import Sheet, add_round
from cabo.engine.round import Round, start
from cabo.record.format import Record, RecordError


def steps(record: Record, index: int) -> Iterator[Round]:
    """Yields one round as dealt, and again after each action. Copy it to keep a position."""
    written = record.rounds[index]
    deal = Deal(first=written.first, hands=written.hands, pile=written.pile, deck=written.deck)
    try:
        played = start(record.rules, deal, written.reshuffles)
    except BadDeal as error:
        raise RecordError(f"Round {index} can’t be dealt. {error}") from None
    yield played
    for count, action in enumerate(written.actions):
        try:
            played.apply(action)
        except (IllegalAction, BadDeal) as error:
            raise RecordError(str(error), index, count) from None
        yield played


def replay(record: Record) -> list[Round]:
    """Each round as it stands after its last action."""
    return [list(steps(record, index))[-1] for index in range(len(record.rounds))]


def score_sheet(rounds: list[Round]) -> Sheet:
    """The score sheet of a match's finished rounds."""
    sheet, bounded = Sheet(), True
    for played in rounds:
        # A stored match may run on past the round at which today's rules would end it.
        bounded = bounded and not sheet.winners
        if outcome := played.outcome:
            add_round(sheet, played.rules, outcome, bounded=bounded)
    return sheet


def summary(record: Record) -> dict[str, Any]:
    """What `cabo replay --json` prints."""
    rounds = replay(record)
    scores = score_sheet(rounds).scores
    return {
        "rounds": [_round_summary(played) for played in rounds],
        "scores": scores[-1] if scores else [0] * len(record.players),
    }


def _round_summary(played: Round) -> dict[str, Any]:
    board = played.board()
    return {
        "over": played.over,
        "hands": played.hands,
        "top": board.top,
        "deck": board.deck,
        "caller": board.caller,
        "totals": played.totals,
        "winners": played.outcome.winners if played.outcome else [],
        "seen": [
            [card for event in played.events(seat) if event.kind == "see" for card in event.cards]
            for seat in range(played.players)
        ],
    }
