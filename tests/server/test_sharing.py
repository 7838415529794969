"""Nobody's work holds up another's: shares, the pool, and the limits on reviews."""

import asyncio
import logging
import os
import signal
import time
from collections import Counter
from contextlib import ExitStack
from functools import partial
from ipaddress import ip_network

import msgspec
import pytest

from cabo.host import reviewer
from cabo.host.pool import Pool, TaskFailed
from cabo.host.scheduling import FairShares
from cabo.server.workers import Process
from tests.support.records import dealt
from tests.support.sockets import answer, eventually, site

RECORD = msgspec.to_builtins(dealt("2S 3S QH KS | 5S 5D 8C 10H", "7H", "0 call, 1 draw"))
FOREVER = partial(time.sleep, 600)


def worked(jobs, tasks):
    """The seconds that one worker gives to each job. `jobs` has how long each one's tasks take."""
    given = Counter()
    for _ in range(tasks):
        job = min(jobs, key=lambda each: each.rank)
        job.task_started()
        job.task_ended(jobs[job])
        given[job] += jobs[job]
    return given


def test_many_heavy_jobs_get_one_share():
    shares = FairShares()
    with ExitStack() as stack:
        heavy = {stack.enter_context(shares.job("hog")): 1.0 for _ in range(5)}
        light = stack.enter_context(shares.job("Ann"))
        given = worked({**heavy, light: 0.05}, 1000)
        assert given[light] == pytest.approx(sum(given[job] for job in heavy), abs=1.01)
        assert (shares.open_jobs("hog"), shares.open_jobs()) == (5, 6)
    assert shares.open_jobs() == 0


def test_a_newcomer_gets_an_equal_share_and_no_more():
    shares = FairShares()
    with shares.job("Ann") as old:
        worked({old: 1.0}, 100)
        with shares.job("Bo") as new:
            assert worked({old: 1.0, new: 1.0}, 10) == {old: 5, new: 5}


def test_behind_one_address_a_fresh_job_goes_ahead_of_a_long_one():
    shares = FairShares()
    with shares.job("home") as long, shares.job("home") as fresh:
        worked({long: 1.0}, 100)
        assert worked({long: 1.0, fresh: 1.0}, 10) == {fresh: 10}


def test_a_free_worker_goes_to_an_asker_who_has_none():
    shares = FairShares()
    with shares.job("hog") as first, shares.job("hog") as second, shares.job("Ann") as own:
        worked({own: 1.0}, 100)
        first.task_started()
        assert own.rank < second.rank


@pytest.fixture
async def pool():
    made = Pool(Process, 2, timeout=100)
    yield made
    made.close()


async def test_a_job_of_many_tasks_keeps_its_worker_beside_a_hog(pool):
    with pool.shares.job("hog") as hog, pool.shares.job("Ann") as own:

        async def steps():
            return [await pool.run(partial(abs, -n), own) for n in range(20)]

        ann = asyncio.create_task(steps())
        hogging = [asyncio.create_task(pool.run(FOREVER, hog)) for _ in range(3)]
        assert await ann == list(range(20))
        assert not any(each.done() for each in hogging)


async def test_a_task_that_times_out_stops_alone(pool):
    beside = asyncio.create_task(pool.run(FOREVER))
    await eventually(lambda: pool.tasks)
    pool.timeout = 0.01
    with pytest.raises(TaskFailed):
        await pool.run(FOREVER)
    pool.timeout = 100
    assert await pool.run(partial(abs, -1)) == 1
    assert not beside.done()


async def test_work_goes_on_after_a_worker_dies_busy_or_idle(pool):
    with pytest.raises(TaskFailed):
        await pool.run(partial(os._exit, 1))
    os.kill(await pool.run(os.getpid), signal.SIGKILL)
    assert await pool.run(partial(abs, -1)) == 1


async def test_closing_over_tasks_that_were_given_up_logs_nothing(pool, caplog):
    await pool.run(int)
    tasks = [asyncio.create_task(pool.run(FOREVER)) for _ in range(20)]
    await eventually(lambda: pool.tasks == 20)
    for task in tasks[::2]:
        task.cancel()
    pool.close()
    await asyncio.wait(tasks)
    assert all(task.cancelled() for task in tasks)
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []


@pytest.fixture
async def server(tmp_path):
    async with site(tmp_path / "db", tempo=0, trusted_proxies=(ip_network("127.0.0.1"),)) as made:
        yield made


async def test_hints_and_moves_do_not_wait_for_the_reviews_workers(server):
    workers = server.host.thinker
    assert await workers.reviews.run(partial(os.nice, 0)) == min(19, os.nice(0) + 10)
    busy = [asyncio.create_task(workers.reviews.run(FOREVER)) for _ in range(workers.reviews.size)]
    ticket = await server.table(bots=["steady"], start=True, options={"relaxed": True})
    socket, welcome = await server.sit(ticket)
    await answer(socket, type="ready", id="r", prompt=welcome["pace"]["prompt"])
    path = f"/api/tables/{ticket['code']}/hint"
    assert (await server.call(path, {"token": ticket["token"]}))[0] == 200
    assert not any(each.done() for each in busy)


async def test_one_address_cannot_take_every_place(server, monkeypatch):
    async def replay(address):
        return await server.call("/api/replay", RECORD, headers={"X-Forwarded-For": address})

    with ExitStack() as stack:
        for _ in range(reviewer.MAX_JOBS_AN_ASKER):
            stack.enter_context(server.host.thinker.reviews.shares.job("192.0.2.1"))
        assert (await replay("192.0.2.1"))[1]["code"] == "busy"
        assert (await replay("192.0.2.2"))[0] == 200
        monkeypatch.setattr(reviewer, "MAX_JOBS", reviewer.MAX_JOBS_AN_ASKER)
        assert (await replay("192.0.2.2"))[1]["code"] == "busy"


async def test_a_review_that_nobody_waits_for_is_dropped(server, monkeypatch):
    monkeypatch.setattr(reviewer, "ABANDONED_AFTER", -1)
    await server.call("/api/review", RECORD)
    await eventually(lambda: not server.host.thinker.reviews.shares.open_jobs())
    # Had it been kept, asking again would cost nothing.
    while server.host.limits.take("reviews", "127.0.0.1"):
        pass
    assert (await server.call("/api/review", RECORD))[0] == 429


async def test_a_review_ends_when_it_has_had_its_time(server, monkeypatch):
    monkeypatch.setattr(reviewer, "MAX_SECONDS", 0)
    await server.call("/api/review", RECORD)
    await eventually(lambda: not server.host.thinker.reviews.shares.open_jobs())
    assert (await server.call("/api/review", RECORD))[1]["says"]["id"] == "review-too-slow"
