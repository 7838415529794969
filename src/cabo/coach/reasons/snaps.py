"""Why a snap should have been made, or shouldn't."""

from collections.abc import Iterator

from cabo.coach.reasons.facts import Facts, Why
from cabo.engine.actions import Action


def reasons(facts: Facts, played: Action | None, best: Action | None) -> Iterator[Why]:
    snapped, top = played.at if played else (), facts.top
    for at in snapped:
        if at not in facts.seen:
            chance = 100 * facts.chance_of_match(at)
            yield Why("snap_guessed", "snap-guess", place=at, chance=chance)
        elif facts.seen[at].rank != top.rank:
            yield Why("snap_wrong", "snap-wrong", place=at, card=facts.seen[at], lapse=True)
    wanted = best.at if best and best.do == "snap" else ()
    for at in snapped:
        card = facts.seen[at]
        if at not in wanted and at[0] == facts.seat and card.points <= 0:
            yield Why("snap_costly", "snap-costly", card=card, points=card.points)
    for at in wanted:
        if at not in snapped:
            # Where only one card can be snapped, to pick the wrong match is not to forget one.
            lapse = set(snapped) <= set(wanted)
            says = "snap-known" if lapse else "snap-better"
            yield Why("snap_missed", says, place=at, card=facts.seen[at], lapse=lapse)
