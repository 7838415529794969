"""`cabo admin`."""

import asyncio
import json
import sys
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final

import msgspec
import typer

from cabo.cli.database import Database, database_or_default
from cabo.cli.errors import fail
from cabo.store import open_store
from cabo.store.base import StoreError
from cabo.words import msg, t

if TYPE_CHECKING:
    from cabo.admin.commands import Result
    from cabo.store.sql import SqlStore

admin: Final = typer.Typer(
    name="admin",
    help="Look after a server's database, while it runs or not.",
    epilog="Example: cabo admin reports --db tables.sqlite3",
    add_completion=False,
    no_args_is_help=True,
)

Json = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Go ahead without asking.")]
Most = Annotated[
    int, typer.Option("--limit", help="Show this many of the latest.", min=1, max=1_000_000)
]
Subject = Annotated[
    str,
    typer.Argument(metavar="KEY_OR_ADDRESS", help="As `tables`, `reports` or `bans` shows it."),
]

# Each command imports `commands` itself, so that `cabo --help` needn't load a server.


@admin.command()
def tables(
    code: Annotated[str | None, typer.Argument(help="Show everyone who was ever there.")] = None,
    most: Most = 20,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """List the tables that were last active, with their players' seats and keys."""
    from cabo.admin import commands

    _run(db, as_json, lambda store: commands.list_tables(store, code, most))


@admin.command()
def reports(most: Most = 20, db: Database = None, as_json: Json = False) -> None:
    """List what players have reported."""
    from cabo.admin import commands

    _run(db, as_json, lambda store: commands.list_reports(store, most))


@admin.command()
def close(
    code: Annotated[str, typer.Argument(help="The table's code, or its link.")],
    yes: Yes = False,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """End a table, and tell its players."""
    from cabo.admin import commands

    _run(db, as_json, lambda store: commands.close(store, code, partial(_confirm, yes)))


@admin.command()
def ban(
    subject: Subject,
    duration: Annotated[str, typer.Option("--for", help="Such as 30m, 12h, 7d or 2w.")] = "7d",
    yes: Yes = False,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Keep a player's key or an address out for a time."""
    from cabo.admin import commands

    _run(db, as_json, lambda store: commands.ban(store, subject, duration, partial(_confirm, yes)))


@admin.command()
def bans(db: Database = None, as_json: Json = False) -> None:
    """List the bans."""
    from cabo.admin import commands

    _run(db, as_json, commands.list_bans)


@admin.command()
def unban(subject: Subject, db: Database = None, as_json: Json = False) -> None:
    """Lift a ban."""
    from cabo.admin import commands

    _run(db, as_json, lambda store: commands.unban(store, subject))


@admin.command()
def forget(
    who: Annotated[
        str, typer.Argument(metavar="KEY_OR_CODE", help="A key, or with --seat a table's code.")
    ],
    seats: Annotated[
        list[int] | None,
        typer.Option("--seat", help="For somebody with no key, as `tables CODE` numbers them."),
    ] = None,
    yes: Yes = False,
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Erase a person's names and chat, and leave their games whole."""
    from cabo.admin import commands

    confirm = partial(_confirm, yes)
    if seats:
        _run(db, as_json, lambda store: commands.forget_seats(store, who, seats, confirm))
    else:
        _run(db, as_json, lambda store: commands.forget_key(store, who, confirm))


@admin.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file.", readable=False)],
    db: Database = None,
    as_json: Json = False,
) -> None:
    """Copy a SQLite database as it is at one moment, while people play."""
    from cabo.admin import commands

    with _failing(as_json):
        _print(commands.backup(database_or_default(db), file.expanduser()), as_json)


def _run(
    db: str | None, as_json: bool, command: Callable[["SqlStore"], Awaitable["Result"]]
) -> None:
    async def on_the_store() -> "Result":
        store = await open_store(database_or_default(db), migrate=False)
        try:
            return await command(store)
        finally:
            await store.close()

    with _failing(as_json):
        _print(asyncio.run(on_the_store()), as_json)


def _print(result: "Result", as_json: bool) -> None:
    # Escaped to ASCII, so that a player's text can't steer the terminal from inside JSON either.
    print(json.dumps(msgspec.to_builtins(result.json)) if as_json else "\n".join(result.lines))


@contextmanager
def _failing(as_json: bool) -> Iterator[None]:
    from cabo.admin.naming import Mistake

    try:
        yield
    except (Mistake, StoreError) as error:
        message = t(error.says) if isinstance(error, Mistake) else str(error)
        if as_json:
            print(json.dumps({"error": message}))
        fail(message)


def _confirm(yes: bool, plan: Iterable[str]) -> None:
    from cabo.admin.naming import Mistake

    print(*plan, sep="\n", file=sys.stderr)
    if yes:
        return
    if not _at_a_terminal():
        raise Mistake(msg("cli-admin-no-terminal"))
    print(t("cli-admin-ask"), end=" ", file=sys.stderr, flush=True)
    answer = sys.stdin.readline().strip().casefold()
    if answer not in ("y", "yes", *t("cli-admin-yes").split()):
        raise Mistake(msg("cli-admin-declined"))


def _at_a_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()
