"""A hint that is played is one that the review agrees with."""

import pytest

from cabo.coach import evaluation
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import evaluate
from cabo.coach.hints import advise
from cabo.protocol import commands
from cabo.table.play.hints import hint_position
from tests.support.dealers import StackedDealer
from tests.support.seasons import finished_rounds
from tests.support.tables import Night

MATCHES = [
    {"base": "classic", "rounds": 2},
    {"base": "piggyback", "rounds": 2, "opening_choice": "chosen"},
    {"base": "dutch"},
]


def play_by_hints(night):
    """One round. Returns the hints that were moves, by the index of their action."""
    (me,), hints = night.deal(ready=False), {}
    while night.table.stage != "results":
        if night.table.stage == "ready" and not me.you.aim:
            me.ready()
        elif me.you.look:
            me.do(commands.PutBack, me.you.look.id)
        elif me.you.offers:
            index = night.table.live.actions
            hint = advise(*hint_position(night.runner, me.token))
            if hint.action and hint.action.do == "snap":
                me.snap(*hint.action.at, ms=150)
            elif me.you.may_pass and not (hint.action and hint.action.do == "call"):
                me.pass_()
            elif hint.action:
                me.move(hint.action.do, *hint.action.at)
            if hint.action and night.table.live.round.actions[index:][:1] == [hint.action]:
                hints[index] = hint
        night.wait(0.5)
    return hints


@pytest.mark.usefixtures("rough_samples")
@pytest.mark.parametrize("rules", MATCHES, ids=lambda rules: rules["base"])
def test_the_review_of_a_match_finds_no_better_move_than_the_hint(rules, monkeypatch):
    monkeypatch.setattr(evaluation, "GLANCE", 2)
    monkeypatch.setattr(evaluation, "BATCH", 4)
    monkeypatch.setattr(evaluation, "FRESH", 4)
    monkeypatch.setattr(evaluation, "MAX_BATCHES", 1)
    night = Night(rules, 1, ["steady"], StackedDealer(1), clock_s="off")
    rounds = [play_by_hints(night) for _ in range(2)]
    *_, (_, record) = finished_rounds(night)
    for index, hints in enumerate(rounds):
        own = [each for each in decisions(record, index) if each.seat == 0 and each.played]
        assert len(hints) >= len(own) / 2 > 0
        for decision in own:
            found = evaluate(decision)
            assert (found.best, found.verdict) == (decision.played, "good")
            if hint := hints.get(decision.action):
                assert hint.win_chance == found.win_chance
