"""The offers, spelt out as actions. Self-play asks at every step, so the actions are reused."""

from typing import Final

from mypy_extensions import i64

from cabo.engine.actions import Action, Position, Verb
from cabo.engine.offers import BARE_MOVES, bare_moves, free_cards, may_snap, snappable
from cabo.engine.powers import NOTHING, due_step, targets
from cabo.engine.rules import MAX_PLAYERS
from cabo.engine.state import NOBODY, State

_REVEAL: Final = Action("reveal")
_BLANK: Final = [_REVEAL] * 16
_MOST_KEPT: Final = 2000


class _Actions:
    """One seat's actions of one verb, made when first needed."""

    def __init__(self, do: Verb, seat: int) -> None:
        self.do: Verb = do
        self.seat = seat
        self.own: list[Action] = []
        self.kept: dict[int, Action] = {}

    def add_own(self, actions: "Listing", state: State) -> None:
        seat, own = self.seat, self.own
        hand = state.hands[seat]
        if len(own) < len(hand):
            own = self.own = [Action(self.do, seat, ((seat, slot),)) for slot in range(len(hand))]
        for slot, card in enumerate(hand):
            if card is not None:
                actions.add(own[slot])

    def add_each(self, actions: "Listing", cards: list[Position]) -> None:
        for at in cards:
            action = self.kept.get(at[1] * 16 + at[0])
            if action is None:
                action = self.kept[at[1] * 16 + at[0]] = Action(self.do, self.seat, (at,))
            actions.add(action)

    def add_pairs(self, actions: "Listing", one: Position, others: list[Position]) -> None:
        base = (one[1] * 16 + one[0] + 1) << 12
        for two in others:
            key = base + two[1] * 16 + two[0]
            action = self.kept.get(key)
            if action is None:
                action = Action(self.do, self.seat, (one, two))
                if len(self.kept) < _MOST_KEPT:
                    self.kept[key] = action
            actions.add(action)


class _Seat:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.bare = [[Action(do, seat) for do in verbs] for verbs in BARE_MOVES]
        self.replace = _Actions("replace", seat)
        self.snap = _Actions("snap", seat)
        self.look = _Actions("look", seat)
        self.swap = _Actions("swap", seat)
        self.give = _Actions("give", seat)

    def add_moves(self, actions: "Listing", state: State) -> None:
        for action in self.bare[bare_moves(state)]:
            actions.add(action)
        if state.phase == "place":
            self.replace.add_own(actions, state)
        elif state.phase == "give":
            self.give.add_each(actions, free_cards(state, self.seat))
        elif state.phase == "power":
            step = due_step(state)
            aimed = self.look if step.do == "look" else self.swap
            firsts = targets(state, step.first)
            if step.second == NOTHING:
                aimed.add_each(actions, firsts)
                return
            seconds = targets(state, step.second)
            for index, first in enumerate(firsts):
                same = step.first == step.second
                aimed.add_pairs(actions, first, seconds[index + 1 :] if same else seconds)

    def add_snaps(self, actions: "Listing", state: State) -> None:
        if state.book.snap_anyones or state.looked:
            self.snap.add_each(actions, snappable(state, self.seat))
        elif may_snap(state, self.seat):
            self.snap.add_own(actions, state)


_SEATS: Final = [_Seat(seat) for seat in range(MAX_PLAYERS)]


class Listing:
    """The actions last listed. They are the first `count` of a list that is used again."""

    def __init__(self) -> None:
        self.actions = _BLANK.copy()
        self.count: i64 = 0

    def add(self, action: Action) -> None:
        if self.count < len(self.actions):
            self.actions[self.count] = action
        else:
            self.actions.append(action)
        self.count += 1

    def has(self, action: Action) -> bool:
        """Whether this very object is listed."""
        index: i64 = 0
        while index < self.count:
            if self.actions[index] is action:
                return True
            index += 1
        return False

    def of_seat(self, state: State, seat: int) -> list[Action]:
        self.count = 0
        if seat == state.actor:
            _SEATS[seat].add_moves(self, state)
        _SEATS[seat].add_snaps(self, state)
        return self.actions[: self.count]

    def of_anyone(self, state: State) -> list[Action]:
        """The moves of the seat that is to act, or the reveal, and then every seat's snaps."""
        self.count = 0
        if state.actor != NOBODY:
            _SEATS[state.actor].add_moves(self, state)
        elif state.phase == "reveal":
            self.add(_REVEAL)
        if state.open:
            for seat in range(len(state.hands)):
                _SEATS[seat].add_snaps(self, state)
        return self.actions[: self.count]
