"""Says why one move beats another, by what happens differently in their imagined rounds."""

from collections.abc import Iterator
from math import sqrt
from statistics import fmean
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

from cabo.coach.decisions import Decision
from cabo.coach.imagining import Fact, Kind, Rounds, Source
from cabo.engine.cards import Card
from cabo.protocol.review import Reason

LOW: Final = 4
"""The most points of a card that a player is sorry to lose."""
_MOSTLY: Final = 0.5
_NOTABLY: Final = 0.1
# Points of one's own that are a reason by themselves, and the fewest that are worth a word.
_CLEAR_GAIN: Final = 2.5
_SLIGHT_GAIN: Final = 0.75


class Why(Struct, frozen=True):
    """A reason, and the arguments of the message `coach-why-SAYS` that words it."""

    reason: Reason
    says: str
    card: Source = None
    twin: Source = None
    hand: int | None = None
    often: float | None = None
    """A share of the imagined rounds."""
    numbers: dict[str, float] = {}
    loss: Fact | None = None
    """The way of losing that the worse move leads to."""
    price: Source = None
    """A known low card that only the better move gives up."""


def explain(decision: Decision, made: Rounds, best: Rounds) -> Why | None:
    """The plainest difference that favours `best`. None if there is none to tell."""
    contrast = _Contrast(decision, made, best)
    price = given_up(decision, best)
    if price == given_up(decision, made):
        price = None
    # To be spared losing a card is nothing to buy by giving it up.
    whys = (each for each in contrast.reasons() if (each.says, each.card) != ("robbed", price))
    why = next(whys, None)
    if why is None:
        return None
    if why.says not in ("snap", "taken", "fed") and not made.rate("missed"):
        why = replace(why, reason=contrast.by_verb() or why.reason)
    return replace(why, price=price)


def given_up(decision: Decision, rounds: Rounds) -> Source:
    """A known low card that the move mostly trades for a higher or an unseen one."""
    seat, cards = decision.seat, known_cards(decision)
    got = _gained(rounds, seat)
    for at, card in cards.items():
        stays = rounds.rate("holds", at) + rounds.rate("snapped", at) >= _MOSTLY
        if _is_own(at, seat) and card.points <= LOW and not stays:
            if any(each not in cards or cards[each].points > card.points for each in got):
                return at
    return None


def known_cards(decision: Decision) -> dict[Source, Card]:
    view, memory = decision.view, decision.belief.memory
    cards: dict[Source, Card] = {}
    cards.update(memory.seen_cards().items())
    if view.held:
        cards["held"] = memory.book.card[view.held]
    if view.board.top:
        cards["pile"] = memory.book.card[view.board.top]
    return cards


def _gained(rounds: Rounds, seat: int) -> list[Source]:
    """The cards that the move mostly brings into the hand."""
    new = (each for each in rounds.cards("holds") if not _is_own(each, seat))
    return [each for each in new if rounds.rate("holds", each) >= _MOSTLY]


def _is_own(card: Source, seat: int) -> bool:
    return isinstance(card, tuple) and card[0] == seat


class _Contrast:
    def __init__(self, decision: Decision, made: Rounds, best: Rounds) -> None:
        self.seat, self.made, self.best = decision.seat, made, best
        self.book, self.last_turn = decision.belief.memory.book, decision.belief.world.ending()
        self.known = known_cards(decision)
        self.did, self.better = (each.move.do if each.move else None for each in (made, best))
        self.placing = self.did in ("discard", "replace")
        self.start = fmean(each.before[self.seat] for each in made.endings)
        self.gain = made.points(self.seat) - best.points(self.seat)
        """How much lower the better move leaves the hand."""

    def reasons(self) -> Iterator[Why]:
        yield from self._penalty()
        if self.did == "call":
            yield from self._early_call()
            return
        if self.better == "call":
            yield from self._late_call()
            return
        yield from self._matches()
        if self.gain >= _CLEAR_GAIN:
            yield from self._points()
        yield from self._gifts(_MOSTLY)
        yield from self._power()
        yield from self._knowledge()
        yield from self._rivals()
        if self.gain >= _SLIGHT_GAIN:
            yield from self._points()
        yield from self._prospects()
        yield from self._gifts(_NOTABLY)
        yield from self._long_shots()

    def by_verb(self) -> Reason | None:
        """The reason's name, where the kind of move settles it."""
        if self.did == "call" or self.better == "call":
            return "early_call" if self.did == "call" else "late_call"
        if self.did == "take" or self.better == "take":
            return "poor_take" if self.did == "take" else "discard_left"
        if self.did in ("swap", "skip", "look"):
            return "poor_swap" if self.did == "swap" else "power_wasted"
        return "snap_costly" if self.did == "snap" else None

    def _more(self, one: Rounds, kind: Kind, card: Source = None, by: float = _NOTABLY) -> bool:
        """Whether it happens more after this move than after the other, beyond mere chance."""
        other = self.best if one is self.made else self.made
        a, b = one.rate(kind, card), other.rate(kind, card)
        return a - b >= max(by, 2 * sqrt((a * (1 - a) + b * (1 - b)) / len(one.endings)))

    def _cards(self, one: Rounds, kind: Kind, by: float = _MOSTLY) -> list[Source]:
        return [card for card in one.cards(kind) if self._more(one, kind, card, by)]

    def _seen(self, one: Rounds, kind: Kind, by: float = _MOSTLY) -> list[Source]:
        return [card for card in self._cards(one, kind, by) if card in self.known]

    def _twin(self, card: Source, among: list[Source]) -> Source:
        others = (each for each in among if each != card and each in self.known)
        return next((e for e in others if self.known[e].rank == self.known[card].rank), None)

    def _penalty(self) -> Iterator[Why]:
        if not (self.made.move and self._more(self.made, "missed", by=_MOSTLY)):
            return
        named, often = self.made.move.at, self.made.rate("missed")
        if self.did == "replace":
            seen = [at for at in named if at in self.known]
            for at in seen:
                if self.known[at].rank != self.known[seen[0]].rank:
                    yield Why("set_wrong", "set-unequal", seen[0], at)
            yield Why("set_wrong", "set-wrong")
        elif self.did in ("look", "swap"):
            yield Why("power_wasted", "misuse")
        for at in named if self.did == "snap" else ():
            if at not in self.known:
                yield Why("snap_guessed", "snap-guess", at, "pile", often=often)
            elif self.known[at].rank != self.known["pile"].rank:
                yield Why("snap_wrong", "snap-wrong", at, "pile")

    def _early_call(self) -> Iterator[Why]:
        made, best = self.made, self.best
        robbed = made.lost_with(("robbed", None))
        kinds: tuple[Kind, ...] = ("over_limit", "behind", "overtaken")
        likelier = [kind for kind in kinds if made.rate(kind) > best.rate(kind)]
        if not likelier:
            return
        kind = max(likelier, key=made.rate)
        if kind == "overtaken" and robbed >= made.rate(kind) / 2:
            card = next((each for each in made.cards("robbed") if each in self.known), None)
            yield Why("early_call", "call-robbed", card, often=robbed, loss=("robbed", None))
        says = f"call-{kind.replace('_', '-')}"
        numbers: dict[str, float] = {}
        if kind == "over_limit":
            seen = sum(card.points for at, card in self.known.items() if _is_own(at, self.seat))
            numbers = {"limit": self.book.call_limit, "total": seen}
            if seen > self.book.call_limit and made.rate(kind) == 1:
                says = "call-over-seen"
        yield Why("early_call", says, often=made.rate(kind), numbers=numbers, loss=(kind, None))

    def _late_call(self) -> Iterator[Why]:
        made, seat = self.made, self.seat
        if made.rate("overtaken") > self.best.rate("overtaken"):
            lowest = fmean(sum(t <= e.before[seat] for t in e.before) == 1 for e in made.endings)
            yield Why("late_call", "ahead", often=lowest, loss=("overtaken", None))

    def _matches(self) -> Iterator[Why]:
        made, best = self.made, self.best
        if self._fewer_cards("snapped"):
            for card in self._seen(best, "snapped", 2 * _NOTABLY):
                twin = self._twin(card, [*best.cards("thrown"), "pile"])
                # To snap a card that is worth nothing explains no gain in points.
                if twin and (self._worth(card) > 0 or self.gain < _CLEAR_GAIN):
                    yield Why("snap_missed", "snap", card, twin, loss=("stuck", card))
        if self._fewer_cards("set"):
            for card in self._seen(best, "set"):
                twin = self._twin(card, best.cards("set"))
                yield Why("pair_missed", "set", card, twin, loss=("stuck", card))
        for card in self._seen(made, "snapped") if self.did == "snap" else ():
            if _is_own(card, self.seat) and (points := self.known[card].points) <= 0:
                yield Why("snap_costly", "snap-costly", card, numbers={"points": points})

    def _fewer_cards(self, kind: Kind) -> bool:
        made, best = (sum(e.rate(kind, c) for c in e.cards(kind)) for e in (self.made, self.best))
        return best - made >= 2 * _NOTABLY

    def _points(self) -> Iterator[Why]:
        """The better move leaves fewer points in the hand."""
        made, best, seat, n = self.made, self.best, self.seat, {"n": self.gain}
        if {self.did, self.better} == {"draw", "take"}:
            yield from self._take()
            return
        kept, lost = self._cards(made, "holds"), self._cards(best, "holds")
        own = [e for e in lost if _is_own(e, seat) and made.rate("snapped", e) < _MOSTLY]
        if made.move and self.did == "swap":
            # The better move may snap the card that this one swaps away, and so not hold it either.
            own += [
                at
                for at in made.move.at
                if _is_own(at, seat) and best.rate("snapped", at) >= _MOSTLY
            ]
        if self._saved(made) <= -_SLIGHT_GAIN:
            # Where either move raises the hand, only a low card is missed for itself.
            low = [each for each in own if each in self.known and self._worth(each) <= LOW]
            yield from self._low_card(own if self._saved(best) > -_SLIGHT_GAIN else low)
        # A placing is credited with the cards that it names, and not with what its power does.
        named = best.move.at if best.move else ()
        for card in sorted(kept, key=lambda each: -self._worth(each)):
            if _is_own(card, seat) and (card in named or not self.placing):
                if card in self.known:
                    yield Why("high_card_kept", "high", card, numbers=n, loss=("stuck", card))
                yield Why("unseen_card_kept", "unseen-high", card, numbers=n, loss=("stuck", card))
        for card in () if self.placing else lost:
            says = "better" if card in self.known else "better-unseen"
            yield Why("low_card_lost", says, card, numbers=n)

    def _low_card(self, lost: list[Source]) -> Iterator[Why]:
        """The move made trades one of these cards for a higher one."""
        rise = {"n": -self._saved(self.made)}
        for got in _gained(self.made, self.seat):
            for card in lost:
                if card not in self.known:
                    yield Why("blind_replace", "blind", card, numbers=rise)
                elif got not in self.known:
                    yield Why("low_card_lost", "low-blind", card, numbers=rise)
                elif (more := self.known[got].points - self.known[card].points) > 0:
                    yield Why("low_card_lost", "low", card, got, numbers={"n": more})

    def _take(self) -> Iterator[Why]:
        taken, drawn = self._saved(self.best), self._saved(self.made)
        if self.did == "take":
            # The imagined player may put the card elsewhere, but the plain gain is on offer.
            own = [card.points for at, card in self.known.items() if _is_own(at, self.seat)]
            taken, drawn = max([drawn, *(each - self.known["pile"].points for each in own)]), taken
        worse, better = (taken, drawn) if self.did == "take" else (drawn, taken)
        if self.did == "take" and round(taken) <= 0:
            yield Why("poor_take", "take-nothing", "pile")
        elif round(better) > max(0, round(worse)):
            yield Why("poor_take", "take", "pile", numbers={"taken": taken, "drawn": max(0, drawn)})

    def _saved(self, rounds: Rounds) -> float:
        return self.start - rounds.points(self.seat)

    def _worth(self, card: Source) -> float:
        return self.known[card].points if card in self.known else LOW

    def _gifts(self, by: float) -> Iterator[Why]:
        kinds: tuple[Kind, ...] = ("taken", "fed")
        for kind in (each for each in kinds if self._more(self.made, each, by=by)):
            for card in self._seen(self.made, kind, by):
                yield Why("gift", kind, card, often=self.made.rate(kind, card), loss=(kind, card))

    def _power(self) -> Iterator[Why]:
        if self._more(self.best, "power", by=_MOSTLY):
            for card in self._seen(self.best, "power"):
                if self.known[card].has_power and self.best.rate("thrown", card):
                    yield Why("power_wasted", "power", card)

    def _knowledge(self) -> Iterator[Why]:
        made, best = self.made, self.best
        counts = [sum(e.rate("unseen", card) for card in e.cards("unseen")) for e in (made, best)]
        if counts[0] - counts[1] < _MOSTLY or self.last_turn:
            return
        snaps = {"snaps": float(self.book.snapping)}
        blind: Fact = ("blind", None)
        named = best.move.at if best.move else ()
        unseen = [at for at in named if _is_own(at, self.seat) and at not in self.known]
        for card in unseen or self._cards(made, "unseen"):
            if _is_own(card, self.seat):
                for high in self._seen(best, "holds") if self.did == "replace" else ():
                    gone = 1 - best.rate("stuck", high)
                    if _is_own(high, self.seat) and self._worth(high) > LOW and gone >= _MOSTLY:
                        yield Why(
                            "unseen_card_kept", "unseen-first", card, high, None, gone, snaps, blind
                        )
                yield Why("unseen_card_kept", "unseen", card, numbers=snaps, loss=blind)
            elif self.did == "swap":
                yield Why("poor_swap", "unseen-swap", card, loss=blind)

    def _rivals(self) -> Iterator[Why]:
        made, best, seat = self.made, self.best, self.seat
        if self.did not in ("swap", "skip", "look", "give"):
            return
        rivals = [each for each in range(len(made.endings[0].final)) if each != seat]

        def beats(rival: int) -> float:
            return fmean(not e.share and e.final[rival] <= e.final[seat] for e in made.endings)

        rises = {rival: best.points(rival) - made.points(rival) for rival in rivals}
        rival = max(rivals, key=lambda each: rises[each] * beats(each))
        if rises[rival] >= _SLIGHT_GAIN + max(0, self.gain) and beats(rival) >= 3 * _NOTABLY:
            n = {"n": rises[rival]}
            yield Why("gift", "rival", hand=rival, often=beats(rival), numbers=n)

    def _prospects(self) -> Iterator[Why]:
        """What becomes of the cards that the two moves leave in the hand."""
        made, best = self.made, self.best
        if self._more(made, "robbed"):
            named = ("held", "pile", *(made.move.at if made.move else ()))
            for card in self._seen(made, "robbed", _NOTABLY):
                if not (card in named or _is_own(card, self.seat)):
                    continue
                often = made.rate("robbed", card)
                yield Why("card_exposed", "robbed", card, often=often, loss=("robbed", card))
        kept = self._cards(made, "holds")
        staying = [each for each in best.cards("holds") if best.rate("holds", each) >= _MOSTLY]
        for card in self._seen(best, "holds"):
            often, twin = best.rate("matched", card), self._twin(card, staying)
            easier = often - max([0, *(made.rate("matched", each) for each in kept)]) >= _NOTABLY
            if easier and twin:
                yield Why("pair_missed", "pair", card, twin, often=often)
            if not (kept and (self.placing or self.did in ("swap", "skip"))) or self.last_turn:
                continue
            other, stuck = kept[0], made.rate("stuck", kept[0])
            if other not in self.known and easier:
                yield Why("unseen_card_kept", "live-blind", card, often=often)
            elif easier:
                yield Why("dead_card_kept", "live", card, other, often=often)
            elif other in self.known and self._worth(other) > LOW / 2:
                if stuck - best.rate("stuck", card) >= _NOTABLY:
                    loss: Fact = ("stuck", other)
                    yield Why("dead_card_kept", "dead", other, card, often=stuck, loss=loss)

    def _long_shots(self) -> Iterator[Why]:
        made, best, seat = self.made, self.best, self.seat
        if self.better == "draw" and self.did == "take":
            extra = {("power", None), ("snapped", None)}
            often, other = (fmean(bool(extra & e.facts) for e in r.endings) for r in (best, made))
            if often - other >= 2 * _NOTABLY:
                yield Why("poor_take", "draw-brings", often=often)
        if self._more(best, "calls", by=3 * _NOTABLY):
            yield Why("high_card_kept", "calls", often=best.rate("calls"))
        pairs = list(zip(made.endings, best.endings, strict=True))
        lower = fmean(b.after[seat] < m.after[seat] for m, b in pairs)
        if self.last_turn and lower >= _NOTABLY / 2 and fmean(m.share for m, _ in pairs) < _MOSTLY:
            total = {"total": made.points(seat)}
            yield Why("unseen_card_kept", "gamble", often=lower, numbers=total)
        looks = [sum(c not in self.known for c in self._cards(r, "looked")) for r in (made, best)]
        for card in self._cards(best, "looked") if looks[1] > looks[0] else ():
            if card not in self.known:
                yield Why("power_wasted", "look", card)
