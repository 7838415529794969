"""A worker's death costs one task, and quotas count as cores."""

import asyncio
import os
import signal
import time
from functools import partial

import pytest

from cabo import cores
from cabo.host.pool import Pool, TaskFailed
from cabo.server import workers


@pytest.fixture
async def pool():
    made = Pool(workers.Process, 2, timeout=100)
    yield made
    made.close()


async def test_a_worker_killed_while_it_is_handed_a_task_costs_nobody_anything(pool):
    first, second = await asyncio.gather(pool.run(os.getpid), pool.run(os.getpid))
    for each in (first, second):
        os.kill(each, signal.SIGSTOP)
    # Too large for a pipe, so each is stuck half sent.
    tasks = [asyncio.create_task(pool.run(partial(len, bytes(2**22)))) for _ in range(2)]
    await asyncio.sleep(0.05)
    os.kill(first, signal.SIGKILL)
    os.kill(second, signal.SIGCONT)
    assert await asyncio.gather(*tasks) == [2**22] * 2


async def test_a_worker_that_dies_fails_only_its_own_task(pool):
    beside = asyncio.create_task(pool.run(partial(time.sleep, 1000)))
    with pytest.raises(TaskFailed):
        await pool.run(partial(signal.raise_signal, signal.SIGKILL))
    assert await pool.run(partial(abs, -1)) == 1
    assert not beside.done()


async def test_a_worker_that_never_takes_its_task_is_given_up(pool, monkeypatch):
    os.kill(await pool.run(os.getpid), signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(TaskFailed):
        patch.setattr(workers, "START_TIMEOUT", 0.05)
        await pool.run(int)
    assert await pool.run(int) == 0


async def test_a_tasks_own_error_reaches_its_asker_and_spares_the_worker(pool):
    before = await pool.run(os.getpid)
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.run(partial(int, "x"))
    assert await pool.run(os.getpid) == before


@pytest.mark.parametrize(
    ("group", "files", "usable"),
    [
        ("0::/", {}, 9),
        ("0::/", {"cpu.max": "max 100000"}, 9),
        ("0::/", {"cpu.max": "50000 100000"}, 1),
        ("0::/", {"cpu.max": "3200000 100000"}, 9),
        ("0::/a/b", {"a/cpu.max": "250000 100000", "a/b/cpu.max": "max 100000"}, 3),
        ("2:cpu,cpuacct:/x", {"cpu/cpu.cfs_quota_us": "200", "cpu/cpu.cfs_period_us": "100"}, 2),
        ("2:cpu,cpuacct:/x", {"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100"}, 9),
    ],
)
def test_a_containers_quota_counts_as_its_cores(tmp_path, monkeypatch, group, files, usable):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(9), raising=False)
    monkeypatch.setattr(os, "cpu_count", lambda: 9)
    texts = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in {"proc/self/cgroup": group, **texts}.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text + "\n")
    monkeypatch.setattr(workers, "usable_cores", partial(cores.usable_cores, tmp_path))
    assert cores.usable_cores(tmp_path) == usable
    assert workers.process_thinker().reviews.size == max(2, usable)
