"""How many cores this process can keep busy, and worker processes for a command to do it with."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from math import ceil
from multiprocessing import get_context, parent_process
from pathlib import Path, PurePosixPath
from typing import Final

MAX_WORKERS: Final = 61
"""Windows allows no more in one pool."""


def usable_cores(root: Path = Path("/")) -> int:
    """`os.cpu_count` gives the whole machine's, even in a container that may use only one."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min([cores, *_quotas(root)])


@contextmanager
def worker_pool(workers: int) -> Iterator[Executor]:
    """Leaving it drops the tasks that haven't begun."""
    pool = ProcessPoolExecutor(min(workers, MAX_WORKERS), get_context("spawn"), _start_worker)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker() -> None:
    """Sets a worker up, so that its prints miss the report and Ctrl-C ends even a stuck task."""
    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """Ends this worker when its command ends, since a killed command can't tell it to stop."""
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _quotas(root: Path) -> list[int]:
    """Of this process's control group and those above it, in either version of Linux's."""
    groups = {PurePosixPath("/")}
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text("utf-8").splitlines():
            _, controllers, path = line.split(":", 2)
            if not controllers or "cpu" in controllers.split(","):
                groups |= {PurePosixPath(path), *PurePosixPath(path).parents}
    top, quotas = root / "sys/fs/cgroup", []
    for group in (each.relative_to("/") for each in groups):
        old = top / "cpu" / group
        for files in (
            [top / group / "cpu.max"],
            [old / "cpu.cfs_quota_us", old / "cpu.cfs_period_us"],
        ):
            # No quota is "max" in the new version, and -1 in the old.
            with suppress(OSError, ValueError):
                quota, period = map(int, " ".join(f.read_text("ascii") for f in files).split())
                if quota > 0:
                    quotas.append(ceil(quota / period))
    return quotas
