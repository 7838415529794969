"""The routes of the replay, the coach and the hint."""

import asyncio
import json

import msgspec
import pytest

from cabo.words import Message, english
from tests.support.dealers import StackedDealer
from tests.support.records import dealt
from tests.support.sockets import answer, site

HANDS = "2S 3S QH KS | 5S 5D 8C 10H"
RECORD = msgspec.to_builtins(dealt(HANDS, "7H", "0 call, 1 draw, 1 replace 1.3, reveal"))


@pytest.fixture
async def server(tmp_path, reviews_at_full_priority):
    dealer = StackedDealer().stack("2S 3S 4H KS", "5S 5D 8C 10H", pile="4C")
    async with site(tmp_path / "db", tempo=0, dealer=dealer) as running:
        yield running


async def analysed(server, record, query=""):
    """Every answer, up to the one with the review."""
    answers = []
    async with asyncio.timeout(60):
        while not answers or answers[-1]["review"] is None:
            status, analysis = await server.call(f"/api/review{query}", record)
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


async def test_one_seat_is_judged_alone_as_in_the_whole_review_and_its_lesson_shown(server):
    own = (await analysed(server, RECORD, "?seat=0"))[-1]["review"]
    answers = await analysed(server, RECORD)
    whole = answers[-1]["review"]
    assert answers[0]["done"] >= 1
    assert (own["judgements"], own["chances"]) == (whole["judgements"][:1], [])
    assert own["lessons"] == [[0], []]
    example = own["judgements"][0]["lesson"]["example"]
    _, shown = await server.call("/api/example", {"record": RECORD, "example": example})
    assert shown["played"]["outcome"]["reason"] == "call_over_limit"
    status, problem = await server.call("/api/review?seat=2", RECORD)
    assert (status, "seats go from 0 to 1" in problem["message"]) == (400, True)


def with_actions(actions):
    return {**RECORD, "rounds": [{**RECORD["rounds"][0], "actions": actions}]}


BAD_FILES = [
    (b"", "not JSON", "not-a-record"),
    (b"\x89PNG\r\n", "not JSON", "not-a-record"),
    ([], "not a cabo/1 record", "not-a-record"),
    (json.dumps(RECORD).encode()[:200], "not JSON", "damaged"),
    ({**RECORD, "players": ["Ann"]}, "2 to 16 players", "damaged"),
    ({**RECORD, "format": "cabo/2"}, "A newer Cabo", "newer"),
    ({**RECORD, "rounds": []}, "no round", "no-round"),
    (with_actions([{"seat": 1, "do": "draw"}]), "Action 0 can’t be played", "illegal-move"),
    (with_actions([{"seat": 0, "do": "draw"}] * 2001), "over 2,000 actions", "too-long"),
]


async def test_a_bad_record_has_a_cause_for_programs_and_plain_words_for_people(server):
    for file, cause, says in BAD_FILES:
        body = file if isinstance(file, bytes) else json.dumps(file).encode()
        for path in ("/api/replay", "/api/review"):
            status, problem = await server.call(path, data=body)
            assert (status, problem["code"]) == (400, "bad_record")
            assert cause in problem["message"]
            assert problem["says"]["id"] == f"review-{says}"


async def test_half_an_emoji_is_dropped_from_a_name(server):
    record = {**RECORD, "players": ["\ud800", "Bo😀\ud83d"]}
    _, replay = await server.call("/api/replay", record)
    assert replay["players"] == ["Seat 0", "Bo😀"]
    last = (await analysed(server, record))[-1]["review"]["judgements"][-1]
    assert last["words"]["about"].startswith("Bo😀 replaced")


def spoilt(data):
    """Every copy of some JSON that has half an emoji at the end of one key or string."""
    if isinstance(data, str):
        yield data + "\ud800"
    elif isinstance(data, list) and data:
        yield from ([each, *data[1:]] for each in spoilt(data[0]))
    elif isinstance(data, dict):
        yield {**data, "\ud800": 1}
        for key, value in data.items():
            yield from ({**data, key: each} for each in spoilt(value))


async def test_half_an_emoji_anywhere_in_a_record_crashes_no_route(tmp_path):
    whole = json.loads(json.dumps({**RECORD, "rules": {"base": "classic", "values": {"ace": 1}}}))
    async with site(tmp_path / "db", limit_scale=10) as server:
        for record in spoilt(whole):
            resume = {"record": record, "round": 0, "action": 0, "seat": 0}
            assert (await server.call("/api/replay", record))[0] in (200, 400)
            assert (await server.call("/api/tables", {"name": "A", "resume": resume}))[0] == 400


async def test_a_round_that_is_not_there_is_refused(server):
    assert (await server.call("/api/replay?round=-1", RECORD))[0] == 400


async def test_an_analysis_shows_progress_and_is_then_free_to_ask_for_again(server):
    answers = await analysed(server, RECORD)
    assert [(each["done"], each["total"]) for each in (answers[0], answers[-1])] == [(0, 3), (3, 3)]
    assert answers[-1]["review"]["judgements"][0]["verdict"] == "blunder"
    while server.host.limits.take("reviews", "127.0.0.1"):
        pass
    assert await server.call("/api/review", RECORD) == (200, answers[-1])
    assert (await server.call("/api/review", with_actions([])))[0] == 429


async def test_verdicts_and_chances_arrive_in_order_before_the_review(server, monkeypatch):
    pool, allowed = server.host.thinker.reviews, asyncio.Semaphore(1)
    run = pool.run

    async def when_allowed(*args, **named):
        await allowed.acquire()
        return await run(*args, **named)

    monkeypatch.setattr(pool, "run", when_allowed)
    verdicts, charts, review = [], [], None
    async with asyncio.timeout(60):
        while review is None:
            _, analysis = await server.call(f"/api/review?have={len(verdicts)}", RECORD)
            _, plain = await server.call("/api/review", RECORD)
            assert plain["arrived"] == plain["chances"] == []
            verdicts += analysis["arrived"]
            charts.append(analysis["chances"])
            review = analysis["review"]
            # Each task waits for an answer, so the last cannot end before its verdicts are read.
            if allowed.locked() and not pool.tasks:
                allowed.release()
            await asyncio.sleep(0.02)
    assert len(verdicts) >= 2
    assert verdicts == review["judgements"][: len(verdicts)]
    assert all(chart == review["chances"][: len(chart)] for chart in charts)
    assert any(0 < len(chart) < 5 for chart in charts)
    assert (len(review["chances"]), review["chances"][-1]) == (5, [0, 1])


async def test_have_must_be_a_count(server):
    for have in ("", "-1", "1.5", "%C2%B2", "9" * 5000):
        status, problem = await server.call(f"/api/review?have={have}", RECORD)
        assert (status, problem["code"]) == (400, "bad_input")
    assert (await server.call("/api/review?have=999", RECORD))[1]["arrived"] == []


async def hint(server, ticket):
    return await server.call(f"/api/tables/{ticket['code']}/hint", {"token": ticket["token"]})


async def test_a_hint_is_for_a_player_against_bots_once_play_has_begun(server):
    ticket = await server.table(bots=["steady"], start=True, options={"relaxed": True})
    socket, welcome = await server.sit(ticket)
    assert (await hint(server, ticket))[1]["code"] == "not_now"
    await answer(socket, type="ready", id="r", prompt=welcome["pace"]["prompt"])
    _, advice = await hint(server, ticket)
    assert advice["action"] == {"do": "snap", "seat": 0, "at": [[0, 2]]}
    said = [english(msgspec.convert(advice[each], Message)) for each in ("advice", "why")]
    assert said[0] == "Snap your bottom left (4♥)."
    assert said[1].startswith("The 4♥ can be snapped on the 4♣")
    assert advice["text"] == " ".join(said)
    assert (await hint(server, {**ticket, "token": "guess"}))[0] == 403
    assert (await hint(server, await server.join(ticket)))[0] == 403


async def test_there_is_no_hint_against_people(server):
    ticket = await server.table()
    socket, _ = await server.sit(ticket)
    await server.sit(await server.join(ticket))
    table = server.host.rooms.open[ticket["code"]].table
    await answer(socket, type="start", id="s", prompt=table.prompt)
    assert (await hint(server, ticket))[1]["code"] == "bots_only"
