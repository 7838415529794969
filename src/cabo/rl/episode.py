"""A round as a series of questions, each for one seat. Snaps are asked for in turn."""

from random import Random
from typing import Final

from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.rules import Rules
from cabo.engine.visibility import visible
from cabo.rl.question import Choice, Question, snappable

# What may give anybody a new reason to snap. The last opening choice turns up the first discard.
_REOPENS_RACE: Final = frozenset({"choose", "discard", "replace", "snap", "swap", "give"})


class Episode:
    def __init__(self, rules: Rules, players: int, slots: int, rng: Random) -> None:
        first = rng.randrange(players)
        self.round = Round.deal(rules, players, first=first, seed=rng.getrandbits(64))
        self.question: Question | None = None
        """None once the round is over."""
        self._racers: list[int] = []
        """The seats still to be asked for a snap, the next one last."""
        self._chose_at = [0] * players
        """For each seat, the length of the log when it last chose."""
        self._slots = slots
        self._rng = rng
        self._call_passed = False
        self._start_race(list(range(players)))

    @property
    def seat(self) -> int | None:
        return self.question.view.seat if self.question else None

    def new_events(self, seat: int) -> list[Event]:
        """The seat's events since it last chose."""
        return visible(list(Referee(self.round).log[self._chose_at[seat] :]), seat)

    def reward(self, seat: int) -> float:
        """1 for a sole winner, and 0 until the round is over. All the seats' add up to 0."""
        outcome, players = self.round.outcome, self.round.players
        if outcome is None:
            return 0.0
        return (players * (seat in outcome.winners) / len(outcome.winners) - 1) / (players - 1)

    def choose(self, choice: Choice) -> None:
        """Takes one of the question's choices."""
        assert self.question
        self._chose_at[self.question.view.seat] = len(Referee(self.round).log)
        if self.question.choose(choice):
            self.answer(self.question.answer)

    def answer(self, action: Action | None) -> None:
        """Answers the whole question at once. None is a pass."""
        if action is None:
            if self._racers:
                self._racers.pop()
            else:
                self._call_passed = True
            self._ask()
            return
        assert action.seat is not None
        self.round.apply(action)
        if action.do in ("draw", "take"):
            self._call_passed = False
        if action.do in _REOPENS_RACE:
            self._start_race(list(range(self.round.players)))
        else:
            self._start_race([action.seat] if action.do == "look" else [])

    def _start_race(self, seats: list[int]) -> None:
        self._racers = [seat for seat in seats if snappable(self.round.view(seat), self._slots)]
        self._rng.shuffle(self._racers)
        self._ask()

    def _ask(self) -> None:
        referee = Referee(self.round)
        seat, topic = referee.actor, str(referee.phase)
        if self._racers:
            seat, topic = self._racers[-1], "snap"
        elif referee.choosing:
            seat = referee.choosing[0]
        elif referee.may_call is not None and not self._call_passed:
            seat, topic = referee.may_call, "call"
        if seat is None:
            self.question = None
            self.round.apply(Action("reveal"))
        else:
            self.question = Question(self.round.view(seat), topic, self._slots)
