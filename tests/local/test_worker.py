"""What the static site's workers do, on this Python."""

import asyncio
import json
import zlib
from base64 import urlsafe_b64encode
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest

from cabo.bots import decide
from cabo.bots.search import expert
from cabo.bots.search.evaluator import MoveEvaluator
from cabo.engine.actions import Action
from cabo.engine.round import Round
from cabo.local import coaching
from cabo.local.worker import Worker
from cabo.record.files import MAX_RECORD_BYTES
from cabo.words import english, msg
from tests.support.dealers import StackedDealer

RECORD = (Path(__file__).parents[1] / "fixtures/record-1.json").read_bytes()


def call(worker, name, *args, file=None):
    array = file and SimpleNamespace(to_bytes=lambda: file)
    status, body = worker.call(name, json.dumps(args), array)
    return status, json.loads(body)


def test_an_expert_thinks_elsewhere_and_a_failed_search_is_made_again_here():
    table, thinker = Worker(StackedDealer()), Worker()
    _, opened = call(table, "open", {"name": "Ann", "bots": ["expert"], "start": True})
    _, step = call(table, "sit", opened["code"], [opened["first"]], opened["token"], None, 0)
    assert step["has_experts"]
    _, step = call(table, "hear", "1", '{"type":"ready","id":"1","prompt":1}', 0)
    prompt = json.loads(step["messages"][-1])["pace"]["prompt"]
    move = json.dumps({"type": "move", "id": "2", "prompt": prompt, "do": "call"})
    _, step = call(table, "hear", "2", move, 0)
    log, failing, now = [], count(), 0
    while step["searches"] or step["wake_at"]:
        now = step["wake_at"] or now
        for asked in step["searches"]:
            answer = call(thinker, "search", asked["question"])[1] if next(failing) else None
            _, step = call(table, "answer", asked["number"], answer, now)
            break
        else:
            _, step = call(table, "go_on", now)
        log += [json.loads(entry["body"]).get("action") for entry in step["entries"]]
    assert next(failing) >= 2 and log[-1]["do"] == "reveal"


@pytest.mark.parametrize(
    ("name", "args", "status"),
    [
        ("open", [{"name": "Ann", "rules": "poker"}], 400),
        ("open", [{"name": 1}], 400),
        ("rules", [{"rules": {"jokers": -1}}], 400),
        ("sit", ["CODE", [{"seq": 1, "body": "{}", "mark": "a"}], "token", None, 0], 500),
        ("dilemma", ["token"], 404),
    ],
)
def test_what_cannot_be_done_is_answered_as_a_server_would(name, args, status):
    answer = call(Worker(), name, *args)
    assert answer[0] == status and answer[1]["message"]


def test_a_link_holds_its_record_and_a_bad_one_is_refused():
    worker = Worker()
    _, link = call(worker, "to_link", file=RECORD)
    for typed in (link, f"{link}).", f"{link}%20"):
        assert call(worker, "from_link", typed) == (200, RECORD.decode())
    bomb = urlsafe_b64encode(zlib.compress(bytes(MAX_RECORD_BYTES + 1))).decode() + "z"
    for bad in (link[:-9], link[:40] + "z", "é", "", bomb):
        status, problem = call(worker, "from_link", bad)
        assert (status, problem["message"]) == (400, english(msg("review-bad-link")))


async def test_a_review_gives_verdicts_as_they_come_and_rests_when_nobody_asks(monkeypatch):
    coach, counts = coaching.Coach(), set()
    monkeypatch.setattr(coaching, "RESTS_AFTER", -1)
    coach.progress(RECORD, 0)
    for _ in range(50):
        await asyncio.sleep(0.002)
    assert coach.progress(RECORD, 0).done == 0
    monkeypatch.undo()
    while not (analysis := coach.progress(RECORD, 0)).review:
        counts.add(len(analysis.arrived))
        await asyncio.sleep(0.001)
    assert len(counts) > 2 and len(analysis.review.judgements) == analysis.total


@pytest.mark.parametrize("seconds", [0.2, 0.6])
def test_a_search_keeps_to_its_time(monkeypatch, seconds):
    """On a clock that goes by a millisecond for each rollout."""
    clock = [0.0]

    def timed(outlook, seed, real=expert._own_evaluator):
        trial = real(outlook, seed)

        def run(moves, samples, *rest):
            clock[0] += len(moves) * samples / 1000
            return MoveEvaluator.run(trial, moves, samples, *rest)

        return SimpleNamespace(run=run, turns_played=0)

    monkeypatch.setattr(expert, "_own_evaluator", timed)
    monkeypatch.setattr(expert, "perf_counter", lambda: clock[0])
    spent = {seconds: [], float("inf"): []}
    for seed in range(6):
        played = Round.deal("classic", 2, seed=seed)
        played.apply(Action("draw", 0))
        for limit, times in spent.items():
            clock[0] = 0
            decide("expert", played.view(0), played.events(0), seed=seed, seconds=limit)
            times.append(clock[0])
    assert max(spent[seconds]) <= seconds + 1e-9 < max(spent[float("inf")])
