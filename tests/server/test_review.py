"""The routes of the replay, the coach and the hint."""

import asyncio
import os
from functools import partial

import msgspec
import pytest

from cabo.server import reviewer
from tests.support.dealers import StackedDealer
from tests.support.records import dealt
from tests.support.sockets import answer, eventually, site

HANDS = "2S 3S QH KS | 5S 5D 8C 10H"
RECORD = msgspec.to_builtins(dealt(HANDS, "7H", "0 call, 1 draw, 1 replace 1.3, reveal"))


@pytest.fixture
async def server(tmp_path):
    dealer = StackedDealer().stack("2S 3S 4H KS", "5S 5D 8C 10H", pile="4C")
    async with site(tmp_path / "db", tempo=0, dealer=dealer) as running:
        yield running


async def analysed(server, record):
    """Every answer, up to the one with the review."""
    answers = []
    async with asyncio.timeout(60):
        while not answers or answers[-1]["review"] is None:
            status, analysis = await server.call("/api/review", record)
            assert status == 200, analysis
            answers.append(analysis)
            await asyncio.sleep(0.02)
    return answers


async def test_a_replay_has_a_frame_for_each_action_and_says_who_knew_what(server):
    _, replay = await server.call("/api/replay", RECORD)
    _, _, drawn, replaced, revealed = replay["frames"]
    assert (drawn["held"], drawn["known"][1]) == ("7H", [0, 0, 2, 2])
    assert replaced["hands"][1] == ["5S", "5D", "8C", "7H"]
    assert [event["kind"] for event in replaced["events"]] == ["replace"]
    assert (revealed["totals"], replay["outcome"]["winners"]) == ([30, 25], [1])


async def test_a_file_may_hold_a_match_and_be_saved_with_a_bom(server):
    other = msgspec.to_builtins(dealt(HANDS, "7H", "0 draw"))["rounds"]
    match = msgspec.json.encode({**RECORD, "rounds": RECORD["rounds"] + other})
    _, last = await server.call("/api/replay", data=b"\xef\xbb\xbf" + match)
    _, first = await server.call("/api/replay?round=0", data=match)
    assert (last["round"], last["rounds"], last["outcome"]) == (1, 2, None)
    assert (len(first["frames"]), len(first["record"]["rounds"])) == (5, 1)


def with_actions(actions):
    return {**RECORD, "rounds": [{**RECORD["rounds"][0], "actions": actions}]}


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ([], "not a cabo/1 record"),
        ({**RECORD, "rounds": []}, "no round"),
        (with_actions([{"seat": 1, "do": "draw"}]), "Action 0 can’t be played"),
        (with_actions([{"seat": 0, "do": "draw"}] * 2001), "over 2,000 actions"),
    ],
)
async def test_a_bad_record_is_told_the_cause(server, record, cause):
    for path in ("/api/replay", "/api/review"):
        status, problem = await server.call(path, record)
        assert (status, problem["code"]) == (400, "bad_record")
        assert cause in problem["message"]


async def test_a_round_that_is_not_there_is_refused(server):
    assert (await server.call("/api/replay?round=-1", RECORD))[0] == 400


async def test_an_analysis_shows_progress_and_is_then_free_to_ask_for_again(server):
    answers = await analysed(server, RECORD)
    assert [(each["done"], each["total"]) for each in (answers[0], answers[-1])] == [(0, 3), (3, 3)]
    assert answers[-1]["review"]["judgements"][0]["verdict"] == "blunder"
    while server.services.limits.reviews.take("127.0.0.1"):
        pass
    assert await server.call("/api/review", RECORD) == (200, answers[-1])
    assert (await server.call("/api/review", with_actions([])))[0] == 429


async def test_the_coach_has_low_priority_workers_of_its_own(server):
    workers = server.services.workers
    await server.call("/api/review", RECORD)
    await eventually(lambda: workers.coach.jobs)
    assert workers.searching == 0
    assert await workers.coach.run(partial(os.nice, 0)) == min(19, os.nice(0) + 10)


@pytest.mark.parametrize("limit", ["MAX_RUNNING", "MAX_WAITING"])
async def test_a_coach_with_too_much_to_do_says_so(server, monkeypatch, limit):
    monkeypatch.setattr(reviewer, limit, 0)
    assert (await server.call("/api/review", RECORD))[1]["code"] == "busy"


async def test_an_analysis_that_nobody_waits_for_is_dropped(server, monkeypatch):
    monkeypatch.setattr(reviewer, "ABANDONED_AFTER", -1)
    await server.call("/api/review", RECORD)
    await asyncio.sleep(0.1)
    monkeypatch.setattr(reviewer, "MAX_RUNNING", 0)
    assert (await server.call("/api/review", RECORD))[1]["code"] == "busy"


async def test_a_job_that_takes_too_long_is_ended_and_the_next_one_runs(server, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(reviewer, "JOB_TIMEOUT", 0.01)
        assert (await server.call("/api/replay", RECORD))[1]["code"] == "failed"
    assert server.services.workers.coach.jobs == 0
    assert (await server.call("/api/replay", RECORD))[0] == 200


async def hint(server, ticket):
    return await server.call(f"/api/tables/{ticket['code']}/hint", {"token": ticket["token"]})


async def test_a_hint_is_for_a_player_against_bots_once_play_has_begun(server):
    ticket = await server.table(bots=["steady"], start=True, options={"relaxed": True})
    socket, welcome = await server.sit(ticket)
    assert (await hint(server, ticket))[1]["code"] == "not_now"
    await answer(socket, type="ready", id="r", prompt=welcome["pace"]["prompt"])
    _, advice = await hint(server, ticket)
    assert advice["action"] == {"do": "snap", "seat": 0, "at": [[0, 2]]}
    assert advice["text"].startswith(
        "Snap your bottom left (4♥). Your chance of winning is then about"
    )
    assert (await hint(server, {**ticket, "token": "guess"}))[0] == 403
    assert (await hint(server, await server.join(ticket)))[0] == 403


async def test_there_is_no_hint_against_people(server):
    ticket = await server.table()
    socket, _ = await server.sit(ticket)
    await server.sit(await server.join(ticket))
    table = server.services.rooms.open[ticket["code"]].table
    await answer(socket, type="start", id="s", prompt=table.prompt)
    assert (await hint(server, ticket))[1]["code"] == "bots_only"
