"""What the coach says, as messages of the catalogue's coach.ftl."""

from collections.abc import Sequence

from cabo.bots.kit.bot import Bot
from cabo.bots.search.expert import OptionalMove
from cabo.coach.decisions import Decision
from cabo.coach.evaluation import Evaluation, optional_move_in
from cabo.coach.reasons import Why
from cabo.engine.actions import Action, Position
from cabo.engine.cards import RANK
from cabo.engine.events import Event
from cabo.engine.outcome import Outcome
from cabo.engine.view import View
from cabo.words import YOU, Argument, Message, Who, msg, place, short_card


class Commentary:
    """Words one seat's decision. The seat `reader`, if any, is "you"."""

    def __init__(
        self, view: View, events: list[Event], names: Sequence[str], reader: int | None
    ) -> None:
        self.named: set[int] = set()
        """The seats that it has spoken of so far."""
        self._view = view
        self._names = names
        self._reader = reader
        self._known = Bot.recall(view, events)
        self._player = self._who(view.seat)

    def verdict(self, decision: Decision, found: Evaluation, why: Why | None) -> Message:
        """What was played, and for a mistake `why` it was one and what would have been better."""
        who, did, chance = self._player, self._did(decision, found), percent(found.win_chance)
        if why is None:
            return msg("coach-sound", did=did, who=who, chance=chance)
        move = self._move(found.best, decision.optional_move)
        best = percent(found.best_win_chance)
        better = msg("coach-better", move=move, who=who, best=best, chance=chance)
        # A reason speaks of what the player knew, which is beside the point if they didn't move.
        if why.reason == "other" or decision.by:
            return msg("coach-mistake", did=did, better=better)
        return msg("coach-explained", did=did, why=self._why(why), better=better)

    def swing(
        self, decision: Decision, found: Evaluation, then: Decision, chance: float
    ) -> Message:
        """A sound move, and what changed the seat's chance before its next decision."""
        change: dict[str, Argument] = {
            "who": self._player,
            "rose": chance >= found.win_chance,
            "before": percent(found.win_chance),
            "after": percent(chance),
        }
        if then.view.held and not self._view.held and not then.view.board.taken:
            return msg("coach-swing-draw", card=short_card(then.view.held), **change)
        did, news = self._did(decision, found), self._news(decision, then)
        return msg("coach-swing", did=did, news=news, **change)

    def ending(self, decision: Decision, found: Evaluation, outcome: Outcome) -> Message:
        """A seat's last decision, and how the round came out."""
        won = decision.seat in outcome.winners
        result = "expected" if (found.win_chance >= 0.5) == won else "lucky" if won else "unlucky"
        return msg(
            "coach-ending",
            did=self._did(decision, found),
            who=self._player,
            chance=percent(found.win_chance),
            result=result,
            winners=[self._who(seat) for seat in outcome.winners],
            total=outcome.totals[outcome.winners[0]],
        )

    def advice(self, action: Action | None, chance: float) -> Message:
        move = self._move(action, optional_move_in(self._view))
        return msg("coach-advice", move=move, chance=percent(chance))

    def _did(self, decision: Decision, found: Evaluation) -> Message:
        played, who, top = decision.played, self._player, self._view.board.top
        if decision.by:
            who = msg(f"coach-by-{decision.by}", who=who)
        if decision.missed == "call":
            return msg("coach-did-not-call", who=who)
        if played is None:
            return msg("coach-did-not-snap", who=who, card=short_card(top or "0"))
        if played.do == "call":
            return self._called(who, found.within_limit)
        return msg(f"coach-did-{played.do}", who=who, **self._objects(played))

    def _why(self, why: Why) -> Message:
        arguments = {**why.arguments, "who": self._player}
        if why.place:
            arguments["place"] = self._where(why.place)
        if why.hand is not None:
            arguments["hand"] = msg("coach-hand", who=self._who(why.hand))
        return msg(f"coach-why-{why.says}", **arguments)

    def _called(self, who: Who, within_limit: float | None) -> Message:
        view, limit = self._view, self._view.rules.call_limit
        seen = [card for at, card in self._known.items() if at[0] == view.seat]
        unseen = sum(view.board.hands[view.seat]) - len(seen)
        if not unseen:
            total = sum(Bot.points(view, card) for card in seen)
            if within_limit == 0:
                return msg("coach-called-over", who=who, total=total, limit=limit)
            return msg("coach-called", who=who, total=total)
        cards = msg("coach-unseen-cards", n=unseen)
        if within_limit is None:
            return msg("coach-called-blind", who=who, cards=cards)
        if within_limit < 0.005:
            return msg("coach-called-hopeless", who=who, cards=cards, limit=limit)
        chance = percent(within_limit)
        return msg("coach-called-gamble", who=who, cards=cards, limit=limit, chance=chance)

    def _news(self, decision: Decision, then: Decision) -> Message:
        """The likeliest cause of a swing, among the events that the seat had in between."""
        seat, since = decision.seat, then.events[len(decision.events) :]
        others = [(e.seat, e) for e in since if e.seat is not None and e.seat != seat]
        for rival, event in others:
            if event.kind == "swap" and any(at[0] == seat for at in event.at):
                return msg("coach-news-swap", rival=self._who(rival), who=self._player)
        for kind in ("call", "snap", "penalty"):
            for rival, event in others:
                if event.kind == kind:
                    return msg(f"coach-news-{kind}", rival=self._who(rival))
        for event in since:
            if event.kind == "see" and event.at:
                return msg("coach-news-look", cards=[short_card(card) for card in event.cards])
        return msg("coach-news-none")

    def _move(self, action: Action | None, optional_move: OptionalMove) -> Message:
        """A move that is recommended. None is to forgo the `optional_move`."""
        if action is None:
            return msg(f"coach-move-no-{optional_move}")
        move = msg(f"coach-move-{action.do}", **self._objects(action))
        card = self._follow_up_snap(action)
        return msg("coach-move-then-snap", move=move, card=short_card(card)) if card else move

    def _objects(self, action: Action) -> dict[str, Argument]:
        """The places that a move names, and the card that it is about."""
        objects: dict[str, Argument] = {}
        if action.at:
            objects["places"] = [self._place(at) for at in action.at]
        card = self._view.board.top if action.do in ("take", "snap") else self._view.held
        if card:
            objects["card"] = short_card(card)
        return objects

    def _follow_up_snap(self, action: Action) -> str | None:
        """A card that the move lets its player snap. Unsaid, the advice can look absurd."""
        view = self._view
        if view.rules.snapping == "off" or action.do not in ("discard", "replace"):
            return None
        thrown = self._known.get(action.at[0]) if action.at else view.held
        kept = [c for at, c in self._known.items() if at[0] == view.seat and at not in action.at]
        kept += [view.held] if action.at and view.held else []
        return next((card for card in kept if thrown and RANK[card] == RANK[thrown]), None)

    def _where(self, at: Position) -> Message:
        seat, slot = at
        return place(self._who(seat), slot, seat == self._view.seat, self._view.rules)

    def _place(self, at: Position) -> Message:
        where = self._where(at)
        if self._view.board.phase == "opening":
            return where
        if at in self._known:
            return msg("coach-place-seen", place=where, card=short_card(self._known[at]))
        return msg("coach-place-unseen", place=where)

    def _who(self, seat: int) -> Who:
        self.named.add(seat)
        return YOU if seat == self._reader else self._names[seat]


def percent(chance: float) -> int:
    return round(100 * chance)
