"""Reads the codes, keys, addresses and durations that an operator types."""

import re
from ipaddress import ip_network
from typing import Final

from cabo.host.limits import household
from cabo.store.amendments import keys_beginning
from cabo.store.bans import MAX_BAN_DAYS
from cabo.store.sql import SqlStore
from cabo.table.codes import tidy_code
from cabo.words import Message, msg

# A key is shown by this many digits of its hash, and can be named by as few as `SHORTEST_KEY`.
KEY_SHOWN: Final = 12
SHORTEST_KEY: Final = 8
_UNITS: Final = {"minutes": 60, "hours": 3600, "days": 86400, "weeks": 7 * 86400}


class Mistake(Exception):
    """What the operator typed can't be used, and nothing has changed."""

    def __init__(self, says: Message) -> None:
        super().__init__(says)
        self.says = says


def is_address(subject: str) -> bool:
    return "." in subject or ":" in subject


def shown(subject: str) -> str:
    return subject if is_address(subject) else subject[:KEY_SHOWN]


def read_code(typed: str) -> str:
    """A table's code, alone or in its link."""
    link = re.search(r"/t/([^/?#]+)", typed, re.IGNORECASE)
    return tidy_code(link[1] if link else typed)


def _bare(typed: str) -> str:
    """Without what is copied along with a key or an address: quotes, a comma, or its label."""
    text = typed.strip().strip("\"'`“”„«»,.; ")
    return re.sub(r"^[^\W\d]+\s+", "", text)


async def read_key(store: SqlStore, typed: str) -> str:
    """The one stored key hash that begins as typed."""
    start = _bare(typed).lower()
    if not re.fullmatch(f"[0-9a-f]{{{SHORTEST_KEY},64}}", start):
        raise Mistake(msg("cli-admin-bad-key", typed=typed))
    found = await keys_beginning(store, start)
    if len(found) != 1:
        raise Mistake(msg("cli-admin-many-keys" if found else "cli-admin-no-key", typed=start))
    return found[0]


def read_address(typed: str) -> str:
    """The address as rate limits count it: an IPv4 address, or an IPv6 /64."""
    # A proxy's log may give the port too.
    address = re.sub(r"^([0-9.]+|\[.+\]):[0-9]+$", r"\1", _bare(typed))
    try:
        network = ip_network(address.strip("[]"), strict=False)
    except ValueError:
        network = None
    if network is None or network.prefixlen < (32 if network.version == 4 else 64):
        raise Mistake(msg("cli-admin-bad-address", typed=typed))
    return household(str(network.network_address))


async def read_subject(store: SqlStore, typed: str) -> str:
    return read_address(typed) if is_address(_bare(typed)) else await read_key(store, typed)


def read_duration(typed: str) -> int:
    """The seconds in `30m`, `12h`, `7d`, `2w` or `3 days`."""
    if parts := re.fullmatch(r"([0-9]{1,6}) *([a-z]+)", typed.strip().lower()):
        for unit, seconds in _UNITS.items():
            if unit.startswith(parts[2]) and 0 < int(parts[1]) * seconds <= MAX_BAN_DAYS * 86400:
                return int(parts[1]) * seconds
    raise Mistake(msg("cli-admin-bad-duration", typed=typed, most=MAX_BAN_DAYS))
