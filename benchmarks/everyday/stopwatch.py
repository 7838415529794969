"""Takes wall time, and the CPU time of this process and of all that it has started."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from statistics import median
from time import clock_gettime, perf_counter, process_time
from typing import Any, NamedTuple

MAX_TRIES = 5
ENOUGH_MS = 1000


class Sample(NamedTuple):
    ms: float
    cpu_ms: float


def sizes(usual: int | None) -> list[int]:
    """A size of 0 stands for a job that has none."""
    return [usual, 10 * usual] if usual else [0]


def require(expected: Iterable[str], timed: Iterable[str]) -> None:
    if missing := sorted({*expected} - {*timed}):
        raise SystemExit(f"Add a line to benchmarks/everyday for: {', '.join(missing)}")


class Stopwatch:
    def __init__(self, only: str) -> None:
        self._only = only
        self._samples: dict[str, dict[int, list[Sample]]] = defaultdict(lambda: defaultdict(list))

    def wants(self, name: str, size: int) -> bool:
        """Whether to time it once more. Quick jobs are repeated, and slow ones aren't."""
        taken = self._samples.get(name, {}).get(size, [])
        enough = len(taken) >= MAX_TRIES or sum(each.ms for each in taken) > ENOUGH_MS
        return self._only in name and not enough

    @contextmanager
    def timing(self, name: str, size: int) -> Iterator[None]:
        if self._only in name and name not in self._samples:
            print(f"timing {name}", file=sys.stderr)
        before = _others_cpu()
        cpu, started = process_time(), perf_counter()
        yield
        took, cpu = perf_counter() - started, process_time() - cpu
        cpu += sum(seconds - before.get(pid, 0) for pid, seconds in _others_cpu().items())
        if self._only in name:
            self._samples[name][size].append(Sample(1000 * took, 1000 * cpu))

    def figures(self) -> dict[str, dict[str, Any]]:
        """Medians, by size. `growth` is the ratio of CPU times, so over 10 is worse than linear."""
        figures: dict[str, dict[str, Any]] = {}
        for name, by_size in self._samples.items():
            ms = [median(each.ms for each in taken) for taken in by_size.values()]
            cpu = [median(each.cpu_ms for each in taken) for taken in by_size.values()]
            figures[name] = {"ms": _rounded(ms), "cpu_ms": _rounded(cpu)}
            if len(by_size) > 1:
                figures[name] |= {"sizes": [*by_size], "growth": round(cpu[1] / cpu[0], 1)}
        return figures

    def print_table(self, title: str) -> None:
        lines = [f"{title:44}{'sizes':>14}{'ms':>20}{'CPU ms':>20}{'growth':>8}"]
        for name, row in sorted(self.figures().items(), key=lambda item: -item[1]["cpu_ms"][0]):
            size, ms, cpu = (
                " / ".join(map(str, row.get(k, []))) for k in ("sizes", "ms", "cpu_ms")
            )
            lines.append(f"  {name:42}{size:>14}{ms:>20}{cpu:>20}{row.get('growth', ''):>8}")
        print(*lines, sep="\n", file=sys.stderr)


def _rounded(figures: list[float]) -> list[float]:
    return [round(figure, 2) if figure < 10 else round(figure) for figure in figures]


def _others_cpu() -> dict[int, float]:
    """Seconds by process id, with the children that have ended under 0."""
    ended = getrusage(RUSAGE_CHILDREN)
    seconds, parents = {0: ended.ru_utime + ended.ru_stime}, [os.getpid()]
    for parent in parents:
        # A process may end while it is being read.
        with suppress(OSError):
            for children in Path(f"/proc/{parent}/task").glob("*/children"):
                parents += map(int, children.read_text().split())
    for pid in parents[1:]:
        with suppress(OSError):
            # The id that clock_getcpuclockid gives. /proc counts only in steps of 10 ms.
            seconds[pid] = clock_gettime(~pid << 3 | 2)
    return seconds
