"""Serves the built page."""

from pathlib import Path
from typing import Final

from aiohttp import web

from cabo.server.context import Rejection

STATIC: Final = Path(__file__).with_name("static")
SCREENS: Final = ("/", "/play", "/new", "/review", "/learn/{a}", "/t/{a}", "/t/{a}/tv", "/r/{a}")


def add_page(app: web.Application) -> None:
    for path in SCREENS:
        app.router.add_get(path, _index)
    app.router.add_get(r"/{file:(assets/)?\w[\w.-]*}", _file)


async def _index(request: web.Request) -> web.StreamResponse:
    if not (STATIC / "index.html").is_file():
        raise Rejection(503, "no_page", "The page isn’t built: run `npm run build` in web/.")
    return web.FileResponse(STATIC / "index.html", headers={"Cache-Control": "no-cache"})


async def _file(request: web.Request) -> web.StreamResponse:
    name = request.match_info["file"]
    if not (STATIC / name).is_file():
        raise web.HTTPNotFound
    # An asset's name holds its hash, so it can be kept for good.
    cache = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
    return web.FileResponse(STATIC / name, headers={"Cache-Control": cache})
