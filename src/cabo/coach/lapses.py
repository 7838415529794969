"""Tells a lapse of memory from a poor choice."""

from cabo.coach.decisions import Decision
from cabo.engine.actions import Action


def is_lapse(decision: Decision, best: Action | None) -> bool:
    """Whether nobody who remembered the cards that they had seen would have made the move."""
    played, view, memory = decision.played, decision.view, decision.belief.memory
    book, seen = memory.book, memory.seen_cards()
    own = {at: card for at, card in seen.items() if at[0] == view.seat}
    if played is None:
        return decision.missed == "snap"
    if not all(at in seen for at in played.at):
        return False
    cards = [seen[at] for at in played.at]
    match played.do:
        case "call":
            return book.limited and sum(card.points for card in own.values()) > book.call_limit
        case "snap":
            top = book.card[view.board.top or ""]
            more = best is not None and best.do == "snap" and set(played.at) < set(best.at)
            return more or any(card.rank != top.rank or card.points <= 0 for card in cards)
        case "look":
            # Under the other powers, a look may be the price of swapping a known card.
            return view.board.powers[0][1] in ("look_own", "look_other", "look_any_swap")
        case "swap":
            return sum(seen[at].points * (1 if at in own else -1) for at in played.at) < 0
        case "give":
            return bool(best and best.at[0] in seen and seen[best.at[0]].points > cards[0].points)
        case "discard" | "replace":
            held = book.card[view.held or ""]
            thrown = cards[0] if cards else held
            if any(card.rank != thrown.rank for card in cards):
                return True
            # To throw a card for its twin or for its power is a plan.
            others = [
                card.rank for at, card in own.items() if at not in played.at and card.points > 0
            ]
            powered = thrown.has_power and (not cards or book.replaced_has_power)
            if powered or (book.snapping and thrown.rank in others):
                return False
            higher = best and best.at and best.at[0] in own and own[best.at[0]]
            return thrown.points < max(held.points, higher.points if higher else held.points)
    return False
