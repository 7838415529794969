"""Rate limits."""

from collections import OrderedDict
from ipaddress import ip_address, ip_network
from time import monotonic
from typing import Final, Literal

MAX_ADDRESSES: Final = 50_000

Limit = Literal[
    "new-tables",
    "joins",
    "seat-requests",
    "forgets",
    "wrong-codes",
    "reviews",
    "hints",
    "puzzles",
    "reports",
    "standings",
    "searches",
]


class Bucket:
    """Allows `rate` a second, and `burst` at once."""

    __slots__ = ("_at", "_burst", "_rate", "_tokens")

    def __init__(self, rate: float, burst: float, now: float) -> None:
        self._rate = rate
        self._burst = self._tokens = burst
        self._at = now

    def take(self, now: float, count: int = 1) -> bool:
        """Takes `count` if the limit allows, and says whether it did. A `count` of 0 only asks."""
        self._tokens = min(self._burst, self._tokens + (now - self._at) * self._rate)
        self._at = now
        if self._tokens < 1:
            return False
        self._tokens -= count
        return True


class AddressLimit:
    """A bucket for each address that has been heard from lately."""

    def __init__(self, per_minute: float, burst: float, scale: float) -> None:
        self._rate = per_minute * scale / 60
        self._burst = burst * scale
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def take(self, address: str, count: int = 1) -> bool:
        now = monotonic()
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, self._burst, now)
        self._buckets[address] = bucket
        if len(self._buckets) > MAX_ADDRESSES:
            self._buckets.popitem(last=False)
        return bucket.take(now, count)


class Limits:
    """All the rate limits. Each burst allows for a whole party behind one address."""

    def __init__(self, scale: float) -> None:
        self._scale = scale
        reviews = AddressLimit(20, 60, scale)
        self._limits: dict[Limit, AddressLimit] = {
            "new-tables": AddressLimit(10, 60, scale),
            "joins": AddressLimit(60, 120, scale),
            "seat-requests": AddressLimit(3, 12, scale),
            "forgets": AddressLimit(1, 10, scale),
            "wrong-codes": AddressLimit(10, 60, scale),
            # Each person who looks for a quick game asks once a second.
            "searches": AddressLimit(1200, 240, scale),
            "reviews": reviews,
            "hints": reviews,
            "puzzles": AddressLimit(60, 120, scale),
            # So slow that one address can't fill the store before its reports expire.
            "reports": AddressLimit(0.1, 5, scale),
            "standings": AddressLimit(300, 600, scale),
        }

    def take(self, limit: Limit, address: str, count: int = 1) -> bool:
        return self._limits[limit].take(address, count)

    def messages(self, now: float) -> Bucket:
        return Bucket(20 * self._scale, 60 * self._scale, now)


def household(address: str) -> str:
    """The key that limits count by: an IPv4 address, or the /64 of an IPv6 one."""
    if ":" not in address:
        return address
    if mapped := getattr(ip_address(address), "ipv4_mapped", None):
        return str(mapped)
    return str(ip_network((address.partition("%")[0], 64), strict=False))
