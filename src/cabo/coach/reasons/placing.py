"""Why the card in hand belonged somewhere else."""

from collections.abc import Iterator
from typing import Final

from cabo.coach.reasons.facts import Facts, Why
from cabo.engine.actions import Action, Position
from cabo.engine.cards import Card

# The highest discard that most players are glad to pick up.
_TEMPTING: Final = 3
# Points of one's own that matter less than a rival's gain.
_SMALL_GAIN: Final = 2


class _Placing:
    """What a discard or a replace does, as far as its player can tell."""

    def __init__(self, facts: Facts, move: Action) -> None:
        book, held = facts.book, facts.held
        self.at = move.at[0] if move.at else None
        self.is_set = len(move.at) > 1
        self.thrown = facts.seen.get(self.at) if self.at else held
        self.blind = self.thrown is None
        self.saves = sum(map(facts.likely, move.at)) - held.points if move.at else 0.0
        self.kept = {at: card for at, card in facts.own_seen.items() if at not in move.at}
        self.pair = next((c for c in self.kept.values() if self.at and c.rank == held.rank), None)
        ranks = {card.rank for card in self.kept.values()}
        self.broken = self.thrown if self.at and self.thrown and self.thrown.rank in ranks else None
        """The card thrown, if it leaves its twin behind."""
        if self.at:
            self.kept[self.at] = held
        drawn = not self.at and not facts.board.taken
        powered = self.thrown is not None and self.thrown.has_power
        self.power = powered and (drawn or book.replaced_has_power)
        exposed = [seat for seat in facts.rivals if not facts.world.state.locked(seat)]
        rivals = {at: card for at, card in facts.seen.items() if at[0] in exposed}
        self.twins = [c for c in self._snappable(facts, self.kept).values() if c.points > 0]
        self.rival_twins = self._snappable(facts, rivals)

    def _snappable(self, facts: Facts, cards: dict[Position, Card]) -> dict[Position, Card]:
        if self.thrown is None or not facts.book.snapping:
            return {}
        return {at: card for at, card in cards.items() if card.rank == self.thrown.rank}


def reasons(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    made, better = _Placing(facts, played), _Placing(facts, best)
    yield from _matches(facts, played, made, better)
    yield from _seen_cards(facts, made, better)
    yield from _feeding(facts, made, better)
    if better.blind and not made.blind:
        yield from _unseen_card(facts, made, better)
    if facts.pairs_help and made.broken and not (made.twins or better.broken):
        yield Why("pair_missed", "pair-broken", card=made.broken)
    if better.thrown and better.power and not made.power:
        yield Why("power_wasted", "power-lost", card=better.thrown)
    if facts.pairs_help and better.pair and not made.pair:
        yield Why("pair_missed", "pair", card=facts.held, twin=better.pair)
    if made.at and better.at and better.blind and better.saves - made.saves >= 1:
        yield Why("unseen_card_kept", "likely-worse", place=better.at, n=facts.likely(better.at))
    yield from _prospects(facts, made, better)


def _matches(facts: Facts, played: Action, made: _Placing, better: _Placing) -> Iterator[Why]:
    ranks = {facts.seen[at].rank if at in facts.seen else at for at in played.at}
    if len(ranks) > 1:
        yield Why("set_wrong", "set-wrong", lapse=all(at in facts.seen for at in played.at))
    if better.thrown is None:
        return
    if better.is_set and not made.is_set:
        yield Why("pair_missed", "set", card=better.thrown)
    if better.twins and not made.twins:
        yield Why("snap_missed", "sets-up", card=better.thrown, twin=better.twins[0])
    if facts.book.snap_anyones and not (made.twins or made.rival_twins):
        for at, twin in better.rival_twins.items():
            yield Why("snap_missed", "sets-up-rival", card=better.thrown, place=at, twin=twin)


def _seen_cards(facts: Facts, made: _Placing, better: _Placing) -> Iterator[Why]:
    held = facts.held
    # To throw a card for its twin or for its power is a plan, and no sign of a poor memory.
    planned = bool(made.twins) or (made.power and made.at is not None)
    if made.at and made.thrown and made.saves < min(0.0, better.saves) and not made.twins:
        low = made.thrown
        yield Why("low_card_lost", "low", card=low, held=held, lapse=not planned)
    if made.thrown and better.saves - made.saves <= _SMALL_GAIN and _tempts(facts, made, better):
        yield Why("gift", "gift", card=made.thrown)
    if better.at and better.thrown and better.saves >= max(0.0, made.saves) + 1:
        lapse = not (planned or made.blind or made.power)
        high = better.thrown
        yield Why("high_card_kept", "high", place=better.at, card=high, held=held, lapse=lapse)
    if made.at and made.blind and not better.blind and made.saves < 1:
        yield Why("blind_replace", "blind", likely=facts.likely(made.at), card=held)


def _tempts(facts: Facts, made: _Placing, better: _Placing) -> bool:
    """Whether the move leaves a low card for the next player, where the better one wouldn't."""
    board = facts.board
    goes_on = board.caller is None and not (facts.ending and board.deck == 0)
    anyone_follows = goes_on or set(board.last_turns) - {facts.seat}
    if not (made.thrown and facts.book.take_discard and anyone_follows) or made.twins:
        return False
    points = made.thrown.points
    return points <= _TEMPTING and (better.thrown is None or better.thrown.points > points)


def _feeding(facts: Facts, made: _Placing, better: _Placing) -> Iterator[Why]:
    if made.thrown is None or made.twins:
        return
    for at, twin in made.rival_twins.items():
        if facts.owner_knows(at) and twin.points > 0 and at not in better.rival_twins:
            yield Why("gift", "feeds", place=at, twin=twin, card=made.thrown)


def _unseen_card(facts: Facts, made: _Placing, better: _Placing) -> Iterator[Why]:
    at, book = better.at, facts.book
    assert at
    if better.saves >= max(0.0, made.saves) + 1:
        yield Why("unseen_card_kept", "good-bet", place=at, n=facts.likely(at), card=facts.held)
    if facts.ending:
        if book.snapping and facts.own_seen:
            yield Why("unseen_card_kept", "last-gamble", hope="snap")
        if book.replaced_has_power:
            yield Why("unseen_card_kept", "last-gamble", hope="power")
        return
    use = "snap" if book.snapping else "count"
    if made.at and made.thrown:
        yield Why("unseen_card_kept", "unseen-first", card=made.thrown, use=use)
    yield Why("unseen_card_kept", "unseen-learn", card=facts.held, use=use)


def _prospects(facts: Facts, made: _Placing, better: _Placing) -> Iterator[Why]:
    """Of two known cards, the one to throw is the one that is harder to be rid of, or to keep."""
    if not (better.at and better.thrown and made.thrown and facts.book.snapping):
        return
    stuck, other = better.thrown, made.thrown
    few, more = facts.matches_left(stuck), facts.matches_left(other)
    if few < more and stuck.points > 0 and not facts.ending:
        yield Why("dead_card_kept", "dead", card=stuck, other=other, n=few, more=more)
    if facts.book.snap_anyones and facts.rivals_know(better.at):
        yield Why("card_exposed", "exposed", place=better.at)
