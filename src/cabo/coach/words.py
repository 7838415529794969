"""The coach's sentences."""

from collections.abc import Sequence
from typing import Final

from cabo.bots.bot import Bot
from cabo.coach.decisions import Decision
from cabo.coach.lapses import forgotten
from cabo.coach.odds import Odds
from cabo.engine.actions import Action, Position, Verb
from cabo.engine.cards import RANK, pretty
from cabo.engine.events import Event
from cabo.engine.outcome import Outcome
from cabo.engine.view import View
from cabo.record.telling import listed, place

ASSUMPTIONS: Final = (
    "Each chance uses only what that player had seen by then. It assumes that they play on "
    "soundly, forgetting nothing, and that the others play like the steady bot but for the odd "
    "slip. So the players’ chances needn’t add up to 100%."
)

_VERBS: Final[dict[Verb, tuple[str, str, str]]] = {
    "draw": ("drew", "Drawing", "Draw"),
    "take": ("took", "Taking", "Take"),
    "call": ("called", "Calling", "Call Cabo"),
    "discard": ("discarded", "Discarding", "Discard"),
    "replace": ("replaced", "Replacing", "Replace"),
    "look": ("looked at", "Looking at", "Look at"),
    "swap": ("swapped", "Swapping", "Swap"),
    "skip": ("skipped", "Skipping", "Skip"),
    "snap": ("snapped", "Snapping", "Snap"),
    "give": ("handed over", "Handing over", "Hand over"),
}
_PAST, _GERUND, _ORDER = range(3)
_COUNTS: Final = {1: "one card", 2: "two cards", 3: "three cards", 4: "four cards"}
_DEPUTIES: Final = {"timeout": "The clock", "stand_in": "A stand-in"}


class Voice:
    """Speaks of one seat at one point of a round: with `you` to it, or else to any `rival`."""

    def __init__(
        self,
        view: View,
        events: list[Event],
        names: Sequence[str],
        you: bool,
        rival: int | None = None,
    ) -> None:
        self._view = view
        self._names = names
        self._known = Bot.recall(view, events)
        self._reader = view.seat if you else rival
        self._who = "You" if you else names[view.seat]
        self._whom = "you" if you else names[view.seat]
        self._whose = "your" if you else f"{names[view.seat]}’s"

    def judgement(self, decision: Decision, odds: Odds) -> str:
        did, chance = self._did(decision, odds), percent(odds.win_chance)
        if odds.verdict == "good":
            return f"{did} That left {self._whom} near {chance}."
        better = self._move(odds.best, _GERUND) if odds.best else "Not snapping"
        best = percent(odds.best_win_chance)
        kept = f"{better} would have kept {self._whom} near {best}, not {chance}."
        cards = [pretty(card) for card in forgotten(decision).values()]
        if cards and not decision.by:
            return f"{did} {self._who} had already seen the {listed(cards)}. {kept}"
        return f"{did} {kept}"

    def swing(self, decision: Decision, odds: Odds, then: Decision, chance: float) -> str:
        """A sound move, and what came before the seat's next decision."""
        way = "fell" if chance < odds.win_chance else "rose"
        change = f"chances {way} from {percent(odds.win_chance)} to {percent(chance)}."
        if then.view.held and not self._view.held and not then.view.board.taken:
            whose = "your" if self._reader == self._view.seat else "their"
            return f"{self._who} drew {pretty(then.view.held)}, and {whose} {change}"
        news = self._news(decision, then)
        return f"{self._did(decision, odds)} {news}, and {self._whose} {change}"

    def ending(self, decision: Decision, odds: Odds, outcome: Outcome) -> str:
        """A seat's last decision, and how the round came out."""
        winners = [self._name(seat) for seat in outcome.winners]
        won = self._view.seat in outcome.winners
        link = "and" if (odds.win_chance >= 0.5) == won else "and yet" if won else "but"
        return (
            f"{self._did(decision, odds)} That left {self._whom} near {percent(odds.win_chance)}, "
            f"{link} {listed(winners)} won with "
            f"{outcome.totals[outcome.winners[0]]}."
        )

    def advice(self, action: Action | None, chance: float) -> str:
        move = self._move(action, _ORDER) if action else "Don’t snap"
        return f"{move}. Your chance of winning is then about {percent(chance)}."

    def _did(self, decision: Decision, odds: Odds) -> str:
        played, top = decision.played, pretty(self._view.board.top or "0")
        if played is None:
            return f"{self._who} let {top} go by without snapping."
        who = f"{_DEPUTIES[decision.by]}, playing for {self._whom}," if decision.by else self._who
        did = f"{who} {self._move(played, _PAST)}"
        if played.do == "call":
            return f"{did} {self._hand(odds)}."
        return f"{did} on {top}." if played.do == "snap" else f"{did}."

    def _hand(self, odds: Odds) -> str:
        view = self._view
        seen = [card for at, card in self._known.items() if at[0] == view.seat]
        unseen = sum(view.board.hands[view.seat]) - len(seen)
        limit = view.rules.call_limit
        if not unseen:
            total = sum(Bot.points(view, card) for card in seen)
            return f"on {total}" + (
                f", over the limit of {limit}" if odds.within_limit == 0 else ""
            )
        blind = f"with {_COUNTS.get(unseen, f'{unseen} cards')} unseen"
        if odds.within_limit is None:
            return blind
        if odds.within_limit < 0.005:
            return f"{blind}: next to no chance of {limit} or less"
        chance = percent(odds.within_limit)
        article = "an" if chance.startswith(("8", "11%", "18%")) else "a"
        return f"{blind}: about {article} {chance} chance of {limit} or less"

    def _news(self, decision: Decision, then: Decision) -> str:
        """The likeliest cause of a swing, among the events that the seat had in between."""
        seat, since = self._view.seat, then.events[len(decision.events) :]
        others = [event for event in since if event.seat is not None and event.seat != seat]
        for event in others:
            if event.kind == "swap" and any(at[0] == seat for at in event.at):
                return f"Then {self._name(event.seat)} swapped one of {self._whose} cards"
        for kind, did in (("call", "called"), ("snap", "snapped"), ("penalty", "took a penalty")):
            for event in others:
                if event.kind == kind:
                    return f"Then {self._name(event.seat)} {did}"
        for event in since:
            if event.kind == "see" and event.at:
                return f"The look showed {listed([pretty(card) for card in event.cards])}"
        return "Play went on"

    def _move(self, action: Action, form: int) -> str:
        view, verb = self._view, _VERBS[action.do][form]
        places = listed([self._place(at) for at in action.at])
        held = pretty(view.held) if view.held else ""
        rest = {
            "take": f"{pretty(view.board.top or '0')} from the pile",
            "discard": held,
            "replace": f"{places} with {held}",
            "skip": "the power",
        }
        words = f"{verb} {rest.get(action.do, places)}".strip()
        twin = None if form == _PAST else self._twin(action)
        return f"{words} and then {_VERBS['snap'][form].lower()} {pretty(twin)}" if twin else words

    def _twin(self, action: Action) -> str | None:
        """A card that the move lets its player snap. Unsaid, the advice can look absurd."""
        view = self._view
        if view.rules.snapping == "off" or action.do not in ("discard", "replace"):
            return None
        thrown = self._known.get(action.at[0]) if action.at else view.held
        kept = [c for at, c in self._known.items() if at[0] == view.seat and at not in action.at]
        kept += [view.held] if action.at and view.held else []
        return next((card for card in kept if thrown and RANK[card] == RANK[thrown]), None)

    def _place(self, at: Position) -> str:
        if at[0] == self._reader:
            words = place(at, self._names, self._reader).replace("their", "your", 1)
        else:
            words = place(at, self._names, self._view.seat)
        return f"{words} ({pretty(self._known[at]) if at in self._known else 'unseen'})"

    def _name(self, seat: int | None) -> str:
        return "you" if seat == self._reader else self._names[seat or 0]


def percent(chance: float) -> str:
    return f"{round(100 * chance)}%"
