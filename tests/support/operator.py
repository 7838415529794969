"""`cabo admin`, run beside a server that is in the test's own event loop."""

import asyncio
import json

from typer.testing import CliRunner

from cabo.cli import app


async def admin(db, *args, typed=None):
    line = ["admin", *args, "--db", str(db)]
    return await asyncio.to_thread(CliRunner().invoke, app, line, input=typed)


async def admin_json(db, *args):
    result = await admin(db, *args, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)
