"""What Windows and macOS do differently, acted out here. scripts/test-windows runs the former."""

import asyncio
import resource
import socket

import pytest

from cabo.bots.hunches import Past
from cabo.server import workers
from cabo.server.accepting import accept_patiently
from cabo.server.process import OPEN_MAX, raise_file_limit
from cabo.server.workers import Effort, Workers
from cabo.table import bot_turns
from cabo.table.bot_turns import Question
from tests.support.stores import opened


async def test_a_visitor_who_hangs_up_is_passed_over_until_the_listener_is_closed():
    visitors = iter([OSError(22, "Network name deleted"), ConnectionResetError(), "Bo", OSError()])

    async def accept(listener):
        if isinstance(visitor := next(visitors), OSError):
            raise visitor
        return visitor

    with socket.socket() as listener:
        assert await accept_patiently(accept, listener) == "Bo"
    with pytest.raises(OSError):
        await accept_patiently(accept, listener)


@pytest.mark.parametrize(
    ("before", "hard", "allowed", "after"),
    [
        (1024, 524_288, 524_288, 524_288),
        (256, 2**63 - 1, 24_576, OPEN_MAX),
        (20_000, 2**63 - 1, 24_576, 20_000),
        (256, 2**63 - 1, 1000, 256),
    ],
)
def test_the_file_limit_rises_where_it_may_and_never_falls(
    monkeypatch, before, hard, allowed, after
):
    limits = [(before, hard)]

    def setrlimit(_, wanted):
        if wanted[0] > allowed:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", setrlimit)
    raise_file_limit()
    assert limits[-1] == (after, hard)


async def test_sqlite_asks_macos_to_empty_the_drives_cache(tmp_path):
    async with opened(str(tmp_path / "db")) as store:
        assert store._writer.execute("PRAGMA fullfsync").fetchone() == (1,)


async def test_the_workers_start_is_not_taken_from_a_searchs_time(monkeypatch, caplog):
    monkeypatch.setattr(workers, "SEARCH_TIMEOUT", 0.01)
    started, searches = asyncio.Event(), []

    async def run(work):
        await started.wait()
        searches.append(work)
        return work()

    team = Workers()
    monkeypatch.setattr(team.searches, "run", run)
    monkeypatch.setattr(bot_turns, "decide", lambda level, *_, **__: level)
    asyncio.get_running_loop().call_later(0.2, started.set)
    assert await team.ask(Question("expert", None, [], 0, False, Past())) == "expert"
    assert searches[-1].keywords["effort"] == 1
    assert caplog.records == []
    team.close()


async def test_after_a_search_runs_out_of_time_the_next_is_smaller(monkeypatch):
    monkeypatch.setattr(workers, "SEARCH_TIMEOUT", 0.01)
    efforts = []

    async def run(work):
        if work is not int:
            efforts.append(work.keywords["effort"])
            await asyncio.Event().wait()

    team = Workers()
    monkeypatch.setattr(team.searches, "run", run)
    monkeypatch.setattr(bot_turns, "decide", lambda level, *_, **__: level)
    for _ in range(2):
        assert await team.ask(Question("expert", None, [], 0, False, Past())) == "steady"
    assert efforts[0] == 1 and efforts[1] < 0.7
    team.close()


def test_effort_fits_the_machine_and_comes_back():
    effort = Effort(aim=2)
    effort.took(1.9)
    assert effort.share == 1
    effort.took(4)
    assert effort.share == 0.5
    effort.took(600)
    assert effort.share == Effort.LEAST
    for _ in range(200):
        effort.took(0.1)
    assert effort.share == 1
