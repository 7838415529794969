"""How a server is set up."""

from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from cabo.host.settings import Settings
from cabo.share.tunnel import Tunnel
from cabo.words import Message


@dataclass(frozen=True, kw_only=True)
class Config(Settings):
    db: str = field(repr=False)
    host: str = "127.0.0.1"
    port: int = 8000
    public_url: str | None = None
    trusted_proxies: tuple[IPv4Network | IPv6Network, ...] = ()
    tunnel: Tunnel | None = None
    """Kept open for as long as the server runs."""
    tell: Callable[[Message], None] | None = None
    """Prints a line in the terminal of whoever runs the server, if they are at one."""
    metrics: bool = False
