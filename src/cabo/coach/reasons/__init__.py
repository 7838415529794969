"""Says why one move was better than another, from what its player knew.

Each kind of decision has a list of things that a friend might point out, the plainest first. The
reason is the first of them that is true of the position and that favours the better move.
"""

from cabo.coach.decisions import Decision
from cabo.coach.reasons import placing, powers, snaps, turns
from cabo.coach.reasons.facts import Facts, Why
from cabo.engine.actions import Action

__all__ = ["Why", "explain"]


def explain(decision: Decision, best: Action | None) -> Why:
    """`best` is None for not snapping, or for not calling after a move."""
    facts, played = Facts(decision), decision.played
    if decision.missed == "snap" or (played and played.do == "snap"):
        found = snaps.reasons(facts, played, best)
    elif not (played and best) or played.do in ("draw", "take", "call"):
        found = turns.reasons(facts, played, best)
    elif played.do in ("discard", "replace"):
        found = placing.reasons(facts, played, best)
    else:
        found = powers.reasons(facts, played, best)
    return next(found, None) or Why("other", "")
