"""The real server, as a process of its own on loopback."""

import asyncio
import socket
import sys


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port: int = probe.getsockname()[1]
        return port


class Server:
    """Keeps its port, so that it can be killed and started again under its players."""

    def __init__(self, db: str, *flags: str) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        # Every simulated player comes from one address, and none stops to think.
        self._flags = ("--db", db, "--port", str(self.port), "--limit-scale", "1000", *flags)
        self.process: asyncio.subprocess.Process | None = None

    async def start(self) -> None:
        self.process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "cabo", "serve", *self._flags, stdout=asyncio.subprocess.PIPE
        )
        assert self.process.stdout
        if not await asyncio.wait_for(self.process.stdout.readline(), 60):
            raise RuntimeError("The server didn't start")

    async def kill(self) -> None:
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def __aenter__(self) -> "Server":
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()
