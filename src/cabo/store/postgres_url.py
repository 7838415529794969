"""Reads a PostgreSQL URL as a provider hands it out.

Those are written for libpq and other drivers. asyncpg takes any parameter that it doesn't know for
one of the server's settings, and the server then refuses the connection.
"""

import os
import ssl
from dataclasses import dataclass, field, replace
from typing import Final
from urllib.parse import parse_qsl, urlencode, urlsplit

from cabo.store.base import StoreError

# These tune another driver, or do what Cabo's own heartbeat and pool do.
_IGNORED: Final = """
    keepalives keepalives_idle keepalives_interval keepalives_count load_balance_hosts
    fallback_application_name sslcompression sslsni
    connection_limit pgbouncer pool_timeout schema socket_timeout statement_cache_size supa
""".split()  # noqa: SIM905


@dataclass(frozen=True)
class Address:
    url: str = field(repr=False)
    """With only the parameters that asyncpg or the server understands."""
    connect_within: float | None = None
    tls: ssl.SSLContext | None = None
    """In place of what the URL says about TLS."""

    def each_host(self) -> list["Address"]:
        place = urlsplit(self.url).netloc
        user, at, hosts = place.rpartition("@")
        urls = [self.url.replace(place, user + at + host, 1) for host in hosts.split(",")]
        return [replace(self, url=url) for url in urls]


def read_url(url: str) -> Address:
    """Raises `ValueError` if it is malformed, and `StoreError` if it asks for the impossible."""
    base, _, query = url.partition("?")
    asked = dict(parse_qsl(query.strip("&"), strict_parsing=True))
    for name in _IGNORED:
        asked.pop(name, None)
    _settle_tls(asked)
    tls = _system_tls(asked) if asked.get("sslrootcert") == "system" else None
    # To libpq, 0 means no limit, but a node must get on to its next host.
    seconds = max(0, int(asked.pop("connect_timeout", 0)))
    return Address(f"{base}?{urlencode(asked)}" if asked else base, seconds or None, tls)


def _settle_tls(asked: dict[str, str]) -> None:
    """Puts other drivers' words as `sslmode`, and never checks the server less than they would."""
    if asked.pop("gssencmode", None) == "require":
        raise StoreError("Cabo can’t encrypt with GSSAPI. Use sslmode in place of gssencmode.")
    use_tls = asked.pop("ssl", None)
    # To JDBC, ssl=true means a full check. Channel binding proves who the server is too, but
    # asyncpg lacks it, so the certificate must do that.
    bound = asked.pop("channel_binding", os.environ.get("PGCHANNELBINDING")) == "require"
    if bound or (use_tls == "true" and "sslmode" not in asked):
        asked["sslmode"] = "verify-full"
        asked.setdefault("sslrootcert", os.environ.get("PGSSLROOTCERT") or "system")
    elif use_tls:
        asked.setdefault("sslmode", "disable" if use_tls == "false" else use_tls)
    if asked.get("sslmode") == "no-verify":
        asked["sslmode"] = "require"


def _system_tls(asked: dict[str, str]) -> ssl.SSLContext:
    """As in libpq, trusting every public authority is safe only if the host's name is checked."""
    tls = ssl.create_default_context()
    if "sslcert" in asked:
        tls.load_cert_chain(asked["sslcert"], asked.get("sslkey"), asked.get("sslpassword"))
    if "sslcrl" in asked:
        tls.load_verify_locations(asked["sslcrl"])
        tls.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if least := asked.get("ssl_min_protocol_version"):
        tls.minimum_version = max(tls.minimum_version, ssl.TLSVersion[least.replace(".", "_")])
    return tls
