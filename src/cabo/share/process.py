"""Runs a tunnel's program, and reads its output."""

import asyncio
import os
import signal
import subprocess
import sys
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO, Final

SUPERVISOR: Final = Path(__file__).with_name("supervisor.py")
LONGEST_LINE: Final = 4096
END_WITHIN: Final = 5.0

Lines = asyncio.Queue[str | None]
"""A program's output and errors, then None."""


@asynccontextmanager
async def running(command: list[str]) -> AsyncIterator[Lines]:
    """Runs the program until the block ends, or this process does."""
    # Not asyncio's own subprocesses, which only one of Windows' event loops has.
    supervisor = _start(command)
    assert supervisor.stdin and supervisor.stdout
    lines: Lines = asyncio.Queue()
    loop = asyncio.get_running_loop()
    threading.Thread(target=_read, args=(supervisor.stdout, loop, lines), daemon=True).start()
    try:
        yield lines
    finally:
        supervisor.stdin.close()
        await asyncio.to_thread(_end, supervisor)


def _start(command: list[str]) -> "subprocess.Popen[bytes]":
    # In a group of its own, or Ctrl+C would reach it first and look like a dropped tunnel.
    return subprocess.Popen(
        [sys.executable, "-I", "-S", SUPERVISOR, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _read(output: IO[bytes], loop: asyncio.AbstractEventLoop, lines: Lines) -> None:
    # The loop may have closed by the time that the program has.
    with output, suppress(RuntimeError):
        while line := output.readline(LONGEST_LINE):
            loop.call_soon_threadsafe(lines.put_nowait, line.decode(errors="replace").strip())
        loop.call_soon_threadsafe(lines.put_nowait, None)


def _end(supervisor: "subprocess.Popen[bytes]") -> None:
    with suppress(subprocess.TimeoutExpired):
        supervisor.wait(END_WITHIN)
    if sys.platform != "win32":
        # The supervisor does this itself, unless it was killed.
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(supervisor.pid, signal.SIGKILL)
    supervisor.kill()
    supervisor.wait()
