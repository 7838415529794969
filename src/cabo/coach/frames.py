"""Rounds laid out for a replay, so that the page needs no rules of its own."""

from collections.abc import Iterable, Iterator
from itertools import islice

from cabo.bots.kit.rewinding import actions_of
from cabo.coach.decisions import Decision
from cabo.coach.imagining import deals, played_out
from cabo.engine.actions import Action
from cabo.engine.deal import Deal
from cabo.engine.referee import Referee
from cabo.engine.round import Round
from cabo.engine.scoring import outcome
from cabo.protocol.review import Continuation, Example, Frame


def frames(positions: Iterable[Round]) -> list[Frame]:
    found = []
    told = 0
    for position in positions:
        referee = Referee(position)
        known, held, log = referee.knowers(), referee.held, referee.log
        events = list(log[told:])
        found.append(Frame(position.board(), position.hands, known, held, position.totals, events))
        told = len(log)
    return found


def continuation(decision: Decision, example: Example, move: Action | None) -> Continuation:
    """The example's imagined round after the move, played again one action at a time."""
    deal = next(islice(deals(decision, example.seed), example.deal, None))
    _, log = played_out(decision, deal, move)
    actions = [*actions_of(decision.view.rules, log), Action("reveal")]
    if move and move.do != "snap":
        actions[0] = move  # The event of a misuse doesn't say what was tried.
    state = deal.world.state
    state.log = []

    def positions() -> Iterator[Round]:
        position = Round(state, Deal(hands=[], pile=[], deck=[]), [])
        yield position
        for action in actions:
            deal.world.play(action.seat or 0, action.do, action.at)
            yield position

    return Continuation(frames(positions()), actions, outcome(state))
