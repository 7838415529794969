"""Finds positions, in rounds between bots, in which one answer leads by a clear margin."""

from collections import Counter
from collections.abc import Collection, Iterator
from functools import cached_property
from math import ceil
from random import Random
from statistics import fmean
from typing import Final, NamedTuple

from cabo import Round, finish_round
from cabo.bots.heuristic.policy import wanted_snap
from cabo.bots.learned.effect import Effect
from cabo.coach.decisions import facing
from cabo.coach.lessons import compare
from cabo.coach.options import lead_of, options, shares
from cabo.engine.actions import Action
from cabo.protocol.puzzles import Theme
from cabo.puzzles.choices import choices, likeness
from cabo.puzzles.collection import Stored, read, written
from cabo.puzzles.jobs import DEALS, NAMES

PRESETS: Final = ("classic", "piggyback")
TABLES: Final = (2, 2, 3, 3, 4)
MAX_ACTIONS: Final = 90
MAX_MOVES: Final = 20
"""The most different moves in a puzzle, since each must be played out."""
SHARES: Final[dict[Theme, float]] = {
    "call": 0.22,
    "take": 0.12,
    "place": 0.24,
    "snap": 0.19,
    "swap": 0.21,
    "last_turn": 0.16,
}
"""The most of each theme. They add up to over 1, so that a rare theme holds nothing up."""
# The most of a theme that may have one preset, one button as the answer, or an obvious answer.
MAX_OF_A_PRESET: Final = 0.65
MAX_OF_A_BUTTON: Final = 0.55
MAX_OBVIOUS: Final = 0.35

MARGIN: Final = 0.05
"""The least by which an answer's chance of winning leads, once `STANDARD_ERRORS` are taken off."""
STANDARD_ERRORS: Final = 2
SCREENING_MARGIN: Final = 0.055
TEMPTING: Final = 0.6
"""An obvious answer makes a puzzle only if the runner-up has this share of its chance."""
PICKING_DEALS: Final = 120
HOPELESS: Final = 0.22
"""A move that trails by this much in those deals is played out no further."""
CONFIRMING_DEALS: Final = 700
# Each stage has deals of its own, or an answer's luck would count twice.
_PICKING_SEED: Final = 1001
_CONFIRMING_SEED: Final = 1002


class Ranking(NamedTuple):
    answer: Action
    runner_up: Action
    chance: float
    lead: float
    error: float = 0.0
    hopeless: tuple[Action, ...] = ()


class Candidate:
    """A position in which the round waits for a seat's move."""

    def __init__(self, position: Round) -> None:
        assert position.actor is not None
        self.view, self.events = position.view(position.actor), position.events(position.actor)
        self.decision = facing(self.view, self.events)
        self.belief = self.decision.belief
        self.picture = self.belief.picture

    @cached_property
    def moves(self) -> list[Action]:
        """Every legal move, less those that differ from another in nothing that the seat knows."""
        caps = self.belief.world.caps
        distinct = {
            (likeness(self.belief, move), *sorted(caps[s][slot] for s, slot in move.at)): move
            for move in choices(self.decision, None)
            if move
        }
        return list(distinct.values())

    def alike(self, one: Action | None, other: Action | None) -> bool:
        return likeness(self.belief, one) == likeness(self.belief, other)

    def effect(self, move: Action) -> Effect:
        return Effect(self.picture, (move.do, move.at))

    def is_obvious(self, answer: Action) -> bool:
        """Whether a beginner finds it, who only counts the points that a move sheds at once."""
        if self.view.board.phase != "turn":
            most = max(self.effect(move).saved for move in self.moves)
            return self.effect(answer).saved == most
        return answer == self._beginners_turn()

    def _beginners_turn(self) -> Action:
        verbs, own = {offer.do for offer in self.view.offers}, self.picture.own
        top = self.picture.state.pile[-1] if "take" in verbs else None
        # A picture counts in quarters of a point.
        if "call" in verbs and own.total <= 4 * 5:
            return Action("call", self.view.seat)
        takes = top and top.points <= 4 and 4 * top.points < own.spots[0].value
        return Action("take" if takes else "draw", self.view.seat)

    def tempting(self, ranking: Ranking) -> Action:
        """The wrong move to explain. Beside a bad call, the runner-up may be an absurd take."""
        usual = self._beginners_turn() if self.view.board.phase == "turn" else None
        return usual if usual and usual != ranking.answer else ranking.runner_up

    def theme(self, ranking: Ranking) -> Theme:
        """It depends on two moves but not on which is right, so it gives no answer away."""
        answer, other = ranking.answer, self.tempting(ranking)
        board, verbs = self.view.board, {answer.do, other.do}
        if board.caller is not None:
            return "last_turn"
        if board.phase == "turn":
            return "call" if "call" in verbs else "take"
        if board.phase == "place":
            return "snap" if self.effect(answer).twins or self.effect(other).twins else "place"
        return "swap"

    def by_network(self) -> Ranking | None:
        return self._ranked({move: chance for move, chance in options(self.decision) if move})

    def by_rollouts(self) -> Ranking | None:
        wins = shares(self.decision, [*self.moves], PICKING_DEALS, _PICKING_SEED)
        return self._ranked(dict(zip(self.moves, map(fmean, wins), strict=True)))

    def _ranked(self, chances: dict[Action, float]) -> Ranking | None:
        best, *rest = sorted(chances, key=lambda move: -chances[move])
        other = next((move for move in rest if not self.alike(move, best)), None)
        if other is None:
            return None
        trailing = (move for move in rest if chances[best] - chances[move] > HOPELESS)
        hopeless = tuple(move for move in trailing if move != other and not self.alike(move, best))
        return Ranking(best, other, chances[best], chances[best] - chances[other], 0, hopeless)

    def has_reason(self, ranking: Ranking) -> bool:
        tempted = facing(self.view, self.events, self.tempting(ranking))
        return compare(tempted, ranking.answer, NAMES, DEALS) is not None

    def measured(
        self,
        answer: Action,
        seed: int,
        deals: int = CONFIRMING_DEALS,
        besides: Collection[Action] = (),
    ) -> Ranking:
        """The least lead of any move that counts as the answer, over any move that doesn't."""
        moves = [move for move in self.moves if move not in besides]
        wins = dict(zip(moves, shares(self.decision, [*moves], deals, seed), strict=True))
        ranked = sorted(wins, key=lambda move: sum(wins[move]))
        ours = next(move for move in ranked if self.alike(move, answer))
        other = next(move for move in reversed(ranked) if not self.alike(move, answer))
        return Ranking(answer, other, fmean(wins[ours]), *lead_of(wins[ours], wins[other]))


class _Quotas:
    """Keeps the puzzles varied, and the trivial ones out."""

    def __init__(self, count: int) -> None:
        self._count = count
        self._found: Counter[tuple[Theme, str]] = Counter()

    def allow(self, candidate: Candidate, ranking: Ranking) -> bool:
        theme, kinds = candidate.theme(ranking), self._kinds(candidate, ranking)
        if "obvious" in kinds and ranking.lead > (1 - TEMPTING) * ranking.chance:
            return False
        most = SHARES[theme] * self._count
        return all(self._found[theme, kind] < ceil(share * most) for kind, share in kinds.items())

    def add(self, candidate: Candidate, ranking: Ranking) -> None:
        theme = candidate.theme(ranking)
        self._found.update((theme, kind) for kind in self._kinds(candidate, ranking))

    @staticmethod
    def _kinds(candidate: Candidate, ranking: Ranking) -> dict[str, float]:
        """The kinds that a puzzle is of, and the most of its theme that each may be."""
        answer, kinds = ranking.answer, {"any": 1.0}
        # Only `classic` lets a discard be taken.
        if candidate.theme(ranking) != "take":
            kinds[candidate.view.rules.base] = MAX_OF_A_PRESET
        if not answer.at:
            kinds[answer.do] = MAX_OF_A_BUTTON
        if candidate.is_obvious(answer):
            kinds["obvious"] = MAX_OBVIOUS
        return kinds


def find(count: int, first_seed: int, screened: bool = True) -> Iterator[Stored]:
    """Yields `count` unrated puzzles, each from a round of its own.

    Rollouts pick every answer and confirm it. If `screened`, the network must first choose it too.
    """
    quotas, seed = _Quotas(count), first_seed
    while count:
        if puzzle := _puzzle_in(seed, quotas, screened):
            count -= 1
            yield puzzle
        seed += 1


def _puzzle_in(seed: int, quotas: _Quotas, screened: bool) -> Stored | None:
    rng = Random(seed)
    preset, players = rng.choice(PRESETS), rng.choice(TABLES)
    bots = rng.choices(["casual", "steady"], [1, 3], k=players)
    position = Round.deal(preset, players, seed=seed)
    positions = []
    for action in finish_round(position, bots, seed=seed).actions[:MAX_ACTIONS]:
        if position.actor is not None and action.seat == position.actor and action.do != "snap":
            positions.append(position.copy())
        position.apply(action)
    # In the first lap, too little is known for a choice to be interesting.
    positions = positions[2 * players :]
    for position in rng.sample(positions, len(positions)):
        candidate = Candidate(position)
        if found := _answer_to(candidate, quotas, screened):
            quotas.add(candidate, found)
            other = candidate.tempting(found)
            moves = written(*position.actions), written(found.answer), written(other)
            lead = round(100 * found.lead)
            return Stored(preset, players, seed, *moves, candidate.theme(found), lead)
    return None


def _answer_to(candidate: Candidate, quotas: _Quotas, screened: bool) -> Ranking | None:
    board, world = candidate.view.board, candidate.belief.world
    # A look that leads to no swap has nothing to weigh, and a snap would come before any move.
    plain_look = board.phase == "power" and "swap" not in board.powers[0][1]
    if plain_look or wanted_snap(world, candidate.view.seat) or len(candidate.moves) > MAX_MOVES:
        return None
    picked = None
    for stage in [candidate.by_network] * screened + [candidate.by_rollouts]:
        found = stage()
        if not found or found.lead < SCREENING_MARGIN or not quotas.allow(candidate, found):
            return None
        if picked and not candidate.alike(picked.answer, found.answer):
            return None
        picked = found
    assert picked
    found = candidate.measured(picked.answer, _CONFIRMING_SEED, besides=picked.hopeless)
    clear = found.lead - STANDARD_ERRORS * found.error >= MARGIN
    return (
        found if clear and quotas.allow(candidate, found) and candidate.has_reason(found) else None
    )


def opened(puzzle: Stored) -> tuple[Candidate, Action]:
    """A puzzle's position, and its answer."""
    return Candidate(puzzle.position()), read(puzzle.answer)[0]
