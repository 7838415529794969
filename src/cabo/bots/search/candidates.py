"""The moves worth searching: the legal ones, less those that differ in nothing known."""

from typing import Final

from cabo.bots.heuristic.policy import with_set
from cabo.bots.knowledge.world import NOWHERE, Move, World
from cabo.engine.actions import Position
from cabo.engine.offers import moves

# At a big table a power has hundreds of targets. Each list of them is cut to this many.
_TARGETS: Final = 6


def candidates(world: World, seat: int, first: Move) -> list[Move]:
    """The moves to search. `first` leads the list, and stands for those that are like it."""
    found = {_move_as_known(world, seat, first): first}
    # In the opening there are none: all that a seat could choose is alike.
    for offer in moves(world.state, seat):
        for at in _targets(world, seat, offer.do, offer.picks):
            found.setdefault(_move_as_known(world, seat, (offer.do, at)), (offer.do, at))
    return list(found.values())


def _targets(
    world: World, seat: int, do: str, picks: tuple[tuple[Position, ...], ...]
) -> list[tuple[Position, ...]]:
    if not picks:
        return [NOWHERE]
    if do == "replace":
        return [with_set(world, seat, slot) for _, slot in picks[0]]
    firsts = _shortlist(world, seat, picks[0])
    if len(picks) == 1:
        return [(at,) for at in firsts]
    seconds = _shortlist(world, seat, picks[1])
    # A pair from one hand moves no points. It is listed only if nothing else can be.
    pairs: list[tuple[Position, ...]] = [(a, b) for a in firsts for b in seconds if a[0] != b[0]]
    return [at for at in pairs if seat in (at[0][0], at[1][0])] or pairs[:_TARGETS]


def _shortlist(world: World, seat: int, cards: tuple[Position, ...]) -> list[Position]:
    """Your own worst cards, and the best cards of the rivals who are doing best."""
    distinct = list({_known_about(world, seat, at): at for at in cards}.values())
    own = [at for at in distinct if at[0] == seat]
    own.sort(key=lambda at: -world.guess(seat, *at))
    others = [at for at in distinct if at[0] != seat]
    others.sort(key=lambda at: world.guess(seat, *at) + world.guess_total(seat, at[0]) / 4)
    return own[:_TARGETS] + others[:_TARGETS]


def _move_as_known(world: World, seat: int, move: Move) -> tuple[object, ...]:
    return move[0], *sorted([_known_about(world, seat, at) for at in move[1]])


def _known_about(world: World, seat: int, at: Position) -> tuple[int, str, int, int]:
    owner, slot = at
    card = world.seen(seat, owner, slot)
    cap = -1 if card else world.caps[owner][slot]
    return owner, card.name if card else "", world.state.known[owner][slot], cap
