"""What the coach says, as messages of the catalogue's coach.ftl."""

from collections.abc import Sequence

from cabo.coach.decisions import Decision
from cabo.coach.evaluation import Evaluation
from cabo.coach.reasons import Why
from cabo.engine.actions import Action, Position
from cabo.engine.cards import Card
from cabo.engine.outcome import Outcome
from cabo.words import YOU, Argument, Message, Who, msg, place, short_card


class Commentary:
    """Words one seat's decision. The seat `reader`, if any, is "you"."""

    def __init__(self, decision: Decision, names: Sequence[str], reader: int | None) -> None:
        self.named: set[int] = set()
        """The seats that it has spoken of so far."""
        self._decision, self._view = decision, decision.view
        self._names = names
        self._reader = reader
        self._known = decision.belief.memory.seen_cards()
        self._player = self._who(decision.seat)

    def verdict(self, found: Evaluation, why: Why | None) -> Message:
        """What was played, and for a mistake `why` it was one and what would have been better."""
        who, did, chance = self._player, self._did(found), percent(found.win_chance)
        if why is None:
            return msg("coach-sound", did=did, who=who, chance=chance)
        move = self._move(found.best)
        best = percent(found.best_win_chance)
        better = msg("coach-better", move=move, who=who, best=best, chance=chance)
        # A reason speaks of what the player knew, which is beside the point if they didn't move.
        if why.reason == "other" or self._decision.by:
            return msg("coach-mistake", did=did, better=better)
        return msg("coach-explained", did=did, why=self._why(why), better=better)

    def swing(self, found: Evaluation, then: Decision, chance: float) -> Message:
        """A sound move, and what changed the seat's chance before its next decision."""
        change: dict[str, Argument] = {
            "who": self._player,
            "rose": chance >= found.win_chance,
            "before": percent(found.win_chance),
            "after": percent(chance),
        }
        if then.view.held and not self._view.held and not then.view.board.taken:
            return msg("coach-swing-draw", card=short_card(then.view.held), **change)
        did, news = self._did(found), self._news(then)
        return msg("coach-swing", did=did, news=news, **change)

    def ending(self, found: Evaluation, outcome: Outcome) -> Message:
        """A seat's last decision, and how the round came out."""
        won = self._view.seat in outcome.winners
        result = "expected" if (found.win_chance >= 0.5) == won else "lucky" if won else "unlucky"
        return msg(
            "coach-ending",
            did=self._did(found),
            who=self._player,
            chance=percent(found.win_chance),
            result=result,
            winners=[self._who(seat) for seat in outcome.winners],
            total=outcome.totals[outcome.winners[0]],
        )

    def advice(self, chance: float) -> Message:
        return msg("coach-advice", move=self._move(self._decision.played), chance=percent(chance))

    def _did(self, found: Evaluation) -> Message:
        decision, who = self._decision, self._player
        played, top = decision.played, self._view.board.top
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
            total = sum(card.points for card in seen)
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

    def _news(self, then: Decision) -> Message:
        """The likeliest cause of a swing, among the events that the seat had in between."""
        seat, since = self._view.seat, then.events[len(self._decision.events) :]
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

    def _move(self, action: Action | None) -> Message:
        """A move that is recommended. None is to forgo the snap or the call."""
        if action is None:
            return msg(f"coach-move-no-{self._decision.optional_move}")
        move = msg(f"coach-move-{action.do}", **self._objects(action))
        card = self._follow_up_snap(action)
        return msg("coach-move-then-snap", move=move, card=short_card(card.name)) if card else move

    def _objects(self, action: Action) -> dict[str, Argument]:
        """The places that a move names, and the card that it is about."""
        objects: dict[str, Argument] = {}
        if action.at:
            objects["places"] = [self._place(at) for at in action.at]
        card = self._view.board.top if action.do in ("take", "snap") else self._view.held
        if card:
            objects["card"] = short_card(card)
        return objects

    def _follow_up_snap(self, action: Action) -> Card | None:
        """A card that the move lets its player snap. Unsaid, the advice can look absurd."""
        view = self._view
        if view.rules.snapping == "off" or action.do not in ("discard", "replace"):
            return None
        held = self._decision.belief.world.state.held
        thrown = self._known.get(action.at[0]) if action.at else held
        kept = [c for at, c in self._known.items() if at[0] == view.seat and at not in action.at]
        kept += [held] if action.at and held else []
        return next((card for card in kept if thrown and card.rank == thrown.rank), None)

    def _where(self, at: Position) -> Message:
        seat, slot = at
        return place(self._who(seat), slot, seat == self._view.seat, self._view.rules)

    def _place(self, at: Position) -> Message:
        where = self._where(at)
        if self._view.board.phase == "opening":
            return where
        if at in self._known:
            return msg("coach-place-seen", place=where, card=short_card(self._known[at].name))
        return msg("coach-place-unseen", place=where)

    def _who(self, seat: int) -> Who:
        self.named.add(seat)
        return YOU if seat == self._reader else self._names[seat]


def percent(chance: float) -> int:
    return round(100 * chance)
