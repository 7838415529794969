"""Verdicts that are reached during a round serve its review."""

import asyncio

import msgspec

from cabo.coach import evaluation, jobs
from cabo.host.pool import Pool, attempt
from cabo.host.reviewer import Reviewer
from tests.support.records import dealt

HANDS = "2S 3S QH KS | 5S 5D 8C 10H"


class InProcess:
    async def begin(self, work):
        self.work = work

    async def outcome(self, seconds):
        return attempt(self.work)

    def kill(self):
        pass


def body(moves, hands=HANDS):
    return msgspec.json.encode(dealt(hands, "6H 3H", moves))


async def test_a_decision_is_judged_once_however_the_round_goes_on(monkeypatch):
    monkeypatch.setattr(evaluation, "BATCH", 10)
    begun = []

    def advance(decision, so_far):
        begun.extend([] if so_far else [decision.action])
        return evaluation.advance(decision, so_far)

    monkeypatch.setattr(jobs, "advance", advance)
    reviewer = Reviewer(Pool(InProcess, 2, 60), deadlines=True)
    await reviewer.judge_ahead(body("0 draw"), 0, "")
    twice = [reviewer.judge_ahead(body("0 draw, 0 discard"), 0, "") for _ in range(2)]
    await asyncio.gather(*twice)
    finished = body("0 draw, 0 discard, 1 draw, 1 discard")
    analysis = await reviewer.begin(b"key", finished, "", None, seat=0)
    assert [each.action for each in analysis.review.judgements] == begun == [0, 1]

    await reviewer.judge_ahead(body("0 draw", HANDS.replace("QH", "AH")), 0, "")
    assert begun == [0, 1, 0]
