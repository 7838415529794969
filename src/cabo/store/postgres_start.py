"""Checks that a PostgreSQL URL will serve, and explains why one won't."""

import asyncio
import errno
import secrets
import socket
import ssl
from contextlib import AsyncExitStack
from typing import Final

from cabo.store.base import StoreError
from cabo.store.postgres_link import FAILURES, cause, connect_bare
from cabo.store.postgres_url import Address

HEAR_WITHIN: Final = 5.0
_NO_ROUTE: Final = (errno.ENETUNREACH, errno.EADDRNOTAVAIL)


async def check_notifications(address: Address) -> None:
    """Checks that NOTIFY arrives. A pooler in transaction mode answers queries, but loses it."""
    channel, heard = f"cabo_{secrets.token_hex(6)}", asyncio.Event()
    async with AsyncExitStack() as stack:
        # Such a pooler may also mix up its clients' prepared statements.
        listener, primary = await connect_bare(address, statement_cache_size=0)
        stack.push_async_callback(listener.close, timeout=1)
        speaker, _ = await connect_bare(primary, statement_cache_size=0)
        stack.push_async_callback(speaker.close, timeout=1)
        await listener.add_listener(channel, lambda *_: heard.set())
        await speaker.execute(f"NOTIFY {channel}")
        try:
            await asyncio.wait_for(heard.wait(), HEAR_WITHIN)
        except TimeoutError:
            raise StoreError(
                "its URL leads to a pooler in transaction mode, through which nodes can’t hear "
                "each other. Use the URL that your provider calls direct, unpooled or session mode"
            ) from None


def explained(error: Exception) -> str:
    """What to tell the host, with no part of the password."""
    why = cause(error)
    if isinstance(error, ssl.SSLCertVerificationError):
        why = (
            f"its certificate isn’t trusted ({error.verify_message.rstrip('.')}). Use the host "
            "name that your provider gives, and add sslrootcert= and the path of its certificate "
            "file to the URL"
        )
    elif isinstance(error, FileNotFoundError) and not error.filename:
        why = "a certificate, key or socket file that the URL names is missing"
    elif isinstance(error, socket.gaierror) or getattr(error, "errno", None) in _NO_ROUTE:
        why += (
            ". Check the host’s name. If it has only an IPv6 address and this machine has none, "
            "use the URL of your provider’s pooler in session mode"
        )
    elif "root certificate" in str(error):
        return (
            "The PostgreSQL URL asks to verify the server, but not against what. Add "
            "sslrootcert=system, or sslrootcert= and the path of your provider’s file."
        )
    elif isinstance(error, ValueError) or not isinstance(error, (*FAILURES, StoreError)):
        # The parser's own message may quote the password.
        return (
            "Can’t read the PostgreSQL URL. Write postgresql://user:password@host:port/name, "
            "with any punctuation in the password percent-encoded."
        )
    return f"Can’t open the PostgreSQL database: {why}."
