"""How a server is set up."""

from collections.abc import Callable
from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network

from cabo.engine.rules import Rules
from cabo.server.tunnel.keeper import Tunnel
from cabo.table.dealing import Dealer
from cabo.table.seating import MAX_WATCHERS
from cabo.words import Message


@dataclass(frozen=True, kw_only=True)
class Config:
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
    rule_sets: dict[str, Rules] = field(default_factory=dict)
    """Offered in the lobby beside the presets."""
    keep_days: float = 30
    keep_named_days: float = 400
    limit_scale: float = 1
    """Multiplies every rate limit and the number who may watch."""
    dealer: Dealer = field(default_factory=Dealer)
    tempo: float = 1
    """Multiplies the bots' pauses and reaction times."""

    def days_kept(self, *, named: bool) -> float:
        """How long a table may stay idle."""
        return max(self.keep_days, self.keep_named_days) if named else self.keep_days

    @property
    def max_watchers(self) -> int:
        return round(MAX_WATCHERS * self.limit_scale)
