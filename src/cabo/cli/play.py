"""`cabo play`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import msgspec
import typer

from cabo.cli.errors import fail, rules_or_fail
from cabo.cli.terminal_game import login_name, require_terminal, show_table
from cabo.engine.rules import MAX_PLAYERS, PRESETS
from cabo.protocol.http import NewTable
from cabo.protocol.options import Level, Options


def play(
    rules: Annotated[
        str, typer.Option(metavar="NAME_OR_FILE", help=f"{', '.join(PRESETS)}, or a rules file.")
    ] = "classic",
    bots: Annotated[int, typer.Option(min=1, max=MAX_PLAYERS - 1, help="How many bots.")] = 3,
    level: Annotated[
        Level, typer.Option(case_sensitive=False, help="How well they play.")
    ] = "casual",
    name: Annotated[str | None, typer.Option(help="Your name.", show_default="your login")] = None,
) -> None:
    """Play against bots, in this terminal.

    Example: cabo play --rules piggyback --bots 2
    """
    settings = msgspec.structs.asdict(rules_or_fail(rules))
    require_terminal()
    # A snap takes longer to type than to tap, so the hold isn't shortened.
    options = Options(hold_s=2.0)
    wanted = NewTable(name or login_name(), settings, options, [level] * bots, start=True)
    with TemporaryDirectory(prefix="cabo-") as folder:
        asyncio.run(_play(wanted, Path(folder) / "table.sqlite3"))


async def _play(wanted: NewTable, db: Path) -> None:
    """Plays at an ordinary table, on a server that only this computer can reach."""
    from yarl import URL

    from cabo.client import TableError, join, requests
    from cabo.server.app import serving
    from cabo.server.config import Config

    try:
        async with serving(Config(db=str(db), port=0)) as (_, port):
            seat = await requests.new_table(URL(f"http://127.0.0.1:{port}"), wanted)
            async with join(str(seat), wanted.name) as client:
                await show_table(client, shared=False)
    except TableError as error:
        fail(error.translated())
