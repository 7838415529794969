"""What a host offers, and for how long it keeps tables."""

from dataclasses import dataclass, field

from cabo.engine.rules import Rules
from cabo.table.dealing import Dealer
from cabo.table.members.seating import MAX_WATCHERS


@dataclass(frozen=True, kw_only=True)
class Settings:
    rule_sets: dict[str, Rules] = field(default_factory=dict)
    """Offered in the lobby beside the presets."""
    keep_days: float = 30
    keep_named_days: float = 400
    limit_scale: float = 1
    """Multiplies every rate limit and the number who may watch."""
    dealer: Dealer = field(default_factory=Dealer)
    tempo: float = 1
    """Multiplies the bots' pauses and reaction times."""
    deadlines: bool = True
    """Off on a player's own device, which may be suspended at any moment and starves nobody."""
    grace: float = 0
    """The seconds that a table waits for its players after it has been out of their reach."""

    public: bool = False
    """Whether strangers can find each other here, by quick play."""
    contact: str | None = None
    """How to reach whoever runs it."""

    def days_kept(self, *, named: bool) -> float:
        """How long a table may stay idle."""
        return max(self.keep_days, self.keep_named_days) if named else self.keep_days

    @property
    def max_watchers(self) -> int:
        return round(MAX_WATCHERS * self.limit_scale)
