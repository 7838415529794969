"""The real server, as a process of its own on loopback."""

import asyncio
import os
import socket
import sys
from pathlib import Path
from typing import Self


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
        return port


class Process:
    """A Python module that prints a line once it is ready. It is looked for in `source` first."""

    def __init__(self, module: str, *args: str, source: Path | None = None) -> None:
        self._command = (sys.executable, "-m", module, *args)
        self._env = os.environ | {"PYTHONPATH": str(source)} if source else None
        self.process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        self.process = await asyncio.create_subprocess_exec(
            *self._command, stdout=asyncio.subprocess.PIPE, env=self._env
        )
        assert self.process.stdout
        if not await asyncio.wait_for(self.process.stdout.readline(), 60):
            raise RuntimeError("The server didn't start")

    async def kill(self) -> None:
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    def cpu_seconds(self) -> float:
        """User and system time, of all its threads. Linux only."""
        user, system = self._status("stat").rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def peak_rss_mb(self) -> float:
        return int(self._status("status").partition("VmHWM:")[2].split()[0]) * 1024 / 1e6

    def _status(self, file: str) -> str:
        assert self.process
        return Path(f"/proc/{self.process.pid}/{file}").read_text()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()


class Server(Process):
    """Keeps its port, so that it can be killed and started again under its players."""

    def __init__(self, db: str, *flags: str, source: Path | None = None) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Every simulated player comes from one address, and none stops to think.
        flags = ("--db", db, "--port", str(self.port), "--limit-scale", "1000", *flags)
        super().__init__("cabo", "serve", *flags, source=source)
