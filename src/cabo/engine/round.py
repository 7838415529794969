"""One round of Cabo: the engine's front door."""

from collections.abc import Mapping, Sequence
from operator import index
from secrets import randbits
from typing import Any, SupportsIndex

from cabo.engine import offers, scoring
from cabo.engine.actions import Action
from cabo.engine.cards import names
from cabo.engine.deal import Deal, check_deal
from cabo.engine.events import Event
from cabo.engine.outcome import Outcome
from cabo.engine.referee import laid_out, objection, shuffled, shuffled_cards
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import PRESETS, Rules
from cabo.engine.settings import make_rules
from cabo.engine.showing import board, seat_or_none, visible
from cabo.engine.stepping import Stepping
from cabo.engine.view import Board, View

_PRESET_BOOKS = {name: rulebook(rules) for name, rules in PRESETS.items()}


# Left uncompiled, so that it copies, pickles and subclasses alike in every install.
class Round(Stepping):
    """A round in play. It knows every card; `view` and `events` give one seat's share.

    `legal_actions(seat=None)` lists what may be done, `apply(action)` does it or raises
    `IllegalAction`, and `over` tells when to stop.
    """

    # With no instance dictionary, Python can cache the look-up of each method.
    __slots__ = ()

    @staticmethod
    def deal(
        rules: str | Mapping[str, Any] | Rules = "classic",
        players: int = 2,
        *,
        first: int = 0,
        seed: int | None = None,
    ) -> "Round":
        """Shuffles and deals. The same seed gives the same cards; None gives fresh ones."""
        if seed is None:
            seed = randbits(128)
        book = _PRESET_BOOKS.get(rules) if isinstance(rules, str) else None
        if book is None:
            book = rulebook(make_rules(rules))
        return Round(shuffled(book, players, first, seed), first, [])

    @property
    def _deal(self) -> Deal:
        dealt, state = self._dealt, self._state
        if isinstance(dealt, Deal):
            return dealt
        assert isinstance(dealt, SupportsIndex) and state.seed is not None
        return shuffled_cards(state.book, self.players, index(dealt), state.seed)

    @property
    def rules(self) -> Rules:
        return self._state.book.rules

    @property
    def players(self) -> int:
        return len(self._state.hands)

    @property
    def actor(self) -> int | None:
        """The seat that the round waits for. None when only the reveal is left, or after it."""
        return seat_or_none(self._state.actor)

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

    def refusal(self, action: Action) -> str | None:
        """Why `apply` would refuse the action, or None if it wouldn't."""
        return objection(self._state, action)

    def view(self, seat: int) -> View:
        state = self._state
        held = state.held.name if state.holder == self._checked(seat) and state.held else None
        return View(seat, state.book.rules, self.board(), held, offers.offers(state, seat))

    def board(self) -> Board:
        return board(self._state)

    def events(self, seat: int | None = None) -> list[Event]:
        """Everything that `seat` has been shown, or with no seat what a spectator has."""
        if self._state.log is None:
            # Self-play seldom reads events, so a fresh deal keeps none until first asked.
            self._state = _replayed(*self._history())._state
        return visible(self._state.log or [], None if seat is None else self._checked(seat))

    def recall(self, seat: int) -> list[list[str | None]]:
        """The hands as `seat` would know them if it forgot nothing. None is unknown or a hole."""
        bit = 1 << self._checked(seat)
        return [
            [card if masks[slot] & bit else None for slot, card in enumerate(hand)]
            for hand, masks in zip(self.hands, self._state.known, strict=True)
        ]

    def copy(self) -> "Round":
        return Round(self._state.copy(), self._dealt, self._actions.copy())

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Round":
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        return _replayed, self._history()

    def _history(self) -> tuple[Rules, Deal, Sequence[Sequence[str]], int | None, list[Action]]:
        return self.rules, self._deal, self._state.reshuffles, self._state.seed, self._actions


def start(
    rules: Rules, deal: Deal, reshuffles: Sequence[Sequence[str]] = (), seed: int | None = None
) -> Round:
    """A round from given cards. Reshuffles follow `reshuffles`, and after those `seed`."""
    check_deal(rules, deal)
    state = laid_out(rulebook(rules), deal)
    state.reshuffles = tuple([tuple(cards) for cards in reshuffles])
    state.seed = seed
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
