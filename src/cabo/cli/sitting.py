"""What `cabo play` and `cabo join` share."""

import getpass
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cabo.cli.errors import fail
from cabo.protocol import MAX_NAME

if TYPE_CHECKING:
    from cabo.client import Client


def need_terminal() -> None:
    if find_spec("textual") is None:
        fail("Playing in a terminal needs the extra cabo[terminal]. Run: pip install textual")
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        fail("This needs a terminal, but its input or output is a file or a pipe.")


def login_name() -> str:
    try:
        return getpass.getuser().capitalize()[:MAX_NAME]
    except (OSError, KeyError):
        return "Player"


async def sit(client: "Client", *, shared: bool) -> None:
    """Shows the table until the player quits."""
    from cabo.terminal.app import TableApp

    app = TableApp(client, shared=shared)
    await app.run_async()
    for path in app.saved:
        print(f"Saved {path}. For the coach’s view: cabo review {path}")
    if app.error:
        raise app.error
    if shared and (app.leaving or client.you.seat is None):
        await client.leave()
    elif shared:
        print(f"Your seat is kept. To take it back: cabo join '{client.seat_link}'")
    if app.return_code:
        raise SystemExit(app.return_code)
