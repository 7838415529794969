"""Choices and observations as numbers. Seats count from the observer, who is always 0."""

from collections.abc import Iterable
from math import prod
from typing import Final, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from cabo.engine.actions import Position
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Power, Rules
from cabo.engine.view import View
from cabo.rl.episode import Episode
from cabo.rl.question import Choice, PlainVerb, Question

PLAIN_VERBS: Final[tuple[PlainVerb, ...]] = get_args(PlainVerb)
QUESTIONS: Final = ("snap", "turn", "place", "power", "give")
# The order of the `power` part of an observation, which trained agents depend on.
POWERS: Final[tuple[Power, ...]] = (
    "look_own",
    "look_other",
    "swap_own",
    "swap_any",
    "look_own_swap",
    "look_other_swap",
    "look_two_swap",
)

_CHANGES_A_PLACE: Final = frozenset({"replace", "swap", "give", "snap", "refill", "penalty"})


class Knowledge(NamedTuple):
    """All that an observation is built from."""

    view: View
    faces: dict[Position, str]
    pile: list[str]
    new_events: list[Event]


def knowledge(episode: Episode, seat: int) -> Knowledge:
    played = episode.round
    hands = enumerate(played.recall(seat))
    faces = {(owner, i): card for owner, hand in hands for i, card in enumerate(hand) if card}
    pile = [card.name for card in Referee(played).fork().pile]
    return Knowledge(played.view(seat), faces, pile, episode.new_events(seat))


def slots_for(rules: Rules, slots: int) -> int:
    """The room for each hand: `slots`, and one more for each card dealt beyond four."""
    more = max(0, rules.hand_size - 4)
    least = rules.hand_size + rules.penalty_cards - more
    if slots < least:
        raise ValueError(f"slots must be at least {least}, to hold a hand and a penalty.")
    return slots + more


class Encoding:
    def __init__(self, rules: Rules, players: int, slots: int, memory: bool) -> None:
        book = rulebook(rules)
        self._players, self._slots, self._memory = players, slots, memory
        # Cards that play alike are one face.
        alike = {name: (card.rank, card.points, card.power) for name, card in book.card.items()}
        kinds = list(dict.fromkeys(alike.values()))
        self._face = {name: kinds.index(kind) for name, kind in alike.items()}
        self._copies = np.bincount([self._face[name] for name in book.cards(players)])
        faces = len(kinds)
        # Only rules that need another question or power get room for it, so that an agent that
        # was trained under other rules keeps its shapes.
        self._questions = [
            *QUESTIONS,
            *["opening"] * (rules.opening_choice == "chosen"),
            *["call"] * (rules.call_when == "after"),
        ]
        used = [power for power in get_args(Power)[1:] if power in rules.powers.values()]
        self._powers = list(dict.fromkeys([*POWERS, *used]))
        self.shapes = {
            "faces": (players, slots, faces),
            "places": (players, slots, 6),
            "seats": (players, 6),
            "held": (faces,),
            "top": (faces,),
            "pile": (faces,),
            "question": (len(self._questions),),
            "power": (len(self._powers),),
            "table": (3,),
        }
        self.size = sum(map(prod, self.shapes.values()))
        self.actions = len(PLAIN_VERBS) + 2 * players * slots

    def numbered(self, question: Question) -> dict[int, Choice]:
        return {self.number(choice, question.view.seat): choice for choice in question.choices()}

    def number(self, choice: Choice, seat: int) -> int:
        if choice.at is None:
            return PLAIN_VERBS.index(choice.do)
        owner, slot = self._relative(seat, choice.at)
        block = self._players if choice.do == "name" else 0
        return len(PLAIN_VERBS) + (block + owner) * self._slots + slot

    def observe(self, known: Knowledge, question: Question | None) -> NDArray[np.float32]:
        """A seat's observation. It has a `question` only if it is the one to choose."""
        view, new_events = known.view, known.new_events
        seat, board = view.seat, view.board
        parts = {name: np.zeros(shape, np.float32) for name, shape in self.shapes.items()}

        just_seen = _just_seen(new_events, seat)
        for at, face in known.faces.items():
            if self._memory or at in just_seen:
                parts["faces"][(*self._relative(seat, at), self._face[face])] = 1
        places: list[Iterable[Position]] = [
            [(o, s) for o, hand in enumerate(board.hands) for s, there in enumerate(hand) if there],
            question.named if question else [],
            board.looked,
            [hole for _, hole in board.debts],
            [at for event in new_events if event.kind in _CHANGES_A_PLACE for at in event.at],
            [at for event in new_events if event.kind in ("look", "choose") for at in event.at],
        ]
        for flag, positions in enumerate(places):
            for at in positions:
                parts["places"][(*self._relative(seat, at), flag)] = 1
        seats: list[Iterable[int | None]] = [
            [board.actor],
            [board.holder],
            [board.caller],
            board.last_turns,
            board.missed,
            [board.next_seat],
        ]
        for flag, flagged in enumerate(seats):
            for other in flagged:
                if other is not None:
                    parts["seats"][(other - seat) % self._players, flag] = 1
        for name, card in (("held", view.held or board.taken), ("top", board.top)):
            if card:
                parts[name][self._face[card]] = 1
        if self._memory:
            for discard in known.pile:
                parts["pile"][self._face[discard]] += 1
            parts["pile"] /= self._copies
        if question:
            parts["question"][self._questions.index(question.topic)] = 1
        if board.powers:
            parts["power"][self._powers.index(board.powers[0][1])] = 1
        parts["table"][:] = board.deck / self._copies.sum(), board.open, board.cut_short
        return np.concatenate([part.ravel() for part in parts.values()])

    def _relative(self, seat: int, at: Position) -> Position:
        return (at[0] - seat) % self._players, at[1]


def _just_seen(new_events: list[Event], seat: int) -> set[Position]:
    """Where the cards shown in `new_events` are now."""
    seen: set[Position] = set()
    for event in new_events:
        if event.kind in ("see", "miss", "mismatch", "reveal"):
            seen.update(event.at)
        elif event.kind in ("swap", "give"):
            one, two = event.at
            seen = {two if at == one else one if at == two else at for at in seen}
        elif event.kind == "replace" and event.seat != seat:
            # If it came from the pile, everyone has just seen it. If not, `recall` hides it.
            seen.add(event.at[0])
        elif event.kind in _CHANGES_A_PLACE:
            seen.difference_update(event.at)
    return seen
