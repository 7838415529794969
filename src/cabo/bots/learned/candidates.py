"""The moves worth weighing: the legal ones, less those that differ in nothing known."""

from typing import Final

from cabo.bots.heuristic.policy import PATIENCE, choose, wants_call, with_set
from cabo.bots.heuristic.style import Style
from cabo.bots.knowledge.world import NO_CALL, NOWHERE, Move
from cabo.bots.learned.picture import Picture, Spot
from cabo.engine.powers import ANY, LOOKED, NOTHING, OTHER, OWN, due_step
from cabo.engine.state import NOBODY

# At a big table a power has hundreds of targets. Only this many of the rivals' cards are weighed.
_TARGETS: Final = 5


def call_candidates(picture: Picture, style: Style) -> list[Move]:
    """Whether to call after a move. `steady`'s choice is first."""
    if not wants_call(picture.world, style, picture.seat):
        return [(NO_CALL, NOWHERE), ("call", NOWHERE)]
    return [("call", NOWHERE)] if _overdue(picture) else [("call", NOWHERE), (NO_CALL, NOWHERE)]


def candidates(picture: Picture, style: Style) -> list[Move]:
    """The moves of a seat that the round waits for. `steady`'s is first."""
    state, seat = picture.state, picture.seat
    usual = choose(picture.world, style, seat)
    moves: list[Move] = []
    if state.phase == "turn" and not (usual[0] == "call" and _overdue(picture)):
        if state.can_draw():
            moves.append(("draw", NOWHERE))
        if state.can_take():
            moves.append(("take", NOWHERE))
        if state.caller == NOBODY and not state.book.call_after:
            moves.append(("call", NOWHERE))
    elif state.phase == "place":
        if not state.taken:
            moves.append(("discard", NOWHERE))
        for spot in _distinct(picture.own.spots):
            moves.append(("replace", with_set(picture.world, seat, spot.slot)))
    elif state.phase == "give":
        free = [spot for spot in picture.own.spots if spot.at() not in state.looked]
        moves = [("give", (spot.at(),)) for spot in _distinct(free)]
    elif state.phase == "power":
        moves = _power_moves(picture)
    return [usual] + [move for move in moves if not _same(picture, move, usual)]


def _overdue(picture: Picture) -> bool:
    """Whether the round has gone on so long that `steady`'s call stands, so that it must end."""
    return picture.world.laps() >= PATIENCE or not picture.state.can_draw()


def _power_moves(picture: Picture) -> list[Move]:
    state, seat = picture.state, picture.seat
    step, power = due_step(state), state.powers[0][1]
    if power == "look_own" or power == "look_other":
        return [("look", (spot.at(),)) for spot in _targets(picture, step.first, True)]
    moves: list[Move] = [] if step.must else [("skip", NOWHERE)]
    firsts = _targets(picture, step.first, False)
    if step.second == NOTHING:
        return moves + [(step.do, (spot.at(),)) for spot in firsts]
    alike = step.first == step.second
    seconds = firsts if alike else _targets(picture, step.second, False)
    for index, one in enumerate(firsts):
        for two in seconds[index + 1 :] if alike else seconds:
            if step.do == "swap":
                useful = one.owner != two.owner
            else:
                unseen = one.card is None and two.card is None
                useful = unseen or (one.owner == seat and two.owner != seat)
            if useful:
                moves.append((step.do, (one.at(), two.at())))
    blind = [spot.at() for spot in picture.own.spots if spot.card is None]
    if step.do == "look" and len(blind) > 1 and not state.locked(seat):
        moves.append(("look", (blind[0], blind[1])))
    return moves


def _targets(picture: Picture, scope: int, only_unseen: bool) -> list[Spot]:
    """The seat's own cards, and then the best cards of the rivals who are doing best."""
    state = picture.state
    if scope == LOOKED:
        return [picture.spot_at(at) for at in state.looked]
    own: list[Spot] = []
    others: list[Spot] = []
    for hand in picture.hands:
        mine = hand is picture.own
        if not state.locked(hand.seat) and (scope == ANY or scope == (OWN if mine else OTHER)):
            for spot in _distinct(hand.spots):
                if spot.card is None or not only_unseen:
                    (own if mine else others).append(spot)
    if len(others) > _TARGETS:
        ranked = sorted([(_appeal(picture, spot), index) for index, spot in enumerate(others)])
        others = [others[index] for _, index in ranked[:_TARGETS]]
    return own + others


def _appeal(picture: Picture, spot: Spot) -> int:
    """Lower is better."""
    card, state = spot.card, picture.state
    twin = card is not None and picture.own.ranks >> card.rank & 1 == 1
    total = -32 if spot.owner == state.caller else picture.hands[spot.owner].total
    return (spot.value // 2 if twin else spot.value) + total // 3


def _distinct(spots: list[Spot]) -> list[Spot]:
    """Of a hand's cards in order, one of each run that can't be told apart."""
    found: list[Spot] = []
    for spot in spots:
        if not found or not _alike(found[-1], spot):
            found.append(spot)
    return found


def _alike(one: Spot, two: Spot) -> bool:
    if one.owner != two.owner or one.known != two.known or one.value != two.value:
        return False
    if one.card is None or two.card is None:
        return one.card is two.card and one.cap == two.cap
    return one.card.rank == two.card.rank and one.card.power == two.card.power


def _same(picture: Picture, move: Move, other: Move) -> bool:
    if move[0] != other[0] or len(move[1]) != len(other[1]):
        return False
    if not move[1]:
        return True
    a, b = picture.spot_at(move[1][0]), picture.spot_at(move[1][-1])
    c, d = picture.spot_at(other[1][0]), picture.spot_at(other[1][-1])
    return (_alike(a, c) and _alike(b, d)) or (_alike(a, d) and _alike(b, c))
