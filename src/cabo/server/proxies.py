"""Who is really asking. Forwarding headers are believed only from the proxies that were named."""

from ipaddress import ip_address

from aiohttp import web

from cabo.server.config import Config


def client_address(request: web.Request, config: Config) -> str | None:
    """Each proxy appends the address that it heard from, so the list is read from its end."""
    address = request.remote
    hops = ",".join(request.headers.getall("X-Forwarded-For", [])).split(",")
    while hops and _is_proxy(address, config):
        try:
            address = str(ip_address(hops.pop().strip()))
        except ValueError:
            break
    return address


def client_scheme(request: web.Request, config: Config) -> str:
    secure = request.headers.get("X-Forwarded-Proto", "").lower() == "https"
    return "https" if secure and _is_proxy(request.remote, config) else request.scheme


def _is_proxy(address: str | None, config: Config) -> bool:
    if not address or not config.trusted_proxies:
        return False
    ip = ip_address(address)
    ip = getattr(ip, "ipv4_mapped", None) or ip
    return any(ip in network for network in config.trusted_proxies)
