"""The answers that a position allows, and which of them come to the same thing."""

from collections.abc import Hashable
from itertools import combinations

from cabo.bots.belief.seat import Belief
from cabo.coach.decisions import Decision, OptionalMove
from cabo.engine.actions import Action, Position


def choices(decision: Decision, optional: OptionalMove | None) -> list[Action | None]:
    """The seat's moves, or else each way to make the `optional` move, and None to go without."""
    view, belief = decision.view, decision.belief
    legal = view.legal_actions()
    if optional:
        return [*(each for each in legal if each.do == optional), None]
    moves: list[Action | None] = [each for each in legal if each.do != "snap"]
    if any(offer.do == "replace" and offer.several for offer in view.offers):
        own = {at: c.rank for at, c in belief.memory.seen_cards().items() if at[0] == view.seat}
        for rank in sorted(set(own.values())):
            equal = [at for at in own if own[at] == rank]
            sets = (at for size in (2, 3, 4) for at in combinations(equal, size))
            moves += [Action("replace", view.seat, at) for at in sets]
    return moves


def likeness(belief: Belief, move: Action | None) -> Hashable:
    """Equal for moves that look the same: in their cards' owners, faces, and who has seen them."""

    def card_at(at: Position) -> tuple[int, ...]:
        seat, slot = at
        card = belief.world.seen(belief.seat, seat, slot)
        face = (card.rank, card.points) if card else ()
        return seat, belief.world.state.known[seat][slot], *face

    return move and (move.do, *sorted(map(card_at, move.at)))
