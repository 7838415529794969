"""Serves the built page."""

import asyncio
import os
from pathlib import Path
from typing import Final

from aiohttp import web
from yarl import URL

from cabo.protocol.refusal import Refusal
from cabo.server.context import CONFIG
from cabo.server.links import site_url
from cabo.server.markup import html_reply, language_of, with_preview
from cabo.server.screens import screen_at

STATIC: Final = Path(__file__).with_name("static")


def add_page(app: web.Application) -> None:
    """Takes every address outside the API that has no route yet, so it must be added last."""
    app.router.add_get(r"/{file:assets/\w[\w.-]*}", _asset)
    app.router.add_get(r"/{path:(?!api/|assets/)[\s\S]*}", _screen_or_file)


def is_person(request: web.Request) -> bool:
    """Whether the answer will fill a browser's window. The API always answers in JSON."""
    return "text/html" in request.headers.get("Accept", "") and not request.path.startswith("/api/")


async def _asset(request: web.Request) -> web.StreamResponse:
    # An asset's name holds its hash, so it can be kept for good.
    return _file(request.match_info["file"], "public, max-age=31536000, immutable")


async def _screen_or_file(request: web.Request) -> web.StreamResponse:
    screen = screen_at(request.path)
    if screen == request.path:
        return await _page(request, screen)
    if screen:
        raise web.HTTPFound(URL.build(path=screen).with_query(request.query))
    name = request.match_info["path"]
    if name in {file.name for file in STATIC.glob("*.*")}:
        return _file(name, "no-cache")
    if is_person(request):
        # The page itself says that there is no such screen, and leads the way home.
        return await _page(request, "/", status=404)
    raise web.HTTPNotFound


def _file(name: str, cache: str) -> web.FileResponse:
    # Unlike `Path.is_file`, this is false for a name that is too long for the system.
    if not os.path.isfile(STATIC / name):  # noqa: PTH113
        raise web.HTTPNotFound
    return web.FileResponse(STATIC / name, headers={"Cache-Control": cache})


async def _page(request: web.Request, screen: str, status: int = 200) -> web.Response:
    site, language = site_url(request, request.app[CONFIG]), language_of(request)

    def write() -> str:
        html = (STATIC / "index.html").read_text(encoding="utf-8")
        if request.app[CONFIG].public:
            # In the page itself, so that the front door doesn't move as an answer arrives.
            html = html.replace("<html ", "<html data-public ")
        return with_preview(html, site, language, invite=screen.startswith("/t/"))

    try:
        # On a thread, because the first visitor in each language waits for it to be loaded.
        return html_reply(await asyncio.to_thread(write), status)
    except FileNotFoundError:
        message = "The page isn’t built: run `npm run build` in web/."
        raise Refusal("no_page", message, 503) from None
