"""Plays moves out on imagined deals, and keeps what happens in each round besides who wins it."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean
from typing import Final, Literal, NamedTuple

from cabo.bots.belief.habits import Habits
from cabo.bots.belief.population import expert_habits
from cabo.bots.fast_random import FastRandom
from cabo.bots.knowledge.world import World
from cabo.bots.search.rollout import play_after, win_share
from cabo.coach.decisions import Decision
from cabo.coach.options import as_move
from cabo.engine.actions import Action, Position
from cabo.engine.events import Event

Source = Position | Literal["held", "pile"] | None
"""Names a card by where it was at the decision. None is any that came from the deck later."""
Kind = Literal[
    # In the rest of the turn
    "missed",  # a wrong snap, a wrong set or a misused power
    "snapped",  # the seat snapped the card
    "set",  # the card was replaced together with its equals
    "thrown",  # the seat put the card on the pile
    "power",  # the card gave the seat its power
    "looked",  # the seat looked at the card
    "holds",  # the card was in the seat's hand when the turn was over
    "unseen",  # it was there, and the seat hadn't seen it
    # Afterwards
    "taken",  # a rival took the card that the seat had thrown
    "fed",  # a rival snapped on it
    "matched",  # the seat snapped the card, or threw it for a snap or in a set
    "robbed",  # a rival snapped the seat's card, or swapped it for a higher one
    "calls",  # the seat called at its next chance
    # At the end
    "stuck",  # the card was in the seat's hand
    "blind",  # so was one that the seat had never seen
    "over_limit",  # the seat had called on too much
    "behind",  # the seat lost, and its hand wasn't the lowest at the decision either
    "overtaken",  # the seat lost, though its hand was the lowest at the decision
]
Fact = tuple[Kind, Source]
"""With no card, it holds if it does of any."""

_STARTS: Final = ("draw", "take", "call")


class _Card(NamedTuple):
    source: Source
    points: float


class Deal(NamedTuple):
    world: World
    players: list[Habits]
    luck: int


class Ending(NamedTuple):
    """How one imagined round went for the seat."""

    share: float
    facts: set[Fact]
    before: list[int]
    """Each hand's points at the decision."""
    after: list[float]
    """The same when the turn was over."""
    final: list[int]
    length: int


class Rounds:
    """One move's imagined rounds."""

    def __init__(self, move: Action | None, endings: list[Ending]) -> None:
        self.move = move
        self.endings = endings
        self.counts = Counter(fact for each in endings for fact in each.facts)

    def rate(self, kind: Kind, card: Source = None) -> float:
        return self.counts[kind, card] / len(self.endings)

    def lost_with(self, fact: Fact) -> float:
        return fmean((1 - each.share) * (fact in each.facts) for each in self.endings)

    def points(self, seat: int) -> float:
        """The hand's mean when the turn was over."""
        return fmean(each.after[seat] for each in self.endings)

    def cards(self, kind: Kind) -> list[Source]:
        """Those that it ever held of, the most frequent first."""
        found = sorted((card for each, card in self.counts if each == kind and card), key=str)
        return sorted(found, key=lambda card: -self.counts[kind, card])


def deals(decision: Decision, seed: int) -> Iterator[Deal]:
    sampler = decision.belief.sampler(seed)
    while True:
        yield Deal(sampler.sample(), sampler.players.copy(), sampler.random.next_int())


def played_out(decision: Decision, deal: Deal, move: Action | None) -> tuple[World, list[Event]]:
    """The end of the round, and the events that led to it."""
    belief, world = decision.belief, deal.world.copy()
    log = world.state.log = []
    habits, first = expert_habits(belief.rules, belief.players), as_move(decision, move)
    play_after(world, belief.seat, first, habits, deal.players, FastRandom(deal.luck))
    return world, log


def imagine(decision: Decision, moves: list[Action | None], count: int, seed: int) -> list[Rounds]:
    """Each move's rounds, on the same `count` deals."""
    seen = decision.belief.memory.seen_cards()
    endings: list[list[Ending]] = [[] for _ in moves]
    for _, deal in zip(range(count), deals(decision, seed), strict=False):
        for move, own in zip(moves, endings, strict=True):
            world, log = played_out(decision, deal, move)
            watcher = _Watcher(deal.world, decision.seat, {None, "held", "pile", *seen})
            own.append(watcher.ending(log, world, move))
    return [Rounds(*each) for each in zip(moves, endings, strict=True)]


class _Watcher:
    """Follows every card through a round's events, and notes what happens to one seat."""

    def __init__(self, world: World, seat: int, seen: set[Source]) -> None:
        state = world.state
        self.seat, self.seen, self.book = seat, seen, state.book
        self.before = [state.book.total(hand) for hand in state.hands]
        self.cards = {
            (owner, slot): _Card((owner, slot), card.points)
            for owner, hand in enumerate(state.hands)
            for slot, card in enumerate(hand)
            if card
        }
        self.unknown = _Card(None, world.estimator.mean)
        self.held = _Card("held", state.held.points) if state.held else self.unknown
        self.top = _Card("pile", state.pile[-1].points) if state.pile else self.unknown
        self.thrower: int | None = None
        """The seat, while the discard on top is its own."""
        self.facts: set[Fact] = set()

    def ending(self, log: list[Event], world: World, move: Action | None) -> Ending:
        seat, state = self.seat, world.state
        first = int(move is not None and move.do in _STARTS)
        starts = [n for n in range(first, len(log)) if log[n].kind in _STARTS]
        over = starts[0] if starts else len(log)
        self._follow(log[:over], True)
        after = [0.0] * len(self.before)
        for (owner, _), card in self.cards.items():
            after[owner] += card.points
        self._note_hand("holds", "unseen")
        self._follow(log[over:], False)
        self._note_hand("stuck", "blind")
        if next((log[n].kind for n in starts if log[n].seat == seat), None) == "call":
            self._note("calls")
        share = win_share(world, seat)
        if state.caller == seat and self.book.limited and state.called_on > self.book.call_limit:
            self._note("over_limit")
        elif not share:
            lowest = sum(total <= self.before[seat] for total in self.before) == 1
            self._note("overtaken" if lowest else "behind")
        final = [self.book.total(hand) for hand in state.hands]
        return Ending(share, self.facts, self.before, after, final, len(log))

    def _note(self, kind: Kind, card: _Card | None = None) -> None:
        self.facts.update(((kind, None), (kind, card.source if card else None)))

    def _note_hand(self, kind: Kind, if_unseen: Kind) -> None:
        for (owner, _), card in self.cards.items():
            if owner == self.seat:
                self._note(kind, card)
                if card.source not in self.seen:
                    self._note(if_unseen, card)

    def _follow(self, events: list[Event], now: bool) -> None:
        cards, seat = self.cards, self.seat
        for event in events:
            kind, at, own = event.kind, event.at, event.seat == seat
            if kind == "see":
                if not at:
                    self.held = _Card(None, self.book.card[event.cards[0]].points)
                elif own:
                    for place in at:
                        self.seen.add(cards[place].source)
                        if now:
                            self._note("looked", cards[place])
            elif kind == "discard" or kind == "replace":
                thrown = [cards.pop(place) for place in at] or [self.held]
                if at:
                    cards[at[0]] = self.held
                self.top, self.thrower = thrown[0], seat if own else None
                for card in thrown if own else ():
                    if now:
                        self._note("thrown", card)
                    if len(at) > 1:
                        self._note("set" if now else "matched", card)
            elif kind == "take":
                self.held = self.top
                if not own and self.thrower == seat:
                    self._gift("taken")
                self.top, self.thrower = self.unknown, None
            elif kind == "snap":
                self._snap(cards.pop(at[0]), at[0][0], own, now)
            elif kind == "swap":
                cards[at[0]], cards[at[1]] = cards[at[1]], cards[at[0]]
                for here, there in (at, at[::-1]):
                    lost, got = cards[there], cards[here]
                    if not own and here[0] == seat != there[0] and lost.points < got.points:
                        self._note("robbed", lost)
            elif kind == "give":
                cards[at[1]] = cards.pop(at[0])
            elif kind == "penalty" or kind == "refill":
                cards[at[0]] = self.unknown
            elif own and now and kind == "power":
                self._note("power", self.top)
            elif own and now and kind in ("miss", "mismatch", "misuse"):
                self._note("missed")

    def _snap(self, card: _Card, owner: int, own: bool, now: bool) -> None:
        if own:
            self._note("snapped" if now else "matched", card)
            if self.thrower == self.seat and not now:
                self._note("matched", self.top)
            return
        if owner == self.seat:
            self._note("robbed", card)
        if self.thrower == self.seat:
            self._gift("fed")

    def _gift(self, kind: Kind) -> None:
        if self.top.source and ("thrown", self.top.source) in self.facts:
            self._note(kind, self.top)
