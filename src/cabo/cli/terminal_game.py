"""Starts the terminal game, for `cabo play` and `cabo join`."""

import getpass
import sys
from importlib.util import find_spec
from typing import TYPE_CHECKING

from cabo.cli.errors import fail
from cabo.protocol import MAX_NAME
from cabo.words import t

if TYPE_CHECKING:
    from cabo.client import Client


def require_terminal() -> None:
    if find_spec("textual") is None:
        fail(t("cli-needs-extra"))
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        fail(t("cli-needs-terminal"))


def login_name() -> str:
    try:
        return getpass.getuser().capitalize()[:MAX_NAME]
    except (OSError, KeyError):
        return t("cli-player")


async def show_table(client: "Client", *, shared: bool) -> None:
    """Shows the table until the player quits."""
    from cabo.terminal.app import TableApp

    app = TableApp(client, shared=shared)
    await app.run_async()
    for path in app.saved:
        print(t("cli-saved", path=str(path)))
    if app.error:
        raise app.error
    if shared and (app.leaving or client.you.seat is None):
        await client.leave()
    elif shared:
        print(t("cli-seat-kept", link=client.seat_link))
    if app.return_code:
        raise SystemExit(app.return_code)
