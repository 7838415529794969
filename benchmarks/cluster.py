"""A throwaway PostgreSQL on loopback, for the benchmarks and the tests."""

import os
import secrets
import shutil
import signal
import subprocess
import time
from pathlib import Path
from tempfile import mkdtemp
from typing import Any

from benchmarks.harness import free_port

# PostgreSQL refuses to run as root. Debian's package makes this user.
USER = "postgres"


def _programs() -> Path:
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    initdb = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    if initdb is None:
        raise RuntimeError("PostgreSQL isn't installed. On Debian: apt-get install postgresql")
    return Path(initdb).resolve().parent


class Cluster:
    def __init__(self, *settings: str) -> None:
        """Each setting is written `name=value`."""
        self._settings = ("listen_addresses=127.0.0.1", "unix_socket_directories=", *settings)
        self.port = free_port()
        self.password = secrets.token_hex(8)
        self.programs = _programs()
        self._process: subprocess.Popen[bytes] | None = None

    def url(self, database: str = "postgres") -> str:
        return f"postgresql://cabo:{self.password}@127.0.0.1:{self.port}/{database}"

    def start(self) -> None:
        """Returns once it takes connections."""
        command = [f"{self.programs}/postgres", "-D", "data", "-p", str(self.port)]
        command += [f"--{setting}" for setting in self._settings]
        log = self._folder / "log"
        with log.open("ab") as file:
            self._process = subprocess.Popen(command, stderr=file, **self._as_owner)
        ready = [f"{self.programs}/pg_isready", "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        deadline = time.monotonic() + 60
        while subprocess.run(ready, check=False).returncode:
            if self._process.poll() is not None or time.monotonic() > deadline:
                raise RuntimeError(f"PostgreSQL didn't start:\n{log.read_text()}")
            time.sleep(0.05)

    def crash(self) -> None:
        """Stops it with no checkpoint, so that the next start recovers from the write-ahead log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT)
            self._process.wait()

    def __enter__(self) -> "Cluster":
        self._folder = Path(mkdtemp(prefix="cabo-postgres-"))
        self._as_owner: dict[str, Any] = {"cwd": self._folder}
        try:
            (self._folder / "password").write_text(self.password)
            if os.geteuid() == 0:
                for path in (self._folder, self._folder / "password"):
                    shutil.chown(path, USER)
                self._as_owner |= {"user": USER, "group": USER, "extra_groups": []}
            command = [f"{self.programs}/initdb", "data", "--username=cabo", "--pwfile=password"]
            command += ["--auth=scram-sha-256", "--locale=C", "--encoding=UTF8", "--no-sync"]
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **self._as_owner)
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.crash()
        shutil.rmtree(self._folder)
