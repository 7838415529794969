"""One decision of a seat as a series of single choices, in which cards are named one at a time."""

from itertools import permutations
from typing import Literal, NamedTuple

from cabo.engine.actions import Action, Offer, Position
from cabo.engine.view import View

PlainVerb = Literal["pass", "draw", "take", "call", "discard", "skip", "exchange"]
"""A choice that names no card."""


class Choice(NamedTuple):
    do: PlainVerb | Literal["snap", "name"]
    at: Position | None = None


class Question:
    def __init__(self, view: View, topic: str, slots: int) -> None:
        """`topic` is "snap", "call", or else the round's phase."""
        self.view, self.topic, self._slots = view, topic, slots
        self.named: list[Position] = []
        """The cards named so far, for a move that takes several."""
        self.answer: Action | None = None
        """What the choices came to. None is a pass."""

    def choices(self) -> list[Choice]:
        view = self.view
        if self.topic == "call":
            return [Choice("pass"), Choice("call")]
        if self.topic == "snap":
            return [Choice("pass"), *(Choice("snap", at) for at in snappable(view, self._slots))]
        found = []
        for offer in view.offers:
            if offer.do == "call" and view.board.may_call == view.seat:
                continue  # It is a question of its own.
            if offer.do in ("draw", "take", "call", "discard", "skip") and not self.named:
                found.append(Choice(offer.do))
            elif offer.picks and offer.do != "snap":
                found += [Choice("name", at) for at in self._nameable(offer)]
                found += [Choice("exchange")] * bool(offer.several and self.named)
        return found

    def choose(self, choice: Choice) -> bool:
        """Takes one of `choices`. Returns whether that completes the `answer`."""
        seat = self.view.seat
        if choice.do == "name" or choice.do == "exchange":
            self.named += [choice.at] if choice.at else []
            offer = next(o for o in self.view.offers if o.picks and o.do != "snap")
            self.answer = Action(offer.do, seat, tuple(self.named))
            whole = not offer.several and len(self.named) == len(offer.picks)
            return whole or choice.do == "exchange"
        if choice.do != "pass":
            self.answer = Action(choice.do, seat, (choice.at,) if choice.at else ())
        return True

    def _nameable(self, offer: Offer) -> list[Position]:
        if offer.several or offer.do == "choose" or not self.named:
            cards = [at for picks in offer.picks for at in picks]
        else:
            ways = permutations(offer.picks)
            cards = [at for first, second in ways if self.named[0] in first for at in second]
        return [at for at in dict.fromkeys(cards) if at not in self.named]


def snappable(view: View, slots: int) -> tuple[Position, ...]:
    owed = sum(hole[0] == view.seat for _, hole in view.board.debts)
    # A miss must leave the hand within the slots that the spaces have room for.
    if sum(view.board.hands[view.seat]) + owed + view.rules.penalty_cards > slots:
        return ()
    return next((offer.picks[0] for offer in view.offers if offer.do == "snap"), ())
