"""Advises a seat, with the move that a review would hold up as the best, and with its reason."""

from typing import Final

from msgspec.structs import replace

from cabo.bots.heuristic.policy import choose
from cabo.bots.search.expert import as_action
from cabo.coach import evaluation
from cabo.coach.commentary import Commentary, named_cards
from cabo.coach.decisions import Decision, facing
from cabo.coach.evaluation import EXPLAINING, evaluate, ranked, step_size, wanted
from cabo.coach.imagining import imagine
from cabo.coach.options import Option
from cabo.coach.reasons import Why, explain, given_up, known_cards
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.review import Hint
from cabo.words import english, msg

_ALTERNATIVES: Final = 2
_CLOSE: Final = 0.04
# These reasons speak of the other move's harm, so they make no sense until it is named.
_OF_THE_OTHER: Final = ("low", "low-blind", "blind", "taken", "fed", "robbed", "unseen-swap")


def advise(view: View, events: list[Event], names: list[str]) -> Hint:
    """A review has one round to go by, so neither looks at a match's scores or earlier rounds."""
    decision, choices = _choices(view, events)
    best, other, why = _reasoned(decision, choices)
    decision = facing(view, events, best.move)
    commentary = Commentary(decision, names, view.seat)
    advice, named = commentary.advice(), [best.move]
    reason = commentary.why(why) if why else None
    if reason and why and why.says in _OF_THE_OTHER:
        named.append(other.move)
        reason = msg("coach-why-worse", move=commentary.label(other.move), why=reason)
    elif not why and other is not best and abs(best.chance - other.chance) < _CLOSE:
        named.append(other.move)
        reason = msg("coach-why-close", move=commentary.label(other.move))
    elif not why and best.chance > other.chance and not wanted(decision):
        named.append(other.move)
        reason = msg("coach-why-less-often", move=commentary.label(other.move))
    elif other is best and best.move is None:
        reason = msg("coach-why-no-match")
    elif other is best and best.move and best.move.do == "skip" and _only_looks(view):
        reason = msg("coach-why-all-seen")
    text = " ".join(english(each) for each in (advice, reason) if each)
    chance = evaluate(decision).win_chance
    return Hint(best.move, chance, text, advice, reason, named_cards(decision, why, *named))


def _only_looks(view: View) -> bool:
    return view.board.powers[0][1] in ("look_own", "look_other")


def _choices(view: View, events: list[Event]) -> tuple[Decision, list[Option]]:
    """The moves to weigh, best first. A snap comes before a late call, and that before a move."""
    decision, board, seat = replace(facing(view, events), missed="snap"), view.board, view.seat
    if snap := wanted(decision):
        return decision, [Option(snap, 1), Option(None, 0)]
    if board.may_call == seat:
        calling = replace(decision, missed="call")
        choices = ranked(calling)
        if choices[0].move or board.actor != seat:
            return calling, choices
    if seat in board.choosing:
        belief = decision.belief
        return decision, [Option(as_action(choose(belief.world, belief.style, seat), seat), 1)]
    return decision, ranked(decision) if board.actor == seat else [Option(None, 1)]


def _reasoned(decision: Decision, choices: list[Option]) -> tuple[Option, Option, Why | None]:
    """The move to advise, another, and why the first beats it.

    That is the best move, or the next if it gives up a low card for nothing that can be named.
    """
    first, *others = choices
    if not others:
        at = first.move.at if first.move and first.move.do == "look" else ()
        new = len(at) == 1 and at[0] not in known_cards(decision)
        return first, first, Why("power_wasted", "look", at[0]) if new else None
    # A move that parts with other cards shows best what parting with these ones buys.
    own = {at for at in first.move.at if at[0] == decision.seat} if first.move else set()
    others.sort(key=lambda each: bool(each.move and own & set(each.move.at)))
    tried = [first, *others[:_ALTERNATIVES]]
    deals = step_size(decision, evaluation.FRESH)
    rounds = imagine(decision, [each.move for each in tried], deals, EXPLAINING)
    for n, best in enumerate(rounds):
        price = given_up(decision, best)
        for other, its in zip(tried[n + 1 :], rounds[n + 1 :], strict=True):
            if (why := explain(decision, its, best)) and why.price == price:
                return tried[n], other, why
        if not price:
            return tried[n], first if n else choices[1], None
    return first, choices[1], None
