"""Slows processes by stopping them most of the time. Chromium's own throttle spares workers."""

import os
import signal
import sys
import time

RUNS_FOR = 0.001
# The milliseconds that a fixed job takes in a page or worker, to check the slowdown by.
SPIN = """() => {
  const began = performance.now();
  for (let count = 0; count < 2e8; ) count++;
  return performance.now() - began;
}"""


def throttle(slowdown: float, processes: list[int]) -> None:
    def send(number: int) -> float:
        for process in processes:
            os.kill(process, number)
        return time.perf_counter()

    # A sleep overshoots, so the stops make up for the time that was really run.
    owed = 0.0
    while True:
        began = send(signal.SIGCONT)
        time.sleep(RUNS_FOR)
        stopped = send(signal.SIGSTOP)
        owed += (stopped - began) * (slowdown - 1)
        time.sleep(max(0, owed))
        owed -= time.perf_counter() - stopped


if __name__ == "__main__":
    throttle(float(sys.argv[1]), [*map(int, sys.argv[2:])])
