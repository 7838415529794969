"""Chooses the cards that the heuristic uses its powers on."""

from typing import Final

from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import NOWHERE, Move, World
from cabo.engine.actions import Position
from cabo.engine.powers import ANY, targets
from cabo.engine.state import NOBODY

_SKIP: Final[Move] = ("skip", NOWHERE)


class Target:
    """A rival's card to swap for. Handing over `points` for it gains `slope * points - cost`."""

    def __init__(self) -> None:
        self.seat = NOBODY
        self.slot = 0
        self.slope = 0.0
        self.cost = 0.0

    def gain(self, points: float) -> float:
        return self.slope * points - self.cost


def aim(world: World, style: Style, seat: int) -> Move:
    """The next step of the power that is due."""
    state = world.state
    power = state.powers[0][1]
    if power == "look_own":
        slot = _unknown_slot(world, seat, seat)
        return _SKIP if slot == NOBODY else ("look", ((seat, slot),))
    if power == "look_other":
        return _look_at_rival(world, seat)
    if power == "look_two_swap" and state.looked:
        return _swap_looked(world, style, seat)
    if power == "look_any_swap" and not state.looked:
        return _look_before_any_swap(world, style, seat)
    any_two = power == "swap_any" or power == "look_any_swap"

    slot = (
        state.looked[0][1]
        if power == "look_own_swap" and state.looked
        else worst_slot(world, style, seat)
    )
    if slot == NOBODY or state.locked(seat):
        return _swap_rivals(world, seat) if any_two else _SKIP
    own = (seat, slot)
    points = world.guess(seat, seat, slot)
    learning = 0.0 if world.knows(seat, seat, slot) else curiosity_now(world, style)
    if power == "look_other_swap" and state.looked:
        target = Target()
        _consider(target, world, style, seat, state.looked[0], points, world.leader(seat), 0.0)
        return ("swap", (own, state.looked[0])) if target.gain(points) + learning > 0 else _SKIP

    sighted = power == "look_other_swap" or power == "look_two_swap"
    target = best_target(world, style, seat, points, sighted)
    if target.seat == NOBODY:
        return _SKIP
    if power == "look_any_swap" and not world.knows(seat, target.seat, target.slot):
        # With an unknown card coming back, only points count.
        slot = _highest_slot(world, seat)
        own, points, learning = (seat, slot), world.guess(seat, seat, slot), 0.0
    other = (target.seat, target.slot)
    worthwhile = target.gain(points) + learning > 0
    if sighted:
        if not worthwhile and world.knows(seat, target.seat, target.slot):
            spied = _look_at_rival(world, seat)[1]
            other = spied[0] if spied else other
        return ("look", (other,)) if power == "look_other_swap" else ("look", (own, other))
    if power == "look_own_swap":
        if state.looked:
            return "swap", (own, other)
        return ("look", (own,)) if worthwhile else _SKIP
    if worthwhile:
        return "swap", (own, other)
    return _swap_rivals(world, seat) if any_two else _SKIP


def curiosity_now(world: World, style: Style) -> float:
    """What it is worth to know one more of your own cards: nothing, on the last turn."""
    return 0.0 if world.ending() else style.curiosity


def worst_slot(world: World, style: Style, seat: int) -> int:
    """The card that the seat would most like to be rid of, among those free to leave."""
    state = world.state
    curiosity = curiosity_now(world, style)
    pinned = state.looked if state.phase == "give" else NOWHERE
    worst, most = NOBODY, 0.0
    for slot, card in enumerate(state.hands[seat]):
        if card is None or (pinned and (seat, slot) in pinned):
            continue
        cost = world.guess(seat, seat, slot) + (0.0 if world.knows(seat, seat, slot) else curiosity)
        known = world.seen(seat, seat, slot)
        if known is not None and not world.ending() and world.holds(seat, known.rank, slot):
            cost -= style.swap_pair
        if worst == NOBODY or cost > most:
            worst, most = slot, cost
    return worst


def best_target(world: World, style: Style, seat: int, points: float, sighted: bool) -> Target:
    """The rival's card to take for one of `points`. `sighted` is whether a look comes first."""
    state = world.state
    leader = world.leader(seat)
    doubt = 0.0 if sighted or world.ending() else style.swap_doubt
    target = Target()
    for other, hand in enumerate(state.hands):
        if other != seat and not state.locked(other):
            for slot, card in enumerate(hand):
                if card is not None:
                    _consider(target, world, style, seat, (other, slot), points, leader, doubt)
    return target


def _consider(
    target: Target,
    world: World,
    style: Style,
    seat: int,
    at: Position,
    points: float,
    leader: int,
    doubt: float,
) -> None:
    """Puts the card `at` in `target`, if a swap for it gains more than the best so far."""
    other, slot = at
    if other == world.state.caller:
        slope = 1.0 + style.spite_caller
    else:
        slope = 1.0 + (style.spite if other == leader else style.spite_rest)
    cost = slope * world.guess(seat, other, slot)
    card = world.seen(seat, other, slot)
    if card is None:
        cost += doubt
    elif world.state.open and card.rank == world.state.pile[-1].rank:
        cost -= card.points + style.shedding
    if not world.ending():
        cost += style.swapping
        if world.knows(other, other, slot):
            cost -= style.blinding * (slope - 1.0)
        if card is not None and world.holds(seat, card.rank, NOBODY):
            cost -= style.swap_pair
    if target.seat == NOBODY or slope * points - cost > target.gain(points):
        target.seat, target.slot, target.slope, target.cost = other, slot, slope, cost


def _highest_slot(world: World, seat: int) -> int:
    found = NOBODY
    for _, slot in world.state.cards_of(seat):
        if found == NOBODY or world.guess(seat, seat, slot) > world.guess(seat, seat, found):
            found = slot
    return found


def _unknown_slot(world: World, viewer: int, seat: int) -> int:
    """Of your own, the card likeliest to be high; of a rival's, the likeliest to be low."""
    found, best = NOBODY, 0
    for slot, card in enumerate(world.state.hands[seat]):
        if card is not None and not world.knows(viewer, seat, slot):
            cap = world.caps[seat][slot] * (1 if seat == viewer else -1)
            if found == NOBODY or cap > best:
                found, best = slot, cap
    return found


def _look_at_rival(world: World, seat: int) -> Move:
    players = len(world.state.hands)
    leader = world.leader(seat)
    for step in range(players):
        other = (leader + step) % players
        if other != seat and not world.state.locked(other):
            slot = _unknown_slot(world, seat, other)
            if slot != NOBODY:
                return "look", ((other, slot),)
    return _SKIP


def _look_before_any_swap(world: World, style: Style, seat: int) -> Move:
    """Looks at whichever card of the likely swap is unknown, or else at any that is."""
    state = world.state
    slot = NOBODY if state.locked(seat) else worst_slot(world, style, seat)
    if slot != NOBODY:
        if not world.knows(seat, seat, slot) and not world.ending():
            return "look", ((seat, slot),)
        target = best_target(world, style, seat, world.guess(seat, seat, slot), True)
        if target.seat != NOBODY and not world.knows(seat, target.seat, target.slot):
            return "look", ((target.seat, target.slot),)
        slot = _unknown_slot(world, seat, seat)
        if slot != NOBODY:
            return "look", ((seat, slot),)
    spying = _look_at_rival(world, seat)
    # With nothing left to learn, a look is still the way to the swap.
    return spying if spying[1] else ("look", (targets(state, ANY)[0],))


def _swap_looked(world: World, style: Style, seat: int) -> Move:
    looked = world.state.looked
    own, other = (looked[0], looked[1]) if looked[0][0] == seat else (looked[1], looked[0])
    if own[0] == other[0]:
        return _SKIP if own[0] == seat else ("swap", looked)
    points = world.guess(seat, own[0], own[1])
    if own[0] != seat:
        ahead = world.guess_total(seat, other[0]) - world.guess_total(seat, own[0])
        moved = world.guess(seat, other[0], other[1]) - points
        return ("swap", looked) if ahead * moved > 0 else _SKIP
    target = Target()
    _consider(target, world, style, seat, other, points, world.leader(seat), 0.0)
    return ("swap", looked) if target.gain(points) > 0 else _SKIP


def _swap_rivals(world: World, seat: int) -> Move:
    """Trades the leader's best card for another rival's worst."""
    leader = world.leader(seat)
    low, high = (NOBODY, 0), (NOBODY, 0)
    least, most = 0.0, 0.0
    for at in targets(world.state, ANY):
        points = world.guess(seat, at[0], at[1])
        if at[0] == leader:
            if low[0] == NOBODY or points < least:
                low, least = at, points
        elif at[0] != seat and (high[0] == NOBODY or points > most):
            high, most = at, points
    return ("swap", (low, high)) if NOBODY not in (low[0], high[0]) and most >= least else _SKIP
