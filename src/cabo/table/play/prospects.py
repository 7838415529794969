"""What can still happen to a player who calls. It follows from the rules and the board alone."""

from collections.abc import Iterator
from functools import lru_cache

from cabo.engine.cards import RANK
from cabo.engine.powers import STEPS
from cabo.engine.rulebook import Rulebook, rulebook
from cabo.engine.rules import Rules
from cabo.engine.view import Board
from cabo.protocol.messages import Prospect


def prospects(rules: Rules, board: Board, seat: int) -> list[Prospect]:
    turns = sum(map(any, board.hands)) - any(board.hands[seat])
    return [Prospect("turns", turns), *_from_the_rules(rulebook(rules))]


@lru_cache(maxsize=64)
def _from_the_rules(book: Rulebook) -> tuple[Prospect, ...]:
    threats = [] if book.rules.lock_caller else list(_threats(book.rules))
    return (*(threats or [Prospect("safe")]), *_terms(book.rules))


def _threats(rules: Rules) -> Iterator[Prospect]:
    if cards := _swapping_cards(rules):
        yield Prospect("swap", cards=cards)
    if rules.snapping != "off" and rules.snap_cards == "anyone":
        yield Prospect("snap")


def _swapping_cards(rules: Rules) -> list[str]:
    """The ranks whose power swaps, or the cards themselves where only some of a rank do."""
    swapping = {name for name, steps in STEPS.items() if any(step.do == "swap" for step in steps)}
    pack = rulebook(rules).card
    harmless = {RANK[name] for name, card in pack.items() if card.power not in swapping}
    names = (name for name, card in pack.items() if card.power in swapping)
    return list(dict.fromkeys(name if RANK[name] in harmless else RANK[name] for name in names))


def _terms(rules: Rules) -> Iterator[Prospect]:
    if isinstance(rules.call_limit, int):
        yield Prospect("limit", rules.call_limit)
    yield Prospect("lowest" if rules.caller_tie == "loses" else "lowest_or_tied")
    if rules.failed_call_points and rules.rounds != 1:
        yield Prospect("penalty", rules.failed_call_points)
