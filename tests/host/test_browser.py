"""What is particular to the browser's adapter, on this Python."""

import asyncio
import zlib
from base64 import urlsafe_b64encode
from pathlib import Path

from cabo.host import reviewer, rooms
from cabo.record.files import MAX_RECORD_BYTES
from cabo.words import english, msg
from tests.support.browser_host import browser_site
from tests.support.dealers import StackedDealer
from tests.support.sockets import answer, eventually, play_out

RECORD = (Path(__file__).parents[1] / "fixtures/record-1.json").read_bytes()


async def test_play_against_an_expert_never_waits_for_the_second_worker(tmp_path):
    async def silent(task):
        await asyncio.Event().wait()

    async with browser_site(tmp_path, silent, dealer=StackedDealer(), tempo=0) as site:
        ticket = await site.table(bots=["expert"], options={"relaxed": True}, start=True)
        assert (await play_out(*await site.sit(ticket)))["outcome"]


async def test_of_two_tabs_only_one_writes_an_entry_and_the_other_catches_up(tmp_path):
    async with browser_site(tmp_path) as one, browser_site(tmp_path) as other:
        ticket = await one.table()
        sockets = [(await tab.sit(ticket))[0] for tab in (one, other)]
        said = [await answer(s, type="say", id=str(id(s)), text="Hello") for s in sockets]
    assert [update["seq"] for update in said] == [2, 3]


async def test_a_connection_that_ends_while_its_table_loads_leaves_nobody_there(tmp_path):
    async with browser_site(tmp_path) as site:
        ticket = await site.table()
        socket = await site.socket(ticket["code"])
        hello = asyncio.create_task(socket.send_json(ticket | {"type": "hello", "protocol": 1}))
        await asyncio.sleep(0)
        await socket.close()
        await hello
        await eventually(lambda: not site.host.rooms.open)


async def test_slow_storage_is_waited_for(tmp_path, monkeypatch):
    monkeypatch.setattr(rooms, "STORE_TIMEOUT", 0)
    async with browser_site(tmp_path) as site:
        assert (await site.sit(await site.table()))[1]["you"]["member"] == 0


async def test_a_review_that_nobody_asks_about_pauses_and_then_goes_on(tmp_path, monkeypatch):
    async def done():
        return (await site.call("/api/review?have=0", data=RECORD))[1]["done"]

    async def more_than(count):
        while True:
            await asyncio.sleep(0)
            if (latest := await done()) > count:
                return latest

    async with browser_site(tmp_path) as site:
        before = await more_than(0)
        monkeypatch.setattr(reviewer, "PAUSED_AFTER", -1)
        monkeypatch.setattr(reviewer, "ABANDONED_AFTER", -1)
        await eventually(lambda: not site.host.thinker.reviews.tasks)
        await asyncio.sleep(0.05)
        assert not site.host.thinker.reviews.tasks
        paused = await done()
        assert before <= paused <= before + 1
        monkeypatch.undo()
        await more_than(paused)


async def test_paused_reviews_never_leave_the_coach_busy(tmp_path, monkeypatch):
    monkeypatch.setattr(reviewer, "PAUSED_AFTER", -1)
    async with browser_site(tmp_path) as site:
        for padding in range(reviewer.MAX_JOBS_AN_ASKER + 1):
            assert (await site.call("/api/review", data=RECORD + b" " * padding))[0] == 200


async def test_the_spreadsheet_is_a_file_with_its_byte_order_mark(tmp_path):
    async with browser_site(tmp_path) as site:
        ticket = await site.table()
        path = f"tables/{ticket['code']}/standings.csv"
        status, text, is_file = await site.adapter.ask(path, None, ticket["token"])
    assert status == 200 and is_file and text.startswith('\ufeff"name"')


async def test_a_link_holds_its_record_and_a_bad_one_is_refused(tmp_path):
    async with browser_site(tmp_path) as site:
        _, link = await site.call("/api/links", data=RECORD)
        for typed in (link, f"{link}).", f"{link}%20"):
            assert await site.call(f"/api/links/{typed}") == (200, RECORD.decode())
        bomb = urlsafe_b64encode(zlib.compress(bytes(MAX_RECORD_BYTES + 1))).decode() + "z"
        for bad in (link[:-9], link[:40] + "z", "é", "", bomb):
            status, problem = await site.call(f"/api/links/{bad}")
            assert (status, problem["message"]) == (400, english(msg("review-bad-link")))


async def test_a_review_gives_verdicts_as_they_come(tmp_path):
    counts = set()
    async with browser_site(tmp_path) as site:
        while len(counts) < 3:
            _, analysis = await site.call("/api/review?have=0", data=RECORD)
            counts.add(len(analysis["arrived"]))
            await asyncio.sleep(0)
    assert not analysis["review"]
