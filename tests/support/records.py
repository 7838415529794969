"""Records of set-up rounds, for the tests of the coach."""

from cabo.engine.cards import STANDARD_PACK
from cabo.record.format import parse_record, to_record
from tests.support import play, position

NAMES = ("Ann", "Bo", "Cy", "Di")


def record_of(played):
    return parse_record(
        to_record([played], NAMES[: played.players] if played.players < 5 else None)
    )


def dealt(hands, deck, moves, pile="4C", rules="classic", notes=None):
    """The rest of the pack lies under `deck`."""
    used = f"{hands} {deck} {pile}".split()
    rest = " ".join(card for card in STANDARD_PACK if card not in used)
    record = record_of(play(position(hands, f"{deck} {rest}", pile, rules), moves))
    record.rounds[0].notes = notes or {}
    return record
