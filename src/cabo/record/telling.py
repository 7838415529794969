"""A game in words."""

from collections.abc import Iterator, Sequence
from typing import Final

from cabo.engine.actions import Position
from cabo.engine.cards import pretty
from cabo.engine.events import Event, Kind
from cabo.engine.match import Sheet, scored
from cabo.engine.outcome import Outcome, Reason
from cabo.engine.prose import power_words
from cabo.record.format import Record
from cabo.record.replay import steps
from cabo.record.text import plain

_CORNERS: Final = ("top left", "top right", "bottom left", "bottom right")
_SENTENCES: Final[dict[Kind, str]] = {
    "see": "{who} sees {cards}.",
    "open": "{cards} starts the pile.",
    "draw": "{who} draws.",
    "take": "{who} takes {cards} from the pile.",
    "discard": "{who} discards {cards}.",
    "replace": "{who} replaces {at}, discarding {cards}.",
    "mismatch": "{who} tries to exchange {at}, but they differ{shown}.",
    "look": "{who} looks at {at}.",
    "swap": "{who} swaps {at}.",
    "skip": "{who} skips the power.",
    "misuse": "{who} misuses the power on {at}, and loses it.",
    "drop": "{who}’s power is dropped: there is no way to {power}.",
    "snap": "{who} snaps {cards} from {at}.",
    "miss": "{who} snaps wrongly with {at}{shown}.",
    "bury": "It goes under the top of the pile.",
    "refill": "An unseen card takes its place.",
    "penalty": "{who} takes a penalty card, at {at}.",
    "waive": "There is no card to hand over, so {who} is let off.",
    "give": "{who} hands over a card: {at} change places.",
    "call": "{who} calls Cabo!",
    "out": "{who} is out of cards.",
    "deck_out": "The deck is empty: no new turn starts.",
    "reshuffle": "The pile is shuffled into a new deck.",
    "reveal": "The cards are turned up.",
}
_REASONS: Final[dict[Reason, str]] = {
    "lowest": "Nobody called, so the lowest hand wins.",
    "call_won": "{caller} called, and is lowest.",
    "call_won_tie": "{caller} called, and a caller wins a tie.",
    "call_shared": "{caller} called, and shares the tie.",
    "call_lost_tie": "{caller} called, and a caller loses a tie.",
    "call_beaten": "{caller} called, but isn’t lowest.",
    "call_over_limit": "{caller} called on {called_on}, which is over the limit.",
    "kamikaze": "A kamikaze hand!",
}


def tell(record: Record) -> Iterator[str]:
    """The whole game, hidden cards included. Raises `RecordError` on reaching an illegal action."""
    names = player_names(record)
    yield f"{listed(names)} play {record.rules.base}."
    sheet = Sheet()
    for index, written in enumerate(record.rounds):
        yield f"\nRound {index + 1}"
        told = 0
        for played in steps(record, index):
            if not told:
                for name, hand in zip(names, written.hands, strict=True):
                    yield f"  {name} is dealt {' '.join(map(pretty, hand))}."
            events = played._state.log or []
            yield "  " + " ".join(filter(None, (sentence(e, names) for e in events[told:])))
            told = len(events)
        outcome = played.outcome
        if outcome is None:
            yield "  The record stops here, with the round unfinished."
            continue
        for name, cards, total in zip(names, outcome.hands, outcome.totals, strict=True):
            yield f"    {name}: {' '.join(pretty(c) for c in cards if c) or 'no cards'} = {total}"
        yield f"  {verdict(outcome, names)}"
        sheet = scored(sheet, record.rules, outcome)
        if record.rules.rounds != 1:
            scores = (f"{name} {n}" for name, n in zip(names, sheet.scores[-1], strict=True))
            yield f"  Scores: {', '.join(scores)}."
            if sheet.winners:
                yield f"  {_win(sheet.winners, names)} the match."


def player_names(record: Record) -> list[str]:
    return [plain(name) or f"Seat {seat}" for seat, name in enumerate(record.players)]


def sentence(event: Event, names: Sequence[str]) -> str:
    """One event in words. Empty for a power joining the queue, which its use will tell."""
    cards = listed([pretty(card) for card in event.cards])
    return _SENTENCES.get(event.kind, "").format(
        who="" if event.seat is None else names[event.seat],
        cards=cards or "the top card",
        shown=f": {cards}" if cards else "",
        at=listed([place(at, names, event.seat) for at in event.at]),
        power=power_words(event.power) if event.power else "",
    )


def verdict(outcome: Outcome, names: Sequence[str]) -> str:
    caller = "" if outcome.caller is None else names[outcome.caller]
    why = _REASONS[outcome.reason].format(caller=caller, called_on=outcome.called_on)
    return f"{why} {_win(outcome.winners, names)} with {outcome.totals[outcome.winners[0]]}."


def place(at: Position, names: Sequence[str], speaker: int | None = None) -> str:
    """A position as people say it: "Bo’s top left"."""
    seat, slot = at
    owner = "their" if seat == speaker else f"{names[seat]}’s"
    if slot < len(_CORNERS):
        return f"{owner} {_CORNERS[slot]}"
    return f"{owner} {'bottom' if slot % 2 else 'top'} card in column {slot // 2 + 1}"


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(words[:-1]), *words[-1:])))


def _win(winners: list[int], names: Sequence[str]) -> str:
    return f"{listed([names[seat] for seat in winners])} win{'s' if len(winners) == 1 else ''}"
