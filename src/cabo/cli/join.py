"""`cabo join`."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from cabo.bots.kit.arena import ArenaError, load_bot
from cabo.bots.kit.bot import Bot
from cabo.cli.errors import fail
from cabo.cli.terminal_game import login_name, require_terminal, show_table
from cabo.protocol import MAX_NAME
from cabo.protocol.messages import Update, Welcome
from cabo.record.narration import verdict_message
from cabo.record.text import plain
from cabo.words import t

if TYPE_CHECKING:
    from cabo.client import Client


def join(
    link: Annotated[
        str, typer.Argument(metavar="URL", help="The table’s link, or your private seat link.")
    ],
    name: Annotated[
        str | None,
        typer.Option(help="The name to sit under.", show_default="your login, or the bot’s class"),
    ] = None,
    bot: Annotated[
        str | None, typer.Option(metavar="MODULE:CLASS", help="Seat this cabo.Bot instead of you.")
    ] = None,
) -> None:
    """Sit at a table from this terminal, or seat your own bot at it.

    Example: cabo join http://192.168.1.20:8000/t/CODE --name Ann
    """
    # Imported here, so that the other commands start quickly.
    from cabo.client import BotError, TableError
    from cabo.client.keys import terminal_key
    from cabo.client.links import parse_link

    try:
        table = parse_link(link)
        if bot is None:
            require_terminal()
            name = name or login_name()
            asyncio.run(_sit(link, name, terminal_key(table.site, name)))
        elif table.token or table.key:
            fail(t("cli-bot-needs-a-seat"))
        else:
            kind = load_bot(bot)
            with suppress(KeyboardInterrupt):
                asyncio.run(_seat_bot(link, name or kind.__name__[:MAX_NAME], kind))
    except TableError as error:
        fail(error.translated())
    except ArenaError as error:
        fail(str(error))
    except BotError as error:
        fail(t("cli-bot-left", bot=str(bot), error=str(error)))


async def _sit(link: str, name: str, key: str) -> None:
    from cabo.client import commands, join

    async with join(link, name, key=key) as client:
        if client.you.seat is None and not client.member.sitting:
            client.send(commands.Sit, on=True)
        await show_table(client, shared=True)


async def _seat_bot(link: str, name: str, bot: type[Bot]) -> None:
    from cabo.client import join, run_bot

    async with join(link, name, role="program") as client:
        try:
            await run_bot(client, bot, on_message=partial(_report, client))
        finally:
            # Leaving hands the seat to a stand-in at once, so that nobody waits for it.
            await client.leave()


def _report(client: "Client", message: object) -> None:
    from cabo.client import Reconnecting
    from cabo.terminal.seats import names

    table = client.table
    if isinstance(message, Welcome):
        line = t("cli-bot-seated", name=client.member.name, code=table.code)
    elif isinstance(message, Reconnecting):
        line = t("terminal-reconnecting")
    elif isinstance(message, Update) and table.outcome and message.events:
        line = t(verdict_message(table.outcome, names(table)))
    else:
        return
    print(plain(line), flush=True)
