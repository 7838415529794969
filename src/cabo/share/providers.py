"""The tunnel services: the command that starts each, and how to read its output."""

import asyncio
import os
import re
import shutil
from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Final

from yarl import URL

from cabo.share.addresses import is_loopback
from cabo.words import Message, msg

ANSWER_WITHIN: Final = 5.0
SSH_OPTIONS: Final = (
    # No terminal, no agent, no X11, and no shared connection that would outlive the tunnel.
    *("-T", "-a", "-x", "-S", "none"),
    *("-o", "BatchMode=yes", "-o", "ExitOnForwardFailure=yes", "-o", "ConnectTimeout=15"),
    *("-o", "ServerAliveInterval=10", "-o", "ServerAliveCountMax=3"),
)


@dataclass
class Status:
    """What one run of a program has said so far."""

    url: URL | None = None
    connected: bool | None = None
    """None until it says either way."""
    hopeless: bool = False
    """It is still running, but only a new run can connect."""
    trouble: Message | str | None = None
    """The likeliest cause, should it fail now."""


class Provider(ABC):
    program: str
    notice: Message
    """Tells the host whose service carries the traffic."""
    client_header: str | None
    """The header that it ends with the player's address. Anything else in it may be forged."""
    drops_when_idle = False
    """Whether the service closes a tunnel that carries no requests."""

    @abstractmethod
    def arguments(self, port: int) -> list[str]:
        """For a tunnel that leads to this port on loopback."""

    @abstractmethod
    def read(self, line: str, status: Status) -> None: ...

    def is_new_name(self, url: URL) -> bool:
        """Whether the address enters DNS only some seconds after the tunnel first connects."""
        return False

    async def warning(self, url: URL) -> Message | None:
        """Why a tunnel that has just opened may still be of no use."""
        return None


class Cloudflare(Provider):
    """Cloudflare's quick tunnel. Its program reconnects by itself, and keeps its address."""

    program = "cloudflared"
    notice = msg("cli-share-by-cloudflare")
    client_header = "CF-Connecting-IP"

    _LOGGED: Final = re.compile(r"\S+ (DBG|INF|WRN|ERR|FTL) (.*)")
    _BOXED_ADDRESS: Final = re.compile(r"\|\s+(https?://[a-z0-9.-]+(?::\d{1,5})?)\s*\|")
    _CONNECTED: Final = re.compile(r"Registered tunnel connection|Connection \S+ registered")
    _CUT_OFF: Final = re.compile(
        r"Retrying connection|Connection terminated|Serve tunnel error|Register tunnel error"
        r"|Failed to (dial|create new quic)|Unable to establish connection"
    )

    def arguments(self, port: int) -> list[str]:
        return [
            "tunnel",
            # A configuration file meant for a named tunnel would break a quick one.
            *("--config", os.devnull),
            # Where UDP is blocked, QUIC takes minutes to fall back to this, or never does.
            *("--protocol", "http2"),
            "--no-autoupdate",
            *("--url", f"http://127.0.0.1:{port}"),
        ]

    def is_new_name(self, url: URL) -> bool:
        return (url.host or "").endswith(".trycloudflare.com")

    def read(self, line: str, status: Status) -> None:
        logged = self._LOGGED.fullmatch(line)
        level, text = logged.groups() if logged else ("FTL", line)
        if box := self._BOXED_ADDRESS.match(text):
            status.url = status.url or URL(box[1])
        elif self._CONNECTED.match(text):
            status.connected, status.trouble = True, None
        elif self._CUT_OFF.match(text):
            # Cloudflare forgets a tunnel that stays away, as when a laptop sleeps.
            status.hopeless = status.connected is False and "Tunnel not found" in text
            status.connected = False
            status.trouble = status.trouble if level == "INF" else text
        elif level == "FTL" or (level == "ERR" and not status.url and os.devnull not in text):
            status.trouble = text


class LocalhostRun(Provider):
    """localhost.run, over SSH. It may change the address while it stays connected."""

    program = "ssh"
    notice = msg("cli-share-by-localhost-run")
    client_header = "X-Forwarded-For"
    # SSH's own keepalives don't count.
    drops_when_idle = True

    # Its greeting is full of other links.
    _ADDRESS: Final = re.compile(r"tunneled with tls termination, (https://[a-z0-9.-]+)")

    def arguments(self, port: int) -> list[str]:
        first_time = ("-o", "StrictHostKeyChecking=accept-new")
        return [*SSH_OPTIONS, *first_time, "-R", f"80:127.0.0.1:{port}", "nokey@localhost.run"]

    def read(self, line: str, status: Status) -> None:
        if address := self._ADDRESS.search(line):
            status.url, status.connected, status.trouble = URL(address[1]), True, None
        elif re.match(r"\w", line):
            status.trouble = line


class OwnServer(Provider):
    """The host's own SSH server, with a proxy in front of it if there is a `public_url`."""

    program = "ssh"

    _DESTINATION: Final = re.compile(
        r"(?:ssh://)?(?:(?P<user>\w[\w.@+-]*)@)?(?P<host>\w[\w.-]*|\[[0-9a-fA-F:]+\])"
        r"(?::(?P<port>\d{1,5}))?/?",
        re.ASCII,
    )
    _REACHED: Final = re.compile(r"(?:debug1: )?Authenticated to ([\w.:-]+) ", re.ASCII)
    _CHATTER: Final = re.compile(r"debug\d|OpenSSH_|Transferred:|Bytes per second")

    def __init__(self, destination: str, port: int, public_url: str | None) -> None:
        parts = self._DESTINATION.fullmatch(destination)
        if not parts:
            raise ValueError(destination)
        self._host, self._port, self._public_url = parts["host"].strip("[]"), port, public_url
        self._login = [
            *(("-l", parts["user"]) if parts["user"] else ()),
            *(("-p", parts["port"]) if parts["port"] else ()),
            self._host,
        ]
        # The port is left open to the world only if the link has to lead straight to it.
        self._bind = "localhost" if public_url or is_loopback(self._host) else "*"
        # Bare SSH adds no header, so any that arrives is the player's own invention.
        self.client_header = "X-Forwarded-For" if public_url else None
        encrypted = (public_url or "").startswith("https:")
        self.notice = msg("cli-share-by-own-server", server=self._host, encrypted=encrypted)

    def arguments(self, port: int) -> list[str]:
        forward = f"{self._bind}:{self._port}:127.0.0.1:{port}"
        # Only with -v does ssh say that the server has agreed.
        return [*SSH_OPTIONS, "-N", "-v", "-R", forward, *self._login]

    def read(self, line: str, status: Status) -> None:
        if reached := self._REACHED.match(line):
            # What the host typed may be an alias from their SSH configuration.
            direct = URL.build(scheme="http", host=reached[1], port=self._port)
            status.url, status.connected = URL(self._public_url or direct), False
            status.trouble = None
        elif line.endswith("overridden by server GatewayPorts"):
            # It has opened the port to everyone, so a request may not have met the proxy.
            self.client_header = None
        elif line.startswith("debug1: remote forward success") and f":{self._port}," in line:
            status.connected = True
        elif not self._CHATTER.match(line):
            status.trouble = line

    async def warning(self, url: URL) -> Message | None:
        """Warns if the port is open only to the SSH server itself, as it is by default."""
        if self._public_url:
            return None
        try:
            async with asyncio.timeout(ANSWER_WITHIN):
                _, line = await asyncio.open_connection(url.host, url.port)
        except OSError:
            return msg("cli-share-port-shut", port=self._port)
        line.close()
        return None


def choose_provider(via: str | None, port: int, public_url: str | None) -> Provider:
    """Raises ValueError if `via` is neither a service nor an SSH destination."""
    if via is None:
        via = "ssh" if shutil.which("ssh") and not shutil.which("cloudflared") else "cloudflare"
    if via.lower() in ("cloudflare", "cloudflared"):
        return Cloudflare()
    if via.lower() in ("localhost.run", "ssh"):
        return LocalhostRun()
    return OwnServer(via, port, public_url)
