"""A round as a series of single choices: snaps are asked for in turn, and cards one at a time."""

from itertools import permutations
from random import Random
from typing import Final, Literal, NamedTuple

from cabo.engine.actions import Action, Offer, Position
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.engine.visibility import visible

PlainVerb = Literal["pass", "draw", "take", "call", "discard", "skip", "exchange"]
"""A choice that names no card."""

# What may give anybody a new reason to snap. The last opening choice turns up the first discard.
_REOPENS_RACE: Final = frozenset({"choose", "discard", "replace", "snap", "swap", "give"})


class Choice(NamedTuple):
    do: PlainVerb | Literal["snap", "name"]
    at: Position | None = None


class Episode:
    def __init__(self, rules: Rules, players: int, slots: int, rng: Random) -> None:
        first = rng.randrange(players)
        self.round = Round.deal(rules, players, first=first, seed=rng.getrandbits(64))
        self.named: list[Position] = []
        """The cards named so far, for a move that takes several."""
        self.racers: list[int] = []
        """The seats still to be asked for a snap, the next one last."""
        self._chose_at = [0] * players
        """For each seat, the length of the log when it last chose."""
        self._slots = slots
        self._rng = rng
        self._call_passed = False
        self._start_race(list(range(players)))

    @property
    def seat(self) -> int | None:
        """Who chooses now. None once the round is over."""
        return self._asking()[0]

    @property
    def question(self) -> str:
        """What `seat` is asked: "snap", "call", or else the round's phase."""
        return self._asking()[1]

    def _asking(self) -> tuple[int | None, str]:
        if self.racers:
            return self.racers[-1], "snap"
        board = self.round.board()
        if board.choosing:
            return board.choosing[0], board.phase
        if board.may_call is not None and not self._call_passed:
            return board.may_call, "call"
        return board.actor, board.phase

    @property
    def new_events(self) -> list[list[Event]]:
        """For each seat, its events since it last chose."""
        log = Referee(self.round).log
        return [visible(list(log[start:]), seat) for seat, start in enumerate(self._chose_at)]

    def choices(self) -> list[Choice]:
        seat, question = self._asking()
        if seat is None:
            return []
        if question == "call":
            return [Choice("pass"), Choice("call")]
        if question == "snap":
            return [Choice("pass"), *(Choice("snap", at) for at in self._snappable(seat))]
        found = []
        view = self.round.view(seat)
        for offer in view.offers:
            if offer.do == "call" and view.board.may_call == seat:
                continue  # It is a question of its own.
            if offer.do in ("draw", "take", "call", "discard", "skip") and not self.named:
                found.append(Choice(offer.do))
            elif offer.picks and offer.do != "snap":
                found += [Choice("name", at) for at in self._nameable(offer)]
                found += [Choice("exchange")] * bool(offer.several and self.named)
        return found

    def choose(self, choice: Choice) -> None:
        """Plays one of `choices`."""
        seat = self.seat
        assert seat is not None
        self._chose_at[seat] = len(Referee(self.round).log)
        if choice.do == "pass":
            if self.racers:
                self.racers.pop()
            else:
                self._call_passed = True
            self._reveal_if_due()
        elif choice.do == "name" or choice.do == "exchange":
            self.named += [choice.at] if choice.at else []
            offer = next(o for o in self.round.view(seat).offers if o.picks and o.do != "snap")
            whole = not offer.several and len(self.named) == len(offer.picks)
            if whole or choice.do == "exchange":
                at, self.named = tuple(self.named), []
                self._play(Action(offer.do, seat, at))
        else:
            self._play(Action(choice.do, seat, (choice.at,) if choice.at else ()))

    def _play(self, action: Action) -> None:
        assert action.seat is not None
        self.round.apply(action)
        if action.do in ("draw", "take"):
            self._call_passed = False
        if action.do in _REOPENS_RACE:
            self._start_race(list(range(self.round.players)))
        else:
            self._start_race([action.seat] if action.do == "look" else [])

    def _start_race(self, seats: list[int]) -> None:
        self.racers = [seat for seat in seats if self._snappable(seat)]
        self._rng.shuffle(self.racers)
        self._reveal_if_due()

    def _reveal_if_due(self) -> None:
        if self.seat is None:
            self.round.apply(Action("reveal"))

    def _snappable(self, seat: int) -> tuple[Position, ...]:
        view = self.round.view(seat)
        owed = sum(hole[0] == seat for _, hole in view.board.debts)
        # A miss must leave the hand within the slots that the spaces have room for.
        if sum(view.board.hands[seat]) + owed + view.rules.penalty_cards > self._slots:
            return ()
        return next((offer.picks[0] for offer in view.offers if offer.do == "snap"), ())

    def _nameable(self, offer: Offer) -> list[Position]:
        if offer.several or offer.do == "choose" or not self.named:
            cards = [at for picks in offer.picks for at in picks]
        else:
            ways = permutations(offer.picks)
            cards = [at for first, second in ways if self.named[0] in first for at in second]
        return [at for at in dict.fromkeys(cards) if at not in self.named]
