"""The `cabo/1` record."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Literal

import msgspec
from msgspec import Struct

from cabo.engine.actions import Action
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from cabo.engine.settings import RulesError, recorded_rules
from cabo.record.text import plain

FORMAT: Final = "cabo/1"


class RecordError(ValueError):
    """The record is malformed, or can't be played. `round` and `action` say where, if known."""

    def __init__(self, why: str, round: int | None = None, action: int | None = None) -> None:
        super().__init__(why)
        self.round = round
        self.action = action


class Note(Struct, omit_defaults=True):
    """What a live table knew about one action. The engine ignores it."""

    passed: list[int] = []
    """Seats that passed on the discard that this action made."""
    late: list[int] = []
    """Seats whose snap of that discard came too late."""
    ms: int | None = None
    """A snap's reaction time."""
    by: Literal["timeout", "stand_in"] | None = None


class RoundRecord(Struct, kw_only=True):
    first: int = 0
    hands: list[list[str]]
    pile: list[str] = []
    deck: list[str]
    reshuffles: list[list[str]] = []
    actions: list[Action] = []
    notes: dict[int, Note] = {}
    """By an action's index; -1 stands for the opening discard."""


class Record(Struct, kw_only=True):
    format: str = FORMAT
    rules: Rules
    players: list[str]
    rounds: list[RoundRecord]


class _Header(Struct):
    format: str


class _RawRecord(Struct):
    players: list[str]
    rounds: list[RoundRecord]
    rules: str | dict[str, Any] = "classic"


def parse_record(data: object) -> Record:
    """Checks the shape of decoded JSON. Whether the game is legal is for `replay` to find."""
    try:
        version = msgspec.convert(data, _Header).format
        if version.strip().lower() != FORMAT:
            raise RecordError(
                f"The record’s format is {version[:20]!r}, but this Cabo reads {FORMAT!r}. "
                "A newer Cabo may open it."
            )
        raw = msgspec.convert(_normalise_verbs(data), _RawRecord, str_keys=True)
        rules = recorded_rules(raw.rules)
    except (msgspec.ValidationError, RecursionError, UnicodeError) as error:
        # The error may quote a key or a value, of any length.
        why = plain(str(error)[:200])
        raise RecordError(f"This is not a {FORMAT} record: {why}.") from None
    except RulesError as error:
        raise RecordError(f"The record’s rules are wrong. {error}") from None
    players = len(raw.players)
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RecordError(f"Cabo is for {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}.")
    for index, each in enumerate(raw.rounds):
        if len(each.hands) != players:
            raise RecordError(f"Round {index} has {len(each.hands)} hands for {players} players.")
        for cards in (*each.hands, each.pile, each.deck, *each.reshuffles):
            cards[:] = [card.strip().upper() for card in cards]
    return Record(rules=rules, players=raw.players, rounds=raw.rounds)


def _normalise_verbs(data: Any) -> Any:
    """Copies the data with each verb normalised: " Draw" becomes "draw". It validates nothing."""
    match data:
        case {"rule": _} | {"action": _}:
            raise RecordError("A key lacks its s: a record has `rules` and `actions`.")
        case {"rounds": [*rounds]}:
            return {**data, "rounds": [_normalise_verbs(each) for each in rounds]}
        case {"actions": [*actions]}:
            return {**data, "actions": [_normalise_verbs(each) for each in actions]}
        case {"do": str(verb)}:
            return {**data, "do": verb.strip().lower()}
    return data


def round_record(played: Round, notes: Mapping[int, Note] = {}) -> RoundRecord:
    referee = Referee(played)
    return RoundRecord(
        **msgspec.structs.asdict(referee.deal),
        reshuffles=referee.reshuffles,
        actions=played.actions,
        notes=dict(notes),
    )


def to_record(rounds: Sequence[Round], players: Sequence[str] | None = None) -> dict[str, Any]:
    """The rounds of one game, finished or not, as a `cabo/1` record. `players` are their names."""
    if not rounds:
        raise RecordError("A record needs at least one round.")
    rules, seats = rounds[0].rules, rounds[0].players
    if any((each.rules, each.players) != (rules, seats) for each in rounds):
        raise RecordError("The rounds of one record must share their rules and their players.")
    names = [f"Seat {seat}" for seat in range(seats)] if players is None else list(players)
    if len(names) != seats:
        raise RecordError(f"There are {seats} seats, but {len(names)} names.")
    record = Record(rules=rules, players=names, rounds=[round_record(each) for each in rounds])
    return msgspec.json.decode(msgspec.json.encode(record), type=dict[str, Any])
