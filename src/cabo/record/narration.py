"""Narrates a game as messages. web/src/table/state/log.ts picks the same ones for the page."""

from collections.abc import Callable, Iterator, Sequence

from cabo import words
from cabo.engine.events import Event
from cabo.engine.match import Sheet, add_round
from cabo.engine.outcome import Outcome
from cabo.engine.referee import Referee
from cabo.engine.rules import Rules
from cabo.record.format import Record
from cabo.record.replay import steps
from cabo.record.text import plain
from cabo.words import Message, Who, msg, short_card, t

_KINDS_WITH_FACES = frozenset({"open", "take", "discard", "replace", "mismatch", "snap", "miss"})


def event_message(
    event: Event, who: Callable[[int], Who], rules: Rules | None = None
) -> Message | None:
    """One event as a sentence. A power joining the queue has none, as its use will tell of it."""
    if event.kind == "power":
        return None
    at = [words.place(who(seat), slot, seat == event.seat, rules) for seat, slot in event.at]
    args: dict[str, words.Argument] = {
        "who": who(event.seat or 0),
        "cards": [short_card(card) for card in event.cards],
        "at": at,
        **dict(zip(("first", "second"), at, strict=False)),
    }
    if event.kind == "see":
        return Message("replay-see", args)
    if event.emptied:
        return Message("log-emptied", args)
    if event.kind in _KINDS_WITH_FACES and not event.cards:
        return Message(f"log-faceless-{event.kind}", args)
    return Message(f"log-{event.kind}", args)


def verdict_message(outcome: Outcome, names: Sequence[str]) -> Message:
    """Who won a round, and why."""
    caller = "" if outcome.caller is None else names[outcome.caller]
    why = msg(f"replay-reason-{outcome.reason}", caller=caller, called_on=outcome.called_on or 0)
    return msg(
        "replay-verdict",
        why=msg("replay-emptied", caller=caller, why=why) if outcome.emptied else why,
        winners=[names[seat] for seat in outcome.winners],
        total=outcome.totals[outcome.winners[0]],
    )


def narrate(record: Record) -> Iterator[str]:
    """Yields the game line by line in the command's language, hidden cards included.

    Raises `RecordError` on reaching an illegal action.
    """
    names = [plain(name) or t("replay-seat", seat=seat) for seat, name in enumerate(record.players)]
    yield t("replay-players", players=names, rules=record.rules.base)
    sheet, bounded = Sheet(), True
    for index, written in enumerate(record.rounds):
        yield "\n" + t("replay-round", n=index + 1)
        narrated = 0
        for count, played in enumerate(steps(record, index)):
            if not count:
                for name, hand in zip(names, written.hands, strict=True):
                    yield "  " + t("replay-dealt", who=name, cards=_hand(hand))
            events = Referee(played).log
            messages = (
                event_message(event, names.__getitem__, record.rules) for event in events[narrated:]
            )
            # A deal that shows no card and turns none has nothing to tell.
            if line := " ".join(map(t, filter(None, messages))):
                yield "  " + line
            narrated = len(events)
        outcome = played.outcome
        if outcome is None:
            yield "  " + t("replay-unfinished")
            continue
        for name, cards, total in zip(names, outcome.hands, outcome.totals, strict=True):
            yield "    " + t("replay-hand", who=name, cards=_hand(cards), total=total)
        yield "  " + t(verdict_message(outcome, names))
        # A stored match may run on past the round at which today's rules would end it.
        bounded = bounded and not sheet.winners
        add_round(sheet, record.rules, outcome, bounded=bounded)
        if record.rules.rounds != 1:
            scores = zip(names, sheet.scores[-1], strict=True)
            each = [msg("replay-score", who=name, score=score) for name, score in scores]
            yield "  " + t("replay-scores", scores=each)
            if sheet.winners and index == len(record.rounds) - 1:
                yield "  " + t("replay-match", winners=[names[seat] for seat in sheet.winners])


def player_names(record: Record) -> list[str]:
    return [plain(name) or f"Seat {seat}" for seat, name in enumerate(record.players)]


def _hand(cards: Sequence[str | None]) -> str:
    return " ".join(t(short_card(card)) for card in cards if card) or t("replay-no-cards")
