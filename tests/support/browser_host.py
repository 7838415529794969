"""The browser's adapter on this Python, with a dict for IndexedDB. It is used like a `Site`."""

import asyncio
import json
import re
from contextlib import asynccontextmanager
from dataclasses import replace
from types import SimpleNamespace

from aiohttp import WSMsgType

from cabo.browser.adapter import SETTINGS, BrowserHost
from cabo.browser.thinker import run_task
from tests.support.sockets import Site

_DATABASES = {}


class IndexedDB:
    """What web/src/net/runtime/database.ts offers."""

    def __init__(self):
        self.rows, self.ledgers = {}, {}

    async def __call__(self, name, arguments):
        await asyncio.sleep(0)
        return json.dumps(getattr(self, name)(*json.loads(arguments)))

    def append(self, row):
        return self.rows.setdefault((row["code"], row["seq"]), row) is row

    def read(self, code, first, most=None):
        return [row for key, row in self.rows.items() if key[0] == code and key[1] >= first][:most]

    def load(self, code):
        marked = [row["seq"] for row in self.read(code, 0) if row["mark"]]
        return self.read(code, marked[-1]) if marked else []

    def find(self, mark):
        return next((row for row in self.rows.values() if row["mark"] == mark), None)

    def ledgerPart(self, code, part):
        return self.ledgers.get((code, part))

    def keepLedger(self, code, parts):
        self.ledgers.update({(code, part): body for part, body in parts})


class Socket:
    """As much of aiohttp's client socket as the tests use."""

    def __init__(self, adapter, code, as_guest):
        self.close_code, self._heard = None, asyncio.Queue()
        self._connection = adapter.connect(code, self._heard.put_nowait, as_guest)

    closed = property(lambda self: self.close_code is not None)

    async def send_json(self, message):
        await self._connection.receive(json.dumps(message))

    async def receive(self):
        message = await self._heard.get()
        if isinstance(message, str):
            return SimpleNamespace(type=WSMsgType.TEXT, json=lambda: json.loads(message))
        self.close_code = message
        await self.close()
        return SimpleNamespace(type=WSMsgType.CLOSE)

    async def receive_json(self):
        return (await self.receive()).json()

    async def close(self):
        self._connection.end()

    def __aiter__(self):
        return self

    async def __anext__(self):
        message = await self.receive()
        if message.type is WSMsgType.CLOSE:
            raise StopAsyncIteration
        return message


class BrowserSite(Site):
    def __init__(self, adapter, as_guest):
        self.adapter, self.host, self._as_guest = adapter, adapter.host, as_guest

    async def call(self, path, body=None, *, data=None, headers=None):
        data = data if body is None else json.dumps(body).encode()
        token = (headers or {}).get("Authorization", "").removeprefix("Bearer ")
        table = re.match(r"/api/tables/([^/?]+)", path)
        guest_at = table[1] if table and self._as_guest else None
        target = path.removeprefix("/api/")
        status, text, is_file = await self.adapter.ask(target, data, token, guest_at)
        return status, text if is_file else json.loads(text)

    async def socket(self, code):
        return Socket(self.adapter, code, self._as_guest)


async def other_worker(task):
    await asyncio.sleep(0)
    return run_task(task)


@asynccontextmanager
async def browser_site(db, think=other_worker, as_guest=False, **settings):
    """Sites with the same `db` share their IndexedDB, as tabs do."""
    database = _DATABASES.setdefault(db, IndexedDB())
    adapter = BrowserHost(database, think, "https://cabo.example/", replace(SETTINGS, **settings))
    try:
        yield BrowserSite(adapter, as_guest)
    finally:
        await adapter.host.close()
        adapter.host.thinker.close()
