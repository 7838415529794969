"""What the coach says, as messages of the catalogue's coach.ftl."""

from collections.abc import Callable, Sequence
from functools import partial

from cabo.coach.decisions import Decision
from cabo.coach.imagining import Fact, Source
from cabo.coach.reasons import Why, known_cards
from cabo.engine.actions import Action, Position
from cabo.engine.outcome import Outcome
from cabo.protocol.review import NamedCard, Remark
from cabo.words import YOU, Argument, Message, Who, msg, place, short_card


class Commentary:
    """Words one seat's decision. The seat `reader`, if any, is "you"."""

    def __init__(self, decision: Decision, names: Sequence[str], reader: int | None) -> None:
        self.named: set[int] = set()
        """The seats that it has spoken of so far."""
        self._decision, self._view = decision, decision.view
        self._names = names
        self._reader = reader
        self._known = known_cards(decision)
        self._player = self._who(decision.seat)

    def verdict(self, best: Action | None, why: Why | None) -> Message:
        """What was played, and for a mistake what would have been better, and `why`."""
        if why is None:
            return self._did()
        return msg("coach-explained", did=self._did(), move=self._move(best), why=self.why(why))

    def why(self, why: Why) -> Message:
        arguments: dict[str, Argument] = {name: round(n) for name, n in why.numbers.items()}
        for name, card in (("card", why.card), ("twin", why.twin)):
            if card in self._known:
                arguments[name] = short_card(self._known[card].name)
        if isinstance(why.card, tuple):
            arguments["place"] = self._where(why.card, own=False)
        if why.hand is not None:
            arguments["hand"] = msg("coach-hand", who=self._who(why.hand))
        if why.often is not None:
            arguments["often"] = msg("coach-often", n=round(10 * why.often))
        said = msg(f"coach-why-{why.says}", **arguments)
        if why.price in (None, why.card):
            return said
        return msg("coach-price", card=short_card(self._known[why.price].name), why=said)

    def label(self, move: Action | None) -> Message:
        """A label stands alone, with no player for "their" to refer to."""
        return msg("coach-label", move=self._move(move, own=False))

    def loss(self, fact: Fact) -> Message:
        kind, card = fact
        if kind == "stuck" and card in self._known:
            return msg("coach-stuck-with", card=short_card(self._known[card].name))
        return msg(f"coach-loss-{kind}")

    def swing(self, then: Decision, rose: bool) -> Message:
        """A sound move, and what changed the seat's chance before its next decision."""
        who = self._player
        if then.view.held and not self._view.held and not then.view.board.taken:
            return msg("coach-swing-draw", card=short_card(then.view.held), who=who, rose=rose)
        return msg("coach-swing", did=self._did(), news=self._news(then), who=who, rose=rose)

    def ending(self, chance: float, outcome: Outcome) -> Message:
        """A seat's last decision, and how the round came out."""
        won = self._view.seat in outcome.winners
        result = "expected" if (chance >= 0.5) == won else "lucky" if won else "unlucky"
        winners = [self._who(seat) for seat in outcome.winners]
        total = outcome.totals[outcome.winners[0]]
        return msg("coach-ending", did=self._did(), result=result, winners=winners, total=total)

    def advice(self) -> Message:
        return msg("coach-advice", move=self._move(self._decision.played))

    def _did(self) -> Message:
        decision, who = self._decision, self._player
        played, top = decision.played, self._view.board.top
        if decision.by:
            who = msg(f"coach-by-{decision.by}", who=who)
        if decision.missed == "call":
            return msg("coach-did-not-call", who=who)
        if played is None:
            return msg("coach-did-not-snap", who=who, card=short_card(top or "0"))
        if played.do == "call":
            return self._called(who)
        return msg(f"coach-did-{played.do}", who=who, **self._objects(played, True))

    def _called(self, who: Who) -> Message:
        seat, hands = self._view.seat, self._view.board.hands
        own = [self._known.get((seat, slot)) for slot, there in enumerate(hands[seat]) if there]
        if unseen := own.count(None):
            return msg("coach-called-blind", who=who, cards=msg("coach-unseen-cards", n=unseen))
        return msg("coach-called", who=who, total=sum(card.points for card in own if card))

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

    def _move(self, action: Action | None, own: bool = True) -> Message:
        """A move that is recommended. None is to forgo the snap or the call."""
        if action is None:
            return msg(f"coach-move-no-{self._decision.optional_move}")
        if action.do == "skip" and self._view.board.looked:
            return msg("coach-move-no-swap")
        return msg(f"coach-move-{action.do}", **self._objects(action, False, own))

    def _objects(self, action: Action, unseen: bool, own: bool = True) -> dict[str, Argument]:
        """The places that a move names, and its card. `unseen` marks the places that were."""
        objects: dict[str, Argument] = {}
        if action.at:
            objects["places"] = [self._place(at, unseen, own) for at in action.at]
        card = self._view.board.top if action.do in ("take", "snap") else self._view.held
        if card:
            objects["card"] = short_card(card)
        return objects

    def _where(self, at: Position, own: bool = True) -> Message:
        seat, slot = at
        return place(self._who(seat), slot, own and seat == self._view.seat, self._view.rules)

    def _place(self, at: Position, unseen: bool, own: bool) -> Message:
        where = self._where(at, own)
        if self._view.board.phase == "opening":
            return where
        if at in self._known:
            return msg("coach-place-seen", place=where, card=short_card(self._known[at].name))
        return msg("coach-place-unseen", place=where) if unseen else where

    def _who(self, seat: int) -> Who:
        self.named.add(seat)
        return YOU if seat == self._reader else self._names[seat]


def remark(
    decision: Decision, names: Sequence[str], say: Callable[[Commentary], Message]
) -> Remark:
    to = partial(Commentary, decision, names)
    onlooker = to(None)
    about = say(onlooker)
    rivals = sorted(onlooker.named - {decision.seat})
    return Remark(about, say(to(decision.seat)), {seat: say(to(seat)) for seat in rivals})


def named_cards(decision: Decision, why: Why | None, *moves: Action | None) -> list[NamedCard]:
    """The cards that the reason names, and then those that the moves do."""
    known = known_cards(decision)
    named: list[Source] = [why.card, why.twin, why.price] if why else []
    for move in filter(None, moves):
        named += move.at
        if move.do in ("take", "discard", "replace"):
            named.append("pile" if move.do == "take" else "held")
    cards = filter(None, dict.fromkeys(named))
    return [NamedCard(at, known[at].name if at in known else None) for at in cards]
