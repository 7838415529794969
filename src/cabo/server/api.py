"""Puts the host's routes and sessions on HTTP."""

import asyncio
from functools import partial
from io import BytesIO
from time import monotonic
from typing import Final

import segno
from aiohttp import WSMsgType, hdrs, web
from yarl import URL

from cabo import protocol
from cabo.host.routes import ROUTES, Route
from cabo.host.service import Download, Request
from cabo.host.session import Session
from cabo.protocol.http import TableInfo
from cabo.protocol.standings import Standings
from cabo.server.approvals import ask_operator
from cabo.server.context import CONFIG, HOST, household_of, reply
from cabo.server.links import site_url
from cabo.server.tunnel_listener import tunnel_of
from cabo.server.uploads import UPLOADS
from cabo.server.websocket import WebSocket
from cabo.share.addresses import is_loopback
from cabo.table.log.entries import SeatRequest
from cabo.table.table import Table

_ENDINGS: Final = {WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED, WSMsgType.ERROR}
_PINGS: Final = {WSMsgType.PING, WSMsgType.PONG}


class HttpRequest(Request):
    def __init__(self, http: web.Request) -> None:
        scheme, _, token = http.headers.get(hdrs.AUTHORIZATION, "").partition(" ")
        token = token.strip() if scheme.lower() == "bearer" and token.isascii() else ""
        params = {**http.query, **http.match_info}
        super().__init__(http.app[HOST], params, household_of(http), token)
        self._http = http

    async def read(self, limit: int) -> bytes:
        return await self._http.app[UPLOADS].read(self._http, limit, self.address)

    def add_link(self, info: TableInfo) -> None:
        link = _table_link(self._http, info.code)
        info.link, info.reachable = str(link), not is_loopback(link.host)
        if tunnel := tunnel_of(self._http):
            info.tunnel = "open" if tunnel.is_open else "closed"

    def ask_operator(self, table: Table, asked: SeatRequest) -> bool:
        return ask_operator(self._http, table, asked)


def add_api(app: web.Application) -> None:
    app.router.add_get("/api/tables/{code}/socket", table_socket)
    app.router.add_get("/api/tables/{code}/qr.svg", _qr_code)
    app.add_routes(web.route(r.method, f"/api/{r.path}", partial(_answer, r)) for r in ROUTES)


async def _answer(route: Route, http: web.Request) -> web.Response:
    answer = await route.handler(HttpRequest(http))
    if isinstance(answer, Download):
        saved_as = f'attachment; filename="{answer.name}"'
        headers = {hdrs.CACHE_CONTROL: "no-store", hdrs.CONTENT_DISPOSITION: saved_as}
        return web.Response(
            body=answer.body, content_type="text/csv", charset="utf-8", headers=headers
        )
    response = reply(answer, route.status)
    if isinstance(answer, Standings):
        # Most of it is the figures' names, repeated for everyone who has ever played.
        response.enable_compression()
    return response


def _table_link(http: web.Request, code: str) -> URL:
    return site_url(http, http.app[CONFIG]) / "t" / code


async def _qr_code(http: web.Request) -> web.Response:
    code = (await HttpRequest(http).room()).table.code
    link, image = _table_link(http, code), BytesIO()
    segno.make_qr(str(link)).save(image, kind="svg", light="#fff", border=2, omitsize=True)
    return web.Response(body=image.getvalue(), content_type="image/svg+xml")


async def table_socket(http: web.Request) -> web.WebSocketResponse:
    # Compression would cost about 100 KB a socket.
    socket = web.WebSocketResponse(
        autoping=False, compress=False, max_msg_size=protocol.MAX_MESSAGE_BYTES
    )
    await socket.prepare(http)
    if http.transport is not None:
        connection = WebSocket(socket, http.transport)
        # In a task of its own, or each message would wake every handler above this one.
        await asyncio.create_task(_listen(socket, connection, HttpRequest(http)))
    return socket


async def _listen(socket: web.WebSocketResponse, connection: WebSocket, request: Request) -> None:
    session, listening = Session(request, connection), True
    try:
        while listening and (frame := await socket.receive()).type not in _ENDINGS:
            now = monotonic()
            if frame.type not in _PINGS:
                listening = await session.receive(frame.data, now)
            elif listening := session.within_rate(now):
                connection.hear_ping(frame.type, bytes(frame.data), now)
    finally:
        session.end()
        await connection.finish()
