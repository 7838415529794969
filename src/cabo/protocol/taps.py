"""What a tap on a card means, worked out once for the page, the terminal and any other client."""

from collections.abc import Sequence

from cabo.engine.actions import Offer, Position
from cabo.engine.rules import Rules
from cabo.engine.view import Board
from cabo.protocol.messages import Aim


def must_arm(board: Board, seat: int) -> bool:
    """Whether a tap has a meaning other than a snap, or soon will.

    A tap never changes its meaning on a timer, so this holds from when a power is queued.
    """
    for owner, _ in (*board.powers, *board.debts):
        if owner == seat:
            return True
    return board.holder == seat or seat in board.choosing


def aim_after_take(offers: Sequence[Offer], board: Board, seat: int, rules: Rules) -> Aim | None:
    if not any(each.do == "take" for each in offers):
        return None
    cards = [(seat, slot) for slot, has in enumerate(board.hands[seat]) if has]
    return Aim("replace", [], [cards], rules.exchange_sets)


def aim(offers: Sequence[Offer], board: Board, strict: bool) -> Aim | None:
    """The move that is made by tapping cards, if one is on offer."""
    for offer in offers:
        if offer.picks and offer.do != "snap":
            return _aim_of(offer, board, strict)
    return None


def _aim_of(offer: Offer, board: Board, strict: bool) -> Aim:
    # Most two-step powers can swap only the cards that they have looked at.
    bound = offer.do == "swap" and any({*choices} <= {*board.looked} for choices in offer.picks)
    given = list(board.looked) if bound else []
    picks: Sequence[Sequence[Position]] = offer.picks
    if strict and offer.do in ("look", "swap"):
        cards = [(s, i) for s, hand in enumerate(board.hands) for i, has in enumerate(hand) if has]
        picks = [cards] * len(picks)
    if len(given) == 1:
        one, other = picks
        partners = [*(other if given[0] in one else ()), *(one if given[0] in other else ())]
        picks = [sorted(set(partners) - set(given))]
    elif given:
        picks = []
    return Aim(offer.do, given, [list(choices) for choices in picks], offer.several)
