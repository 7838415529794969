"""Puts a round's weighed decisions into words, and picks each player's most telling moments."""

from collections.abc import Callable, Iterator, Sequence
from typing import Final, Literal

from msgspec import Struct

from cabo.coach.decisions import Decision
from cabo.coach.lapses import forgotten
from cabo.coach.odds import Odds, Verdict
from cabo.coach.words import ASSUMPTIONS, Voice
from cabo.engine.actions import Action
from cabo.engine.outcome import Outcome

Cause = Literal["memory", "choice", "bad_luck", "good_luck", "sound"]

MOMENTS: Final = 3
SWING: Final = 0.15
"""A change in a chance that is well over its sampling error."""


class Wording(Struct, frozen=True):
    about: str
    """With the player's name."""
    to: str
    """With "you"."""
    to_rivals: dict[int, str]
    """For each other seat that `about` names, the same with that seat as "you"."""


class Judgement(Struct, frozen=True):
    action: int
    seat: int
    missed_snap: bool
    win_chance: float
    best: Action | None
    best_win_chance: float
    verdict: Verdict
    words: Wording


class Highlight(Struct, frozen=True):
    action: int
    cause: Cause
    verdict: Verdict
    words: Wording


class Review(Struct, frozen=True):
    judgements: list[Judgement]
    """In the order of play."""
    moments: list[list[Highlight]]
    """For each seat, in the order of play."""
    assumptions: str


Weighed = tuple[Decision, Odds]


def review(weighed: Sequence[Weighed], names: Sequence[str], outcome: Outcome | None) -> Review:
    """`outcome` bears only on what is called luck, never on a verdict."""
    judgements = [
        Judgement(
            decision.action,
            decision.view.seat,
            decision.played is None,
            odds.win_chance,
            odds.best,
            odds.best_win_chance,
            odds.verdict,
            _worded(decision, names, Voice.judgement, odds),
        )
        for decision, odds in weighed
    ]
    moments = []
    for seat in range(len(names)):
        own = [each for each in weighed if each[0].view.seat == seat]
        ranked = sorted(_moments(own, names, outcome), key=lambda each: -each[0])
        telling = [moment for _, moment in ranked[:MOMENTS]]
        moments.append(sorted(telling, key=lambda moment: moment.action))
    return Review(judgements, moments, ASSUMPTIONS)


def _moments(
    own: list[Weighed], names: Sequence[str], outcome: Outcome | None
) -> Iterator[tuple[float, Highlight]]:
    """A moment for each decision, with how much it tells. A mistake tells more than luck."""
    for index, (decision, odds) in enumerate(own):
        if decision.by or (decision.played is None and odds.verdict == "good"):
            continue
        cause: Cause = "sound"
        words = _worded(decision, names, Voice.judgement, odds)
        if odds.verdict != "good":
            weight = 3 * odds.loss + SWING
            cause = "memory" if forgotten(decision) else "choice"
        elif index + 1 < len(own):
            then, chance = own[index + 1][0], own[index + 1][1].best_win_chance
            weight = abs(chance - odds.win_chance)
            if weight >= SWING:
                cause = "bad_luck" if chance < odds.win_chance else "good_luck"
                words = _worded(decision, names, Voice.swing, odds, then, chance)
            elif decision.played and decision.played.do == "draw":
                continue
        elif outcome:
            won = decision.view.seat in outcome.winners
            weight = abs(won - odds.win_chance)
            if weight > 0.5:
                cause = "good_luck" if won else "bad_luck"
            words = _worded(decision, names, Voice.ending, odds, outcome)
        else:
            weight = 0
        if decision.played and decision.played.do == "call":
            weight += 2 * SWING
        yield weight, Highlight(decision.action, cause, odds.verdict, words)


def _worded(
    decision: Decision, names: Sequence[str], say: Callable[..., str], *facts: object
) -> Wording:
    def said(you: bool = False, rival: int | None = None) -> str:
        return say(Voice(decision.view, decision.events, names, you, rival), decision, *facts)

    about = said()
    named = [i for i, name in enumerate(names) if i != decision.view.seat and name in about]
    return Wording(about, said(you=True), {seat: said(rival=seat) for seat in named})
