"""How many cores this process can keep busy."""

import os
import sys
from contextlib import suppress
from math import ceil
from pathlib import Path, PurePosixPath


def usable_cores(root: Path = Path("/")) -> int:
    """`os.cpu_count` gives the whole machine's, even in a container that may use only one."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min([cores, *_quotas(root)])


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
