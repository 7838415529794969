"""One round of Cabo: the engine's front door."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final

from cabo.engine import offers, scoring
from cabo.engine.actions import Action, IllegalAction
from cabo.engine.deal import Deal, check_deal, shuffled_deal
from cabo.engine.events import Event
from cabo.engine.flow import advance
from cabo.engine.moves import perform
from cabo.engine.outcome import Outcome
from cabo.engine.piles import note_empty_deck
from cabo.engine.refusals import refusal
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.settings import make_rules
from cabo.engine.state import NOBODY, State
from cabo.engine.view import Board, View

OPENING_SLOTS: Final = (2, 3)
REVEAL: Final = Action("reveal")


class Round:
    """A round in play. It knows every card; `view` and `events` give one seat's share."""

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
        made = make_rules(rules)
        rng = Random(seed)
        cards = shuffled_deal(made, players, first, rng)
        return start(made, cards, seed=rng.getrandbits(128))

    @property
    def rules(self) -> Rules:
        return self._state.book.rules

    @property
    def players(self) -> int:
        return len(self._state.hands)

    @property
    def over(self) -> bool:
        return self._state.phase == "over"

    @property
    def actor(self) -> int | None:
        """The seat that the round waits for. None when only the reveal is left, or after it."""
        return _seat(self._state.actor)

    @property
    def actions(self) -> list[Action]:
        return self._actions.copy()

    @property
    def hands(self) -> list[list[str | None]]:
        """Every card, face up. A hole is None."""
        return [hand.copy() for hand in self._state.hands]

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
        state = self._state
        if seat is not None:
            return offers.legal_actions(state, self._checked(seat))
        actions = [REVEAL] if state.phase == "reveal" else []
        for each in range(len(state.hands)):
            actions.extend(offers.legal_actions(state, each))
        return actions

    def refusal(self, action: Action) -> str | None:
        """Why `apply` would refuse the action, or None if it wouldn't."""
        return refusal(self._state, action.do, action.seat, action.at)

    def apply(self, action: Action) -> None:
        """Plays the action, or raises `IllegalAction` and changes nothing."""
        do, seat, at = action.do, action.seat, action.at
        why = refusal(self._state, do, seat, at)
        if why is not None:
            raise IllegalAction(why)
        perform(self._state, do, NOBODY if seat is None else seat, at)
        self._actions.append(action)

    def view(self, seat: int) -> View:
        state = self._state
        held = state.held if state.holder == self._checked(seat) else None
        return View(seat, state.book.rules, self.board(), held, offers.offers(state, seat))

    def board(self) -> Board:
        state = self._state
        return Board(
            state.phase,
            _seat(state.actor),
            [[card is not None for card in hand] for hand in state.hands],
            len(state.deck),
            len(state.pile),
            state.pile[-1] if state.pile else None,
            state.open,
            _seats(state.missed),
            _seat(state.holder),
            state.held if state.taken else None,
            state.powers.copy(),
            state.looked,
            state.debts.copy(),
            state.next_seat,
            _seat(state.caller),
            _seats(state.last_turns),
            state.cut_short,
        )

    def events(self, seat: int | None = None) -> list[Event]:
        """Everything that `seat` has been shown, or with no seat what a spectator has."""
        return visible(self._state.log or [], seat)

    def recall(self, seat: int) -> list[list[str | None]]:
        """The hands as `seat` would know them if it forgot nothing. None is unknown or a hole."""
        bit = 1 << self._checked(seat)
        return [
            [card if masks[slot] & bit else None for slot, card in enumerate(hand)]
            for hand, masks in zip(self._state.hands, self._state.known, strict=True)
        ]

    def copy(self) -> "Round":
        return Round(self._state.copy(), self._deal, self._actions.copy())

    def _checked(self, seat: int) -> int:
        if not 0 <= seat < len(self._state.hands):
            raise ValueError(f"There is no seat {seat}: seats go from 0 to {self.players - 1}.")
        return seat


def start(
    rules: Rules, deal: Deal, reshuffles: Sequence[Sequence[str]] = (), seed: int | None = None
) -> Round:
    """A round from given cards. Reshuffles follow `reshuffles`, and after those `seed`."""
    check_deal(rules, deal)
    hands: list[list[str | None]] = [list(hand) for hand in deal.hands]
    known = [[0] * len(hand) for hand in hands]
    state = State(rulebook(rules), hands, known, deal.deck[::-1], deal.pile.copy())
    state.next_seat = deal.first
    state.reshuffles = tuple([tuple(cards) for cards in reshuffles])
    state.seed = seed
    state.log = log = []
    for seat in range(len(hands)):
        at = tuple([(seat, slot) for slot in OPENING_SLOTS])
        log.append(Event("see", seat, at, tuple([state.card(position) for position in at])))
        for slot in OPENING_SLOTS:
            known[seat][slot] = 1 << seat
    if deal.pile:
        state.open = rules.opening_discard and state.book.snapping
        log.append(Event("open", None, (), (deal.pile[-1],)))
    note_empty_deck(state)
    advance(state)
    return Round(state, deal, [])


def visible(events: list[Event], seat: int | None) -> list[Event]:
    return [event for event in events if event.kind != "see" or event.seat == seat]


def _seat(seat: int) -> int | None:
    return None if seat == NOBODY else seat


def _seats(mask: int) -> list[int]:
    return [seat for seat in range(mask.bit_length()) if mask >> seat & 1]
