"""Why a power, or the card that pays for a snap, was better used another way."""

from collections.abc import Iterator
from typing import Final

from cabo.coach.reasons.facts import Facts, Why
from cabo.engine.actions import Action
from cabo.protocol.review import Reason

# Under the other powers, a look may be the price of swapping a card that is known already.
_LOOKS_TO_LEARN: Final = ("look_own", "look_other", "look_any_swap")


def reasons(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    if played.do == "give":
        yield from _giving(facts, played, best)
        return
    allowed = [each for offer in facts.view.offers for each in offer.actions(facts.seat)]
    if not any(each.do == played.do and set(each.at) == set(played.at) for each in allowed):
        yield Why("power_wasted", "misuse")
    if best.do == "look":
        yield from _looking(facts, played, best)
    else:
        yield from _swapping(facts, played, best)
    yield from _whom(facts, played, best)


def _giving(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    given, worse = played.at[0], best.at[0]
    if facts.likely(worse) - facts.likely(given) >= 1:
        if worse in facts.seen:
            lapse = given in facts.seen
            yield Why("high_card_kept", "give", place=worse, card=facts.seen[worse], lapse=lapse)
        yield Why("unseen_card_kept", "likely-worse", place=worse, n=facts.likely(worse))


def _looking(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    power = facts.board.powers[0][1]
    new = [at for at in best.at if at not in facts.seen]
    if new and played.do == "look" and power in _LOOKS_TO_LEARN and played.at[0] in facts.seen:
        yield Why("power_wasted", "look-again", card=facts.seen[played.at[0]], lapse=True)
    own = [at for at in new if at[0] == facts.seat]
    if played.do == "skip":
        worst = facts.worst_seen()
        if own:
            yield Why("power_wasted", "look-free", place=own[0])
        if worst and "swap" in power and worst.points > min(map(facts.likely, best.at)):
            yield Why("power_wasted", "look-to-swap", card=worst)
        if new:
            yield Why("power_wasted", "look-free", place=new[0])
    elif own and not any(at in facts.own_unseen for at in played.at):
        yield Why("power_wasted", "look-own", place=own[0])
    if "swap" in power:
        for at in best.at:
            card = facts.own_seen.get(at)
            if card and at not in played.at and card is facts.worst_seen():
                yield Why("power_wasted", "look-to-swap", card=card)


def _swapping(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    wasted: Reason = "power_wasted" if played.do == "skip" else "poor_swap"
    if facts.board.open and any(at[0] == facts.seat for at in best.at):
        for at in set(best.at) - set(played.at):
            card = facts.seen.get(at)
            if card and at[0] != facts.seat and card.rank == facts.top.rank:
                yield Why(wasted, "swap-to-snap", card=card)
    made, better = round(_saving(facts, played)), round(_saving(facts, best))
    if made < min(0, better):
        lapse = all(at in facts.seen for at in played.at)
        yield Why("poor_swap", "swap-cost", n=-made, lapse=lapse)
    if better > max(0, made):
        if played.do == "skip":
            yield Why("power_wasted", "swap-saves", n=better)
        yield Why("poor_swap", "swap-saves-more", n=better, made=made)
    if not facts.ending and _unseen_gained(facts, played) > max(0, _unseen_gained(facts, best)):
        yield Why("poor_swap", "swap-blinds")
    if not facts.ending and _unseen_gained(facts, best) < min(0, _unseen_gained(facts, played)):
        yield Why(wasted, "swap-learns")


def _whom(facts: Facts, played: Action, best: Action) -> Iterator[Why]:
    leader, caller = facts.leader(), facts.board.caller
    aimed = {at[0] for at in best.at} - {at[0] for at in played.at} - {facts.seat}
    if played.do != "skip" and len(facts.rivals) > 1:
        reason: Reason = "poor_swap" if played.do == "swap" else "power_wasted"
        if caller is not None and caller in aimed:
            yield Why(reason, "beat-caller", hand=caller)
        if leader in aimed:
            yield Why(reason, "beat", hand=leader, theirs=facts.likely_total(leader))


def _trades_own(facts: Facts, move: Action) -> bool:
    return move.do == "swap" and sum(at[0] == facts.seat for at in move.at) == 1


def _saving(facts: Facts, move: Action) -> float:
    """The points that a swap is likely to take off the player's own hand."""
    if not _trades_own(facts, move):
        return 0.0
    return sum(facts.likely(at) * (1 if at[0] == facts.seat else -1) for at in move.at)


def _unseen_gained(facts: Facts, move: Action) -> int:
    if not _trades_own(facts, move):
        return 0
    return sum(-1 if at[0] == facts.seat else 1 for at in move.at if at not in facts.seen)
