"""The base class for people's own bots."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import ContextVar
from functools import cached_property
from random import Random
from typing import Generic, NamedTuple, TypeVar

from msgspec.structs import replace

from cabo.bots.knowledge.imagine import remember
from cabo.engine.actions import Action, Offer, Position
from cabo.engine.events import Event
from cabo.engine.match import Sheet
from cabo.engine.rulebook import rulebook
from cabo.engine.rules import Rules
from cabo.engine.settings import make_rules
from cabo.engine.view import View

_T = TypeVar("_T")


class _Supplies(NamedTuple):
    random: Random
    match_scores: list[int] | None
    rounds: int = 0


# Set while a bot is being made, so that its own `__init__` can use them.
_supplies: ContextVar[_Supplies | None] = ContextVar("supplies", default=None)


class _Supplied(Generic[_T]):
    """An attribute that `make_bot` supplies. Unlike a property, a bot may assign to it."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, bot: "Bot | None", owner: type) -> _T:
        found: _T = getattr(bot._cabo_supplies, self._name) if bot is not None else self  # type: ignore[assignment]
        return found


class Bot(ABC):
    """Write `move`, and `snap` if the bot is to snap.

    A new one is made for each round, with no arguments. Each method gets the seat's view, and all
    the events that the seat has had in the round, so a bot need keep nothing between calls.
    """

    random = _Supplied[Random]()
    """The bot's own source of chance. The arena seeds it, so that a run repeats."""
    match_scores = _Supplied[list[int] | None]()
    """Each seat's score before this round, or None if the round is not part of a match."""

    @cached_property
    def _cabo_supplies(self) -> _Supplies:
        return _supplies.get() or _Supplies(Random(), None)

    @abstractmethod
    def move(self, view: View, events: list[Event]) -> Action:
        """The move to make, now that the round waits for this seat."""

    def snap(self, view: View, events: list[Event]) -> Action | None:
        """A snap, or None to pass. Asked before `move`, and after each change while it may snap."""
        return None

    def opening_choice(self, view: View, events: list[Event]) -> Action:
        """The `choose` action, where players pick what to see first. By default, as `fixed`."""
        slots = rulebook(make_rules(view.rules, opening_choice="fixed")).opening_slots
        return Action("choose", view.seat, tuple((view.seat, slot) for slot in slots))

    def calls_after_move(self, view: View, events: list[Event]) -> bool:
        """Whether to call, where a call follows a move.

        By default, whether `move` would call if this were the start of the seat's turn.
        """
        if not any(view.board.hands[view.seat]):
            return True
        return self.move(_as_if_to_move(view), events) == Action("call", view.seat)

    @staticmethod
    def recall(view: View, events: list[Event]) -> dict[Position, str]:
        """Every card on the table that the seat has seen, by where it is now."""
        return {at: card.name for at, card in remember(view, events).seen_cards().items()}

    @staticmethod
    def points(view: View, card: str) -> int:
        """What the card is worth under the rules in play."""
        return rulebook(view.rules).points[card]

    @staticmethod
    def matches(view: View, card: str) -> bool:
        """Whether the card is of the top discard's rank."""
        cards, top = rulebook(view.rules).card, view.board.top
        return top is not None and cards[card].rank == cards[top].rank


def make_bot(
    make: Callable[[], Bot], random: Random, match_scores: list[int] | None, rounds: int = 0
) -> Bot:
    """Makes a bot for the round after `rounds`. Its `__init__` needn't call the base class's."""
    supplies = _Supplies(random, match_scores, rounds)
    token = _supplies.set(supplies)
    try:
        bot = make()
    finally:
        _supplies.reset(token)
    vars(bot)["_cabo_supplies"] = supplies
    return bot


def scores_so_far(rules: Rules, sheet: Sheet, players: int) -> list[int] | None:
    """What a bot gets as `match_scores`."""
    if rules.rounds == 1:
        return None
    return list(sheet.scores[-1]) if sheet.scores else [0] * players


def ask(bot: Bot, view: View, events: list[Event], *, snap_only: bool = False) -> Action | None:
    """Asks a bot for a snap, else a call after a move, else a move, as `decide` does a level."""
    seat, board = view.seat, view.board
    action = bot.snap(view, events) if any(offer.do == "snap" for offer in view.offers) else None
    if action is not None or snap_only:
        return action
    if seat in board.choosing:
        return bot.opening_choice(view, events)
    call = Action("call", seat)
    if board.may_call == seat and bot.calls_after_move(view, events):
        return call
    if board.actor != seat:
        return None
    action = bot.move(view, events)
    if action == call and view.rules.call_when == "after":
        if board.phase == "turn" and board.caller is None and board.may_call != seat:
            # It knows only the call that replaces a turn. It is asked again once it has moved.
            return Action(view.offers[0].do, seat)
    return action


def _as_if_to_move(view: View) -> View:
    board = replace(view.board, actor=view.seat, next_seat=view.seat, may_call=None)
    offers = [Offer("draw")] if board.deck or board.pile > 1 else []
    if view.rules.take_discard and board.pile:
        offers.append(Offer("take"))
    return replace(view, board=board, offers=[*offers, Offer("call")])
