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
from cabo.coach.reasons import Why, explain, given_up
from cabo.engine.actions import Action
from cabo.engine.events import Event
from cabo.engine.view import View
from cabo.protocol.review import Hint
from cabo.words import Message, english, msg

_ALTERNATIVES: Final = 2


def advise(view: View, events: list[Event], names: list[str]) -> Hint:
    """A review has one round to go by, so neither looks at a match's scores or earlier rounds."""
    decision, moves = _choices(view, events)
    move, why = _reasoned(decision, moves)
    decision = facing(view, events, move)
    commentary = Commentary(decision, names, view.seat)
    advice, named = commentary.advice(), [move]
    reason: Message | None = None
    if why:
        reason = commentary.why(why)
    elif len(moves) > 1:
        named.append(moves[move == moves[0]])
        reason = msg("coach-why-close", move=commentary.label(named[1]))
    elif moves == [None]:
        reason = msg("coach-why-no-match")
    text = " ".join(english(each) for each in (advice, reason) if each)
    chance = evaluate(decision).win_chance
    return Hint(move, chance, text, advice, reason, named_cards(decision, why, *named))


def _choices(view: View, events: list[Event]) -> tuple[Decision, list[Action | None]]:
    """The moves to weigh, best first. A snap comes before a late call, and that before a move."""
    decision, board, seat = replace(facing(view, events), missed="snap"), view.board, view.seat
    if snap := wanted(decision):
        return decision, [snap, None]
    if board.may_call == seat:
        calling = replace(decision, missed="call")
        moves = [each.move for each in ranked(calling)]
        if moves[0] or board.actor != seat:
            return calling, moves
    if seat in board.choosing:
        belief = decision.belief
        return decision, [as_action(choose(belief.world, belief.style, seat), seat)]
    if board.actor == seat:
        return decision, [each.move for each in ranked(decision)]
    return decision, [None]


def _reasoned(decision: Decision, moves: list[Action | None]) -> tuple[Action | None, Why | None]:
    """The best move, or the next if it gives up a low card for nothing that can be named."""
    if len(moves) == 1:
        return moves[0], None
    # A move that parts with other cards shows best what parting with these ones buys.
    own = {at for at in moves[0].at if at[0] == decision.seat} if moves[0] else set()
    others = sorted(moves[1:], key=lambda move: bool(move and own & set(move.at)))
    deals = step_size(decision, evaluation.FRESH)
    rounds = imagine(decision, [moves[0], *others[:_ALTERNATIVES]], deals, EXPLAINING)
    for n, best in enumerate(rounds):
        price = given_up(decision, best)
        whys = (explain(decision, other, best) for other in rounds[n + 1 :])
        why = next((each for each in whys if each and each.price == price), None)
        if why or not price:
            return best.move, why
    return moves[0], None
