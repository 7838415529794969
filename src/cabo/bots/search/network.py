"""A small neural network that values a position, so that a rollout can stop after a few turns.

Each hand gets a score from one hidden layer over the features below, and the scores' softmax is
each seat's chance of winning if its imagined player plays on. It reads every face, so it is only
ever shown imagined deals. `tools/train.py` fits it to rounds between members of the population.
"""

import math
from typing import Final

from cabo.bots.belief.habits import Habits, calling_total, calls
from cabo.bots.knowledge.world import World
from cabo.engine.cards import Card
from cabo.engine.state import State

# Where each group of features starts. Points are clamped, and moved up by one for a −1.
_POINTS: Final = 17
_KINDS: Final = 13
_CARD: Final = 0  # points, by whether the owner knows it and whether a rival does
_TWINS: Final = _CARD + 4 * _POINTS  # three bands of points, three places for a twin, four outs
_TOTAL: Final = _TWINS + 36  # up to 23, by whether every card is known
_WORST: Final = _TOTAL + 48
_COUNT: Final = _WORST + _POINTS  # up to 5
_WAIT: Final = _COUNT + 6  # turns until the seat's own, up to 3
_DECK: Final = _WAIT + 4  # in fours, up to 10
_TOP: Final = _DECK + 11  # the points of the discard, for the seat that is to play
_KIND: Final = _TOP + _POINTS  # of the player
_READINESS: Final = _KIND + _KINDS  # to call: yes or no, or the points still to shed
_RIVAL_KIND: Final = _READINESS + 8  # these are of the rival with the lowest hand
_RIVAL_READINESS: Final = _RIVAL_KIND + _KINDS
_LEAD: Final = _RIVAL_READINESS + 8  # in twos, from −16 to 16
FEATURES: Final = _LEAD + 17


class _Four:
    """Four hidden units' weights. Once compiled, fields are far quicker to read than list items."""

    def __init__(self, weights: list[float]) -> None:
        self.a, self.b, self.c, self.d = weights


class ValueNetwork:
    def __init__(self, rows: list[list[float]]) -> None:
        """`rows` has a column for each hidden unit: a row for each feature, then the output's."""
        units = range(0, len(rows[FEATURES]), 4)
        self.blocks = [[_Four(row[unit : unit + 4]) for row in rows] for unit in units]

    def chances(self, world: World, players: list[Habits]) -> list[float]:
        """Each seat's chance of winning, at the start of a turn and before any call."""
        odds = [math.exp(self._score(active)) for active in features(world, players)]
        everyone = sum(odds)
        return [each / everyone for each in odds]

    def _score(self, active: list[int]) -> float:
        score = 0.0
        for block in self.blocks:
            a = b = c = d = 0.0
            for feature in active:
                weights = block[feature]
                a += weights.a
                b += weights.b
                c += weights.c
                d += weights.d
            output = block[FEATURES]
            score += _relu(a) * output.a + _relu(b) * output.b
            score += _relu(c) * output.c + _relu(d) * output.d
        return score


def _relu(activation: float) -> float:
    return activation if activation > 0.0 else 0.0


class _Outs:
    """How many cards of each rank are left to draw, up to three. Each set of ranks is a mask."""

    def __init__(self, deck: list[Card]) -> None:
        self.once = self.twice = self.thrice = 0
        for card in deck:
            rank = 1 << card.rank
            self.thrice |= self.twice & rank
            self.twice |= self.once & rank
            self.once |= rank

    def count(self, rank: int) -> int:
        return (self.once >> rank & 1) + (self.twice >> rank & 1) + (self.thrice >> rank & 1)


def features(world: World, players: list[Habits]) -> list[list[int]]:
    """For each seat, the features that its hand has."""
    state = world.state
    outs = _Outs(state.deck)
    totals = [state.book.total(hand) for hand in state.hands]
    readiness = [_call_readiness(world, habits, seat) for seat, habits in enumerate(players)]
    found: list[list[int]] = []
    for seat, habits in enumerate(players):
        rival = (seat + 1) % len(players)
        for other, total in enumerate(totals):
            if other != seat and total < totals[rival]:
                rival = other
        active = _hand_features(state, seat, outs)
        active.append(_KIND + habits.kind)
        active.append(_READINESS + readiness[seat])
        active.append(_RIVAL_KIND + players[rival].kind)
        active.append(_RIVAL_READINESS + readiness[rival])
        active.append(_LEAD + _clamped((totals[rival] - totals[seat]) // 2 + 8, 16))
        found.append(active)
    return found


def _call_readiness(world: World, habits: Habits, seat: int) -> int:
    if calls(world, habits, seat):
        return 2 if habits.calls_by_total else 0
    if not habits.calls_by_total:
        return 1
    laps = world.laps()
    if laps + 1 < habits.first_lap:
        return 7
    over = world.guess_total(seat, seat) - calling_total(world.state.book, habits, laps)
    return 3 + _clamped(int(over / 3), 4)


def _ranks_of_rivals(state: State, seat: int) -> int:
    ranks = 0
    for rival, hand in enumerate(state.hands):
        if rival != seat:
            for card in hand:
                if card is not None:
                    ranks |= 1 << card.rank
    return ranks


def _hand_features(state: State, seat: int, outs: _Outs) -> list[int]:
    rivals_ranks = _ranks_of_rivals(state, seat)
    bit, masks = 1 << seat, state.known[seat]
    active: list[int] = []
    total, worst, count, ranks, all_known = 0, 0, 0, 0, 1
    for slot, card in enumerate(state.hands[seat]):
        if card is None:
            continue
        points = _clamped(card.points + 1, _POINTS - 1)
        known = 1 if masks[slot] & bit else 0
        active.append(_CARD + 4 * points + known + (2 if masks[slot] & ~bit else 0))
        band = 0 if card.points < 4 else 1 if card.points < 9 else 2
        twin = 2 if ranks >> card.rank & 1 else 1 if rivals_ranks >> card.rank & 1 else 0
        active.append(_TWINS + 12 * band + 4 * twin + outs.count(card.rank))
        total += card.points
        worst = max(worst, points)
        count += 1
        ranks |= 1 << card.rank
        all_known &= known
    wait = (seat - state.actor) % len(state.hands)
    active.append(_TOTAL + 2 * _clamped(total, 23) + all_known)
    active.append(_WORST + worst)
    active.append(_COUNT + min(5, count))
    active.append(_WAIT + min(3, wait))
    active.append(_DECK + min(10, len(state.deck) // 4))
    if wait == 0 and state.can_take():
        active.append(_TOP + _clamped(state.pile[-1].points + 1, _POINTS - 1))
    return active


def _clamped(value: int, most: int) -> int:
    return max(0, min(most, value))
