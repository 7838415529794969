"""Runs a command until standard input closes, then ends it and all that it started.

The server holds the other end of that pipe, and the system closes it however the server ends.
This file is run as a script, so it imports only the standard library.
"""

import ctypes
import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from typing import Final

GRACE: Final = 1.0

if sys.platform == "win32":
    EXTENDED_LIMITS: Final = 9
    KILL_ON_JOB_CLOSE: Final = 0x2000

    def start(command: list[str]) -> "subprocess.Popen[bytes]":
        """Joins a job that kills its processes when its one handle, held by this one, closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = ctypes.c_void_p
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, whose flags follow two 64-bit times.
        limits = (ctypes.c_uint32 * (36 if sys.maxsize > 2**32 else 28))()
        limits[4] = KILL_ON_JOB_CLOSE
        kernel.SetInformationJobObject(job, EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))
        return subprocess.Popen(command, stdin=subprocess.PIPE)

    def end_all() -> None:
        os._exit(0)

else:
    SET_PARENT_DEATH_SIGNAL: Final = 1

    def start(command: list[str]) -> "subprocess.Popen[bytes]":
        # Its input is a pipe that stays open, since a service may hang up when input ends.
        return subprocess.Popen(command, stdin=subprocess.PIPE, preexec_fn=die_with_parent)

    def die_with_parent() -> None:
        """For when this process is killed along with the server."""
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(SET_PARENT_DEATH_SIGNAL, ctypes.c_ulong(signal.SIGKILL))

    def end_all() -> None:
        os.killpg(os.getpid(), signal.SIGKILL)


def main() -> None:
    try:
        child = start(sys.argv[1:])
    except OSError as error:
        sys.exit(f"{sys.argv[1]}: {error.strerror}")

    def stop_with_server() -> None:
        os.read(0, 1)
        child.terminate()
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE)
        child.kill()

    signal.signal(signal.SIGTERM, lambda *_: child.kill())
    threading.Thread(target=stop_with_server, daemon=True).start()
    child.wait()
    end_all()


if __name__ == "__main__":
    main()
