"""A server in the test's own event loop, and raw sockets to it."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

import aiohttp

from cabo.server.app import serving
from cabo.server.config import Config


class Site:
    def __init__(self, host, port, http, stack):
        self.host, self.port, self.http, self._stack = host, port, http, stack
        self.url = f"http://127.0.0.1:{port}"

    async def call(self, path, body=None, **how):
        """GETs, or POSTs `body`. Returns the status and the JSON."""
        method = "GET" if body is None and "data" not in how else "POST"
        async with self.http.request(method, self.url + path, json=body, **how) as response:
            return response.status, await response.json()

    async def table(self, **request):
        status, ticket = await self.call("/api/tables", {"name": "Host", **request})
        assert status == 201, ticket
        return ticket

    async def join(self, ticket, name="Guest"):
        status, joined = await self.call(f"/api/tables/{ticket['code']}/join", {"name": name})
        assert status == 201, joined
        return joined

    async def socket(self, code, **how):
        path = f"{self.url}/api/tables/{code}/socket"
        return await self._stack.enter_async_context(self.http.ws_connect(path, **how))

    async def sit(self, ticket, **how):
        """A socket that has said hello, and its welcome."""
        socket = await self.socket(ticket["code"], **how)
        await socket.send_json({"type": "hello", "protocol": 1, "token": ticket["token"]})
        return socket, await heard(socket, lambda message: message["type"] == "welcome")


@asynccontextmanager
async def site(db, **config):
    async with AsyncExitStack() as stack:
        host, port = await stack.enter_async_context(serving(Config(db=str(db), port=0, **config)))
        http = await stack.enter_async_context(aiohttp.ClientSession())
        yield Site(host, port, http, stack)


async def heard(socket, wanted):
    async with asyncio.timeout(20):
        while True:
            frame = await socket.receive()
            if frame.type is aiohttp.WSMsgType.TEXT and wanted(frame.json()):
                return frame.json()
            assert not socket.closed, socket.close_code


async def answer(socket, **command):
    await socket.send_json(command)
    return await heard(socket, lambda m: command["id"] in (m.get("ack"), m.get("id")))


async def close_code(socket):
    async with asyncio.timeout(20):
        async for _ in socket:
            pass
    return socket.close_code


async def eventually(check):
    async with asyncio.timeout(20):
        while not check():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


async def play_out(socket, message):
    """Calls at the first chance, and otherwise does the least. Returns the results."""
    sent = set()
    while not (message.get("table") or {}).get("outcome"):
        you, pace = message.get("you", {}), message.get("pace")
        verbs = [offer["do"] for offer in you.get("offers", [])]
        command = None
        if you.get("look"):
            command = {"type": "put_back", "look": you["look"]["id"]}
        elif you.get("may_pass"):
            command = {"type": "pass", "hold": pace["hold"]["id"]}
        elif verb := next((v for v in ("call", "draw", "discard", "skip") if v in verbs), None):
            command = {"type": "move", "do": verb, "prompt": pace["prompt"]}
        if command and (id := "-".join(map(str, command.values()))) not in sent:
            sent.add(id)
            await socket.send_json(command | {"id": id})
        message = await socket.receive_json()
    return message["table"]
