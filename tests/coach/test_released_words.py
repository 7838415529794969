"""The coach's English is what the first release said, but for the reasons that it now gives.

The fixture is that release's output for bots' rounds with made-up chances, chosen to reach as many
kinds of sentence as they could. So it stays true when the bots or the sampling change.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import msgspec
import pytest

from cabo.coach import jobs, review
from cabo.coach.decisions import decisions_at
from cabo.coach.evaluation import Evaluation
from cabo.coach.reasons import Explanation
from cabo.coach.review import Rated
from cabo.engine.actions import Action
from cabo.record.files import decode_record

FIXTURE = Path(__file__).parents[1] / "fixtures/review-words-1.json"
ROUNDS = json.loads(FIXTURE.read_text(encoding="utf-8"))


def without_blame(said):
    return re.sub(r"\w+ had already seen the .*?\. ", "", said)


@pytest.mark.parametrize("released", ROUNDS, ids=range(len(ROUNDS)))
def test_remarks_hints_and_moments_keep_their_english(released, monkeypatch):
    round_json, points = jobs.plan_review(json.dumps(released["record"]).encode())
    monkeypatch.setattr(review, "explain", lambda *_: Explanation("other", ""))
    record = decode_record(round_json)
    rated = [
        Rated(point, Evaluation(chance, msgspec.convert(best, Action | None), *rest))
        for point, (chance, best, *rest) in zip(points, released["evaluations"], strict=True)
    ]
    for index, said in released["said"].items():
        point, found = rated[int(index)]
        monkeypatch.setattr(jobs, "advance", lambda *_, it=found: it)
        monkeypatch.setattr(jobs, "hint", lambda *_, it=found: (it.best, it.win_chance))
        words = jobs.review_step(round_json, point, None)[1].words
        decision = next(decisions_at(record, 0, [point]))
        hint = jobs.advise(decision.view, decision.events, record.players)
        assert [words.about, words.to, hint.text] == list(map(without_blame, said))
    assert [
        [[each.cause, each.words.about, each.words.to] for each in own]
        for own in jobs.review_highlights(round_json, rated)
    ] == [
        [[cause.replace("memory", "choice"), *map(without_blame, said)] for cause, *said in own]
        for own in released["moments"]
    ]


def test_the_coach_runs_without_fluent():
    program = """
import sys
sys.modules["fluent"] = sys.modules["babel"] = None
from cabo.coach.decisions import decisions
from cabo.coach.evaluation import evaluate
from cabo.coach.review import annotate
from tests.support.records import dealt
call, = decisions(dealt("2S 3S QH KS | 5S 5D 8C 10H", "7H", "0 call"), 0)
print(annotate(call, evaluate(call), ["Ann", "Bo"]).remark.about.id)
"""
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=FIXTURE.parents[2])
    assert printed.strip() == b"coach-explained"
