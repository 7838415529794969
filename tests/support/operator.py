"""`cabo admin`, run beside a server that is in the test's own event loop."""

import asyncio
import json

from aiohttp import WSMsgType
from typer.testing import CliRunner

from cabo.cli import app


async def admin(db, *args, typed=None):
    line = ["admin", *args, "--db", str(db)]
    return await asyncio.to_thread(CliRunner().invoke, app, line, input=typed)


async def admin_json(db, *args):
    result = await admin(db, *args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


async def closed_with(socket):
    """The code in the server's frame. aiohttp says 1006 if it is too late to answer that."""
    async with asyncio.timeout(20):
        while (frame := await socket.receive()).type in (WSMsgType.TEXT, WSMsgType.PING):
            pass
    return frame.data
