"""The address that friends can open."""

from aiohttp import web
from yarl import URL

from cabo.server.config import Config
from cabo.server.proxies import MAX_HOST, client_scheme
from cabo.server.tunnel_listener import came_through, tunnel_of
from cabo.share.addresses import is_loopback, lan_addresses


def site_url(request: web.Request, config: Config) -> URL:
    tunnel = tunnel_of(request)
    if tunnel and tunnel.url and (tunnel.is_open or came_through(request)):
        return tunnel.url
    if config.public_url:
        return URL(config.public_url)
    if len(request.host) > MAX_HOST:
        raise web.HTTPBadRequest(reason="The Host header is too long")
    try:
        origin = URL(f"{client_scheme(request)}://{request.host}").origin()
        # The name is decoded only when it is read, and that can fail too.
        local = is_loopback(origin.host)
    except ValueError:
        raise web.HTTPBadRequest(reason="The Host header is malformed") from None
    # The host may be looking at localhost, which is no use in a friend's phone.
    if local and not is_loopback(config.host):
        return next(map(origin.with_host, lan_addresses()), origin)
    return origin
