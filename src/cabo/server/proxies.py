"""Who is really asking, and at what address, when a proxy stands in between."""

from contextlib import suppress
from ipaddress import ip_address
from typing import Final

from aiohttp import web
from yarl import URL

from cabo.server.config import Config
from cabo.server.tunnel_listener import came_through

# The longest name in the DNS, and a port.
MAX_HOST: Final = 260


def client_address(request: web.Request, config: Config) -> str | None:
    """The address that rate limits count by, so only the proxies that were named are believed.

    Each proxy appends the address that it heard from, so the list is read from its end.
    """
    if tunnel := came_through(request):
        return _named_by_tunnel(request, tunnel.provider.client_header)
    address = request.remote
    hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
    while hops and _is_proxy(address, config):
        try:
            address = str(ip_address(hops.pop().strip()))
        except ValueError:
            break
    return address


def client_scheme(request: web.Request) -> str:
    """The scheme for links. Anyone is believed: a liar changes only the link that they are given.

    Some proxies add no header at all, but our own page names itself as the referrer.
    """
    claims = [request.headers.get("X-Forwarded-Proto", "").partition(",")[0]]
    claims += [hop.get("proto", "") for hop in request.forwarded[:1]]
    if is_own_page(request, referrer := request.headers.get("Referer", "")):
        claims.append(referrer.partition(":")[0])
    return "https" if "https" in (claim.strip().lower() for claim in claims) else request.scheme


def is_own_page(request: web.Request, address: str) -> bool:
    """Whether `address` is at the host and port that the request was sent to."""
    # Encoding a name that isn't ASCII takes time as the square of its length.
    if len(request.host) > MAX_HOST or not address.isascii():
        return False
    try:
        page = URL(address)
        asked = URL(f"{page.scheme}://{request.host}")
        return bool(page.host) and (page.host, page.port) == (asked.host, asked.port)
    except ValueError:
        return False


def _named_by_tunnel(request: web.Request, header: str | None) -> str:
    if header:
        with suppress(ValueError):
            last = ",".join(request.headers.getall(header, [])).rpartition(",")[2]
            return str(ip_address(last.strip()))
    # Not loopback's own address, or strangers could use up the host's allowance.
    return "tunnel"


def _is_proxy(address: str | None, config: Config) -> bool:
    if not address or not config.trusted_proxies:
        return False
    ip = ip_address(address)
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return any(ip in network for network in config.trusted_proxies)
