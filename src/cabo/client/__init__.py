"""An asyncio client for live tables, and a way to seat a `cabo.Bot` at one."""

from cabo.client.connection import Client, Reconnecting, join
from cabo.client.errors import BotError, TableError
from cabo.client.program import run_bot
from cabo.protocol import commands, messages

__all__ = [
    "BotError",
    "Client",
    "Reconnecting",
    "TableError",
    "commands",
    "join",
    "messages",
    "run_bot",
]
