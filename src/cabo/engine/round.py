"""`Round`, the engine's public class, and how one is started."""

from collections.abc import Mapping, Sequence
from operator import index
from secrets import randbits
from typing import Any

from cabo.engine import scoring
from cabo.engine.actions import Action, IllegalAction, check_shape
from cabo.engine.cards import Card, names
from cabo.engine.deal import Deal, check_deal, seeded_deal
from cabo.engine.drawing import draw_table
from cabo.engine.events import Event
from cabo.engine.flow import advance
from cabo.engine.moves import perform, show
from cabo.engine.offers import offers
from cabo.engine.outcome import Outcome
from cabo.engine.piles import start_pile
from cabo.engine.refusals import refusal
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.settings import make_rules
from cabo.engine.state import NOBODY, State
from cabo.engine.view import Board, View
from cabo.engine.visibility import board_of, seat_or_none, visible
from cabo.words import english


# Left uncompiled, so that it copies, pickles and subclasses alike in every install.
class Round:
    """A round in play. It knows every card; `view` and `events` give one seat's share.

    `legal_actions(seat=None)` lists what may be done, `apply(action)` does it or raises
    `IllegalAction`, and `over` tells when to stop.
    """

    def __init__(self, state: State, deal: Deal, actions: list[Action]) -> None:
        self._state = state
        self._deal = deal
        self._actions = actions

    @staticmethod
    def deal(
        rules: str | Mapping[str, Any] | Rules = "classic",
        players: int = 2,
        *,
        first: int = 0,
        seed: int | None = None,
    ) -> "Round":
        """Shuffles and deals. The same seed gives the same cards; None gives fresh ones."""
        chosen = make_rules(rules)
        seed = randbits(128) if seed is None else index(seed)
        return start(chosen, seeded_deal(chosen, index(players), index(first), seed), seed=seed)

    @property
    def rules(self) -> Rules:
        return self._state.book.rules

    @property
    def players(self) -> int:
        return len(self._state.hands)

    @property
    def actor(self) -> int | None:
        """The seat that the round waits for.

        None while seats choose their opening cards, when only the reveal is left, and after it.
        """
        return seat_or_none(self._state.actor)

    @property
    def over(self) -> bool:
        return self._state.phase == "over"

    @property
    def actions(self) -> list[Action]:
        return self._actions.copy()

    @property
    def hands(self) -> list[list[str | None]]:
        """Every card, face up. A hole is None."""
        return [names(hand) for hand in self._state.hands]

    @property
    def totals(self) -> list[int]:
        return scoring.totals(self._state)

    @property
    def outcome(self) -> Outcome | None:
        return scoring.outcome(self._state) if self.over else None

    def legal_actions(self, seat: int | None = None) -> list[Action]:
        """What `seat` may do now, or with no seat what anyone may, the reveal included.

        Misuse is never listed. Snaps and replaces are listed one card at a time, even where the
        rules let several be named.
        """
        if seat is not None:
            offered = offers(self._state, self._checked(seat))
            return [action for offer in offered for action in offer.actions(seat)]
        listed = [action for each in range(self.players) for action in self.legal_actions(each)]
        if self._state.phase == "reveal":
            listed.append(Action("reveal"))
        return sorted(listed, key=lambda action: action.do == "snap")

    def refusal(self, action: Action) -> str | None:
        """Why `apply` would refuse the action, or None if it wouldn't."""
        check_shape(action)
        why = refusal(self._state, action.do, action.seat, action.at)
        return english(why) if why else None

    def apply(self, action: Action) -> None:
        """Plays the action, or raises `IllegalAction` and changes nothing."""
        check_shape(action)
        if why := refusal(self._state, action.do, action.seat, action.at):
            raise IllegalAction(why)
        perform(self._state, action.do, NOBODY if action.seat is None else action.seat, action.at)
        self._actions.append(action)

    def view(self, seat: int) -> View:
        state = self._state
        held = state.held.name if state.holder == self._checked(seat) and state.held else None
        return View(seat, state.book.rules, self.board(), held, offers(state, seat))

    def board(self) -> Board:
        return board_of(self._state)

    def events(self, seat: int | None = None) -> list[Event]:
        """Everything that `seat` has been shown, or with no seat what a spectator has."""
        return visible(self._state.log or [], None if seat is None else self._checked(seat))

    def recall(self, seat: int) -> list[list[str | None]]:
        """The hands as `seat` would know them if it forgot nothing. None is unknown or a hole."""
        bit = 1 << self._checked(seat)
        return [
            [card if masks[slot] & bit else None for slot, card in enumerate(hand)]
            for hand, masks in zip(self.hands, self._state.known, strict=True)
        ]

    def copy(self) -> "Round":
        return Round(self._state.copy(), self._deal, self._actions.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Round":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        state = self._state
        return _replayed, (self.rules, self._deal, state.reshuffles, state.seed, self._actions)

    def __str__(self) -> str:
        """The table with every hand face up."""
        held = self._state.held.name if self._state.held else None
        notes = [f"total {total}" for total in self.totals]
        for seat in self.outcome.winners if self.outcome else ():
            notes[seat] += ", wins"
        return draw_table(self.rules, self.board(), self.hands, held, notes)

    def _checked(self, seat: object) -> int:
        if not isinstance(seat, int) or not 0 <= seat < self.players:
            raise ValueError(f"There is no seat {seat!r}: seats go from 0 to {self.players - 1}.")
        return seat


def start(
    rules: Rules, deal: Deal, reshuffles: Sequence[Sequence[str]] = (), seed: int | None = None
) -> Round:
    """A round from given cards. Reshuffles follow `reshuffles`, and after those `seed`."""
    check_deal(rules, deal)
    book, seats = rulebook(rules), range(len(deal.hands))
    hands: list[list[Card | None]] = [[book.card[name] for name in hand] for hand in deal.hands]
    # The pile's cards lie on the deck until the pile is started.
    state = State(
        book,
        hands,
        known=[[0] * book.hand_size for _ in seats],
        deck=[book.card[name] for name in reversed([*deal.pile, *deal.deck])],
        pile=[],
    )
    state.unturned = len(deal.pile)
    state.next_seat = deal.first
    state.reshuffles = tuple([tuple(cards) for cards in reshuffles])
    state.seed = seed
    state.log = []
    if book.opening_slots:
        for seat in seats:
            show(state, seat, tuple([(seat, slot) for slot in book.opening_slots]))
    if book.looks_chosen:
        state.choosing = state.everyone()
    else:
        start_pile(state)
    advance(state)
    return Round(state, deal, [])


def _replayed(
    rules: Rules,
    deal: Deal,
    reshuffles: Sequence[Sequence[str]],
    seed: int | None,
    actions: list[Action],
) -> Round:
    played = start(rules, deal, reshuffles, seed)
    for action in actions:
        played.apply(action)
    return played
