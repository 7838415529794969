"""Why to draw, to take the discard, or to call."""

from collections.abc import Iterator
from typing import Final

from cabo.coach.reasons.facts import Facts, Why
from cabo.engine.actions import Action
from cabo.engine.cards import Card

# The points that one good turn can take off a hand, and that make a gain worth a turn.
_WITHIN_REACH: Final = 5
_SMALL_GAIN: Final = 3


def reasons(facts: Facts, played: Action | None, best: Action | None) -> Iterator[Why]:
    did, better = played and played.do, best and best.do
    if did == "call":
        yield from _too_early(facts)
    elif better == "call":
        yield from _too_late(facts)
    elif better == "take":
        yield from _discard_left(facts)
    elif did == "take":
        yield from _poor_take(facts)


def _too_early(facts: Facts) -> Iterator[Why]:
    book, rival = facts.book, facts.leader()
    total, theirs = facts.likely_total(facts.seat), facts.likely_total(rival)
    seen = sum(card.points for card in facts.own_seen.values())
    if book.limited and seen > book.call_limit and total > book.call_limit:
        yield Why("early_call", "over-limit", total=seen, limit=book.call_limit, lapse=True)
    if book.limited and round(total) > book.call_limit:
        yield Why("early_call", "likely-over", total=total, limit=book.call_limit)
    if theirs - total <= _WITHIN_REACH:
        says = "unsafe-blind" if facts.own_unseen else "unsafe"
        yield Why("early_call", says, hand=rival, theirs=theirs, total=total)
    if facts.own_unseen:
        yield Why("early_call", "call-unseen", place=facts.own_unseen[0])
    if not book.lock_caller and any(card.swaps for card in book.pack_cards):
        yield Why("early_call", "call-exposed")
    yield Why("early_call", "call-hurried", hand=rival, theirs=theirs)


def _too_late(facts: Facts) -> Iterator[Why]:
    rival = facts.leader()
    total, theirs = facts.likely_total(facts.seat), facts.likely_total(rival)
    if round(total) < round(theirs):
        says = "ahead-blind" if facts.own_unseen else "ahead"
        yield Why("late_call", says, hand=rival, total=total, theirs=theirs)


def _set_points(facts: Facts, card: Card) -> int:
    return sum(each.points for each in facts.own_seen.values() if each.rank == card.rank)


def _discard_left(facts: Facts) -> Iterator[Why]:
    top, worst = facts.top, facts.worst_seen()
    blind = max(facts.own_unseen, key=facts.likely, default=None)
    sure = worst.points - top.points if worst else 0
    likely = facts.likely(blind) - top.points if blind else 0
    own = list(facts.own_seen.values())
    if facts.book.exchange_sets:
        for card in own:
            if _set_points(facts, card) > max(card.points, top.points):
                yield Why("discard_left", "left-set", card=top, twin=card)
    if worst and sure > max(likely, _SMALL_GAIN - 1):
        yield Why("discard_left", "left-sure", card=top, worst=worst)
    if blind and likely >= 1:
        yield Why("discard_left", "left-likely", card=top, place=blind, likely=facts.likely(blind))
    if facts.pairs_help:
        for twin in own:
            if twin.rank == top.rank:
                yield Why("discard_left", "pair", card=top, twin=twin)
    if worst and sure > 0:
        yield Why("discard_left", "left-sure", card=top, worst=worst)


def _poor_take(facts: Facts) -> Iterator[Why]:
    top, book = facts.top, facts.book
    if facts.board.open and facts.seat not in facts.board.missed:
        for twin in facts.own_seen.values():
            if twin.rank == top.rank and twin.points > 0:
                yield Why("snap_missed", "take-snap", card=top, twin=twin)
    most = max(map(facts.likely, facts.cards_of(facts.seat)))
    if book.exchange_sets:
        most = max([most, *(_set_points(facts, card) for card in facts.own_seen.values())])
    gain = round(most - top.points)
    if gain <= 0:
        yield Why("poor_take", "take-nothing", card=top)
    if gain <= _SMALL_GAIN:
        yield Why("poor_take", "take-little", card=top, n=gain)
    rival, after = facts.leader(), facts.likely_total(facts.seat) - gain
    if facts.ending and round(after) >= round(theirs := facts.likely_total(rival)):
        yield Why("poor_take", "take-short", card=top, total=after, hand=rival, theirs=theirs)
    if not facts.ending and (book.snap_anyones or any(card.swaps for card in book.pack_cards)):
        yield Why("poor_take", "take-public", card=top)
