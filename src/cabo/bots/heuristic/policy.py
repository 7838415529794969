"""The heuristic player. It is `steady`, and it plays in rollouts."""

from typing import Final

from cabo.bots.heuristic.aiming import aim, worst_slot
from cabo.bots.heuristic.placing import PILE, KnownHand
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import NOWHERE, Move, World
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.offers import may_snap, snappable, spare_cards
from cabo.engine.scoring import is_kamikaze
from cabo.engine.state import NOBODY

# The laps after which a call needs a smaller and smaller lead, and then none. Under some house
# rules no call can be good, and the round must still end.
PATIENCE: Final = 20
CALL_ANYWAY: Final = 40


def choose(world: World, style: Style, seat: int) -> Move:
    """The move of a seat that the round waits for."""
    state = world.state
    if state.phase == "turn":
        may_call = state.caller == NOBODY and not state.book.call_after
        return start_turn(world, style, seat, may_call), NOWHERE
    if state.phase == "place":
        return _place(world, style, seat)
    if state.phase == "power":
        return aim(world, style, seat)
    if state.phase == "opening":
        # Before any is seen, one card is as good as another.
        return "choose", tuple(state.cards_of(seat)[: state.book.opening_looks])
    return "give", ((seat, worst_slot(world, style, seat)),)


def wants_call(world: World, style: Style, seat: int) -> bool:
    """Whether a seat that has just moved, and may now call, would."""
    return not world.state.can_draw() or _should_call(KnownHand(world, style, seat))


def wanted_snap(world: World, seat: int) -> tuple[Position, ...]:
    """The cards that the seat knows to match the discard, and would gain by snapping."""
    state = world.state
    if not state.open:
        return NOWHERE
    rank = state.pile[-1].rank
    owners = len(state.hands) if state.book.snap_anyones else 1
    for step in range(owners):
        owner = (seat + step) % len(state.hands)
        for slot, card in enumerate(state.hands[owner]):
            if card is not None and card.rank == rank and world.knows(seat, owner, slot):
                return _best_snap(world, seat, rank) if may_snap(state, seat) else NOWHERE
    return NOWHERE


def _best_snap(world: World, seat: int, rank: int) -> tuple[Position, ...]:
    state = world.state
    worst = 0.0
    if state.book.snap_anyones:
        worst = max([world.guess(seat, seat, slot) for _, slot in state.cards_of(seat)])
    own: list[Position] = []
    best, most = (NOBODY, 0), -0.5
    for at in snappable(state, seat):
        card = world.seen(seat, at[0], at[1])
        if card is None or card.rank != rank:
            continue
        # A rival's card is paid for with your worst, which they are then stuck with.
        gain = float(card.points) if at[0] == seat else worst + (worst - card.points) / 2
        if at[0] == seat and gain >= 0:
            own.append(at)
        if gain > most:
            best, most = at, gain
    if state.book.everyone_snaps and best[0] == seat:
        return tuple(own[: spare_cards(state, seat)])
    return NOWHERE if best[0] == NOBODY else (best,)


def start_turn(world: World, style: Style, seat: int, may_call: bool) -> str:
    """The verb that starts the seat's turn: call, take or draw."""
    state = world.state
    hand = KnownHand(world, style, seat)
    stuck = not state.can_draw()
    if may_call and (stuck or _should_call(hand)):
        return "call"
    if stuck:
        return "take"
    if not state.can_take():
        return "draw"
    top = state.pile[-1]
    if top.points >= hand.worst + hand.curiosity and hand.pairs == 0:
        return "draw"
    worst = hand.worst + (hand.curiosity if hand.unknown else 0.0)
    needed = (
        style.taking
        + style.taking_share * world.estimator.draw_saving[world.estimator.cap(int(worst))]
    )
    if hand.ending:
        needed += style.last_taking
    elif hand.unknown == 0 and state.book.limited and hand.total <= state.book.call_limit:
        needed += style.finish
    return "take" if hand.place(top, False) > needed else "draw"


def _should_call(hand: KnownHand) -> bool:
    world, style, seat = hand.world, hand.style, hand.seat
    state = world.state
    book = state.book
    laps = world.laps()
    if laps >= CALL_ANYWAY or (book.kamikaze and _knows_kamikaze(world, seat, NOBODY, None)):
        return True
    if book.limited and hand.total + style.limit_doubt * hand.unknown > book.call_limit:
        return False
    if state.out:
        # Against an empty hand there is no lead to wait for, and more turns can only shed points.
        if state.out != 1 << seat:
            return hand.unknown == 0 and hand.total < (0 if book.caller_tie == "loses" else 1)
        return True
    rival = world.leader(seat)
    needed = (
        style.lead
        + style.lead_total * hand.total
        + style.lead_cards * hand.cards
        + style.lead_unknown * hand.unknown
        + (style.lead_pair if hand.pairs else 0.0)
        - max(0, laps - PATIENCE)
    )
    worst, swap_chance = 0.0, 0.0
    for slot, card in enumerate(state.hands[rival]):
        if card is None:
            continue
        worst = max(worst, world.guess(seat, rival, slot))
        needed += style.lead_rival_cards
        if not world.knows(rival, rival, slot):
            needed += style.lead_rival_blind
        if not world.knows(seat, rival, slot):
            needed += style.lead_unsure
            swap_chance = max(swap_chance, world.estimator.swap_chance[world.caps[rival][slot]])
        elif card.swaps and book.replaced_has_power:
            swap_chance = 1.0
    needed += style.lead_rival_worst * worst + style.lead_rival_armed * swap_chance
    return world.guess_total(seat, rival) - hand.total >= needed


def _place(world: World, style: Style, seat: int) -> Move:
    state = world.state
    held = state.held
    assert held is not None
    if state.book.kamikaze:
        for _, slot in state.cards_of(seat):
            if _knows_kamikaze(world, seat, slot, held):
                return "replace", ((seat, slot),)
    hand = KnownHand(world, style, seat)
    hand.place(held, not state.taken)
    if hand.choice == PILE:
        return "discard", NOWHERE
    return "replace", with_set(world, seat, hand.choice)


def with_set(world: World, seat: int, slot: int) -> tuple[Position, ...]:
    """The card, and after it any known equals worth exchanging with it."""
    card = world.seen(seat, seat, slot)
    if card is None or not world.state.book.exchange_sets:
        return ((seat, slot),)
    at = [(seat, slot)]
    for other in range(len(world.state.hands[seat])):
        twin = world.seen(seat, seat, other)
        if other != slot and twin is not None and twin.rank == card.rank and twin.points >= 0:
            at.append((seat, other))
    return tuple(at)


def _knows_kamikaze(world: World, seat: int, new_slot: int, new: Card | None) -> bool:
    """Whether the seat knows its hand, with `new` in `new_slot`, to be a kamikaze."""
    cards: list[Card | None] = []
    for slot, there in enumerate(world.state.hands[seat]):
        if there is not None:
            card = new if slot == new_slot else world.seen(seat, seat, slot)
            if card is None or card.points < world.estimator.mean:
                return False
            cards.append(card)
    return is_kamikaze(cards)
