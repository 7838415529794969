"""What the server's handlers share."""

from typing import Final

import msgspec
from aiohttp import web

from cabo.host.limits import household
from cabo.host.service import Host
from cabo.server.config import Config
from cabo.server.proxies import client_address

CONFIG: Final = web.AppKey("config", Config)
HOST: Final = web.AppKey("host", Host)


def reply(body: object, status: int = 200) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(body),
        status=status,
        content_type="application/json",
        headers={"Cache-Control": "no-store"},
    )


def household_of(request: web.Request) -> str:
    return household(client_address(request, request.app[CONFIG]) or "")
