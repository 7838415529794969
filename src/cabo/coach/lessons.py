"""Compares two moves, and makes of the difference a lesson: its reason, picture and example."""

from collections.abc import Sequence
from statistics import fmean
from typing import Final

from msgspec import Struct

from cabo.coach.commentary import Commentary, named_cards, remark
from cabo.coach.decisions import Decision
from cabo.coach.imagining import Rounds, imagine
from cabo.coach.reasons import Why, explain
from cabo.engine.actions import Action
from cabo.protocol.review import EXAMPLE_DEALS, Example, Lesson, Outlook
from cabo.words import msg

# A way of losing is shown once the move makes it this much likelier.
_VISIBLE: Final = 0.03


class Comparison(Struct, frozen=True):
    why: Why
    of_losses: tuple[float, float]
    """For the move made and the better one, the share of its losses that come by `why.loss`."""
    example: Example


def compare(
    decision: Decision, best: Action | None, names: Sequence[str], deals: int = 200, seed: int = 0
) -> Lesson | None:
    """Why `best` beats the move made. None if it doesn't, or if that can't be explained."""
    found, wins = comparison(decision, best, deals, seed)
    made, better = (round(fmean(each), 3) for each in wins)
    return lesson(decision, found, (made, better), names) if found and better > made else None


def comparison(
    decision: Decision, best: Action | None, deals: int, seed: int
) -> tuple[Comparison | None, list[list[float]]]:
    """The comparison, if the loss can be explained, and each move's share of each deal's win."""
    made, better = imagine(decision, [decision.played, best], deals, seed)
    wins = [[each.share for each in rounds.endings] for rounds in (made, better)]
    why = explain(decision, made, better)
    if why is None or (deal := _typical(made, better, why)) is None:
        return None, wins
    one, other = (
        rounds.lost_with(why.loss) / (1 - fmean(own)) if why.loss and fmean(own) < 1 else 0.0
        for rounds, own in zip((made, better), wins, strict=True)
    )
    moves = decision.played, best
    example = Example(decision.action, decision.seat, moves, decision.optional_move, seed, deal)
    return Comparison(why, (one, other), example), wins


def lesson(
    decision: Decision, found: Comparison, chances: tuple[float, float], names: Sequence[str]
) -> Lesson:
    why, moves = found.why, found.example.moves
    lost = [round(part * (1 - won), 3) for part, won in zip(found.of_losses, chances, strict=True)]
    loss = why.loss if lost[0] - lost[1] >= _VISIBLE else None

    def outlook(n: int) -> Outlook:
        label = remark(decision, names, lambda commentary: commentary.label(moves[n]))
        return Outlook(moves[n], label, chances[n], lost[n] if loss else 0.0)

    return Lesson(
        why.reason,
        msg(f"coach-title-{why.reason}"),
        remark(decision, names, lambda commentary: commentary.why(why)),
        named_cards(decision, why, *moves),
        Commentary(decision, names, None).loss(loss) if loss else None,
        outlook(0),
        outlook(1),
        found.example,
    )


def _typical(made: Rounds, best: Rounds, why: Why) -> int | None:
    """A deal that the better move wins, where possible for the reason given, and not a long one."""
    pairs = dict(zip(range(EXAMPLE_DEALS), zip(made.endings, best.endings, strict=True)))  # noqa: B905
    gained = [n for n, (one, other) in pairs.items() if other.share > one.share]
    telling = [n for n in gained if why.loss in pairs[n][0].facts - pairs[n][1].facts] or gained
    telling.sort(key=lambda n: sum(each.length for each in pairs[n]))
    return telling[len(telling) // 3] if telling else None
