"""The English that goes with the coach's messages, for programs."""

import subprocess
import sys
from pathlib import Path

import msgspec

from cabo.coach import jobs
from cabo.coach.evaluation import Evaluation
from cabo.coach.review import Rated
from tests.support.records import dealt


def test_judgements_and_moments_have_english_for_each_reader(monkeypatch):
    record = dealt("9S 9D KH AH | 5S 5D 8C 10H", "9H", "0 draw, 0 discard, 0 look 1.0")
    round_json, (*_, look), _ = jobs.plan_review(msgspec.json.encode(record))
    found = Evaluation(0.5, look.played, 0.5, "good")
    monkeypatch.setattr(jobs, "advance", lambda *_: found)
    _, judgement = jobs.review_step(round_json, look, None)
    [moment], _ = jobs.review_highlights(round_json, [Rated(look, found)])
    for words in (judgement.words, moment.words):
        assert words.about.startswith("Ann looked at Bo’s top left")
        assert words.to.startswith("You looked at Bo’s top left")
        assert words.to_rivals[1].startswith("Ann looked at your top left")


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
    printed = subprocess.check_output(
        [sys.executable, "-c", program], cwd=Path(__file__).parents[2]
    )
    assert printed.strip() == b"coach-explained"
