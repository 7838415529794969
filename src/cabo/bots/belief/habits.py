"""An imagined player: the heuristic or a few rules of thumb, with the lapses that people have."""

from typing import Final

from cabo.bots.fast_random import FastRandom
from cabo.bots.heuristic.aiming import aim
from cabo.bots.heuristic.policy import CALL_ANYWAY, choose, start_turn, wants_call, with_set
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import NOWHERE, Move, World
from cabo.engine.actions import Position
from cabo.engine.cards import Card
from cabo.engine.offers import free_cards, snappable
from cabo.engine.powers import NOTHING, due_step, targets
from cabo.engine.state import NOBODY

OTHERS_FADE: Final = 3.0
"""How much sooner a player forgets a rival's card than one of their own."""


class Habits:
    """How one imagined player plays. With no `traits`, that is exactly as `steady` does.

    Traits that are flags are 0 or 1.
    """

    def __init__(self, style: Style, traits: dict[str, float]) -> None:
        self.style = style
        # A `plain` player places a card by these rules of thumb, and not by the heuristic
        self.plain = traits.get("plain", 0.0) > 0
        self.keeps_blind = traits.get("keeps_blind", 0.0)  # the most to put on an unknown card
        self.blind_first = traits.get("blind_first", 0.0) > 0  # even with a high card to replace
        self.takes = traits.get("takes", 0.0)  # the highest discard that it takes
        self.power_worth = traits.get("power_worth", 0.0)  # the points that it gives up for one
        self.sees_twins = traits.get("sees_twins", 0.0) > 0  # throws a card to snap its twin
        # Calling on its own total, and not by the heuristic
        self.calls_by_total = "calls_on" in traits
        self.calls_on = traits.get("calls_on", 0.0)
        self.doubt = traits.get("doubt", 1.0)  # an unknown card counts as this many average ones
        self.first_lap = traits.get("first_lap", 0.0)  # it never calls sooner
        self.patience = traits.get("patience", 0.0)  # laps, after which `calls_on` rises each lap
        self.wary = traits.get("wary", 0.0) > 0  # doesn't call if a rival seems to hold less
        # Powers: the chances that it skips a look, skips a swap, and swaps at random
        self.skips_looks = traits.get("skips_looks", 0.0)
        self.skips_swaps = traits.get("skips_swaps", 0.0)
        self.scatters = traits.get("scatters", 0.0)
        # Lapses, as chances
        self.forgets = traits.get("forgets", 0.0)  # each of its own cards, each lap
        self.overlooks = traits.get("overlooks", 0.0)  # each discard
        self.misfires = traits.get("misfires", 0.0)  # a snap on a guess, each discard
        self.slips = traits.get("slips", 0.0)  # a move at random, each move


def act(world: World, habits: Habits, seat: int, random: FastRandom) -> Move:
    """The move of a seat that the round waits for."""
    state = world.state
    if state.phase == "turn":
        if habits.forgets > 0:
            _forget(world, habits.forgets, seat, random)
        return _turn(world, habits, seat, random), NOWHERE
    if state.phase == "place":
        if _happens(habits.slips, random):
            cards = state.cards_of(seat)
            index = random.below(len(cards) + (0 if state.taken else 1))
            return ("replace", (cards[index],)) if index < len(cards) else ("discard", NOWHERE)
        if habits.plain and state.held is not None:
            slot = _plain_slot(world, habits, seat, state.held, state.taken)
            return ("discard", NOWHERE) if slot < 0 else ("replace", with_set(world, seat, slot))
    elif state.phase == "power":
        return _power(world, habits, seat, random)
    return choose(world, habits.style, seat)


def calls(world: World, habits: Habits, seat: int) -> bool:
    """Whether a seat that may call would."""
    state, laps = world.state, world.laps()
    if not habits.calls_by_total or state.out or laps >= CALL_ANYWAY or not state.can_draw():
        return wants_call(world, habits.style, seat)
    if laps < habits.first_lap:
        return False
    total = 0.0
    for slot, card in enumerate(state.hands[seat]):
        if card is not None:
            known = world.knows(seat, seat, slot)
            total += float(card.points) if known else habits.doubt * world.estimator.mean
    enough = habits.calls_on + max(0.0, laps - habits.patience)
    if total > enough or (state.book.limited and total > state.book.call_limit):
        return False
    return not habits.wary or total < world.guess_total(seat, world.leader(seat))


def guessed_snap(
    world: World, habits: Habits, seat: int, random: FastRandom
) -> tuple[Position, ...]:
    """Now and then, one of its own cards that it takes for a match."""
    if not _happens(habits.misfires, random):
        return NOWHERE
    cards = free_cards(world.state, seat)
    if not cards or not snappable(world.state, seat):
        return NOWHERE
    return (cards[random.below(len(cards))],)


def _happens(chance: float, random: FastRandom) -> bool:
    return chance > 0 and random.fraction() < chance


def _forget(world: World, chance: float, seat: int, random: FastRandom) -> None:
    for owner, masks in enumerate(world.state.known):
        fading = chance if owner == seat else chance * OTHERS_FADE
        for slot, mask in enumerate(masks):
            if mask >> seat & 1 and random.fraction() < fading:
                masks[slot] = mask ^ 1 << seat


def _turn(world: World, habits: Habits, seat: int, random: FastRandom) -> str:
    state = world.state
    may_call = state.caller == NOBODY and not state.book.call_after
    if may_call and habits.calls_by_total and calls(world, habits, seat):
        return "call"
    if not habits.plain or not state.can_draw():
        return start_turn(world, habits.style, seat, may_call and not habits.calls_by_total)
    if not state.can_take():
        return "draw"
    top = state.pile[-1]
    tempted = top.points <= habits.takes and _plain_slot(world, habits, seat, top, False) >= 0
    return "take" if tempted or _happens(habits.slips / 2, random) else "draw"


def _plain_slot(world: World, habits: Habits, seat: int, held: Card, must_keep: bool) -> int:
    """Where the card goes: over the worst known card, over an unknown one, or else `NOBODY`."""
    state = world.state
    worst, most, blind, twinned = NOBODY, 0, NOBODY, False
    for slot, card in enumerate(state.hands[seat]):
        if card is None:
            continue
        if not world.knows(seat, seat, slot):
            blind = slot if blind == NOBODY else blind
            continue
        twinned = twinned or card.rank == held.rank
        if worst == NOBODY or card.points > most:
            worst, most = slot, card.points
    needed = habits.power_worth if held.has_power else 0.0
    if twinned and habits.sees_twins and state.book.snapping:
        needed += held.points
    betters = worst != NOBODY and most - held.points > needed
    if blind != NOBODY and held.points <= habits.keeps_blind:
        if not betters or habits.blind_first or most < world.estimator.mean:
            return blind
    if betters:
        return worst
    if must_keep:
        return worst if blind == NOBODY else blind
    return NOBODY


def _power(world: World, habits: Habits, seat: int, random: FastRandom) -> Move:
    state = world.state
    power = state.powers[0][1]
    only_looks = power == "look_own" or power == "look_other"
    skips = habits.skips_looks if only_looks else habits.skips_swaps
    if not state.looked and _happens(skips, random):
        return "skip", NOWHERE
    if not _happens(habits.slips + (0.0 if only_looks else habits.scatters), random):
        return aim(world, habits.style, seat)
    step = due_step(state)
    firsts = targets(state, step.first)
    first = firsts[random.below(len(firsts))]
    if step.second == NOTHING:
        return step.do, (first,)
    seconds = [at for at in targets(state, step.second) if at != first]
    return step.do, (first, seconds[random.below(len(seconds))])
