"""`cabo serve`."""

import asyncio
import errno
import logging
import os
import signal
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import platformdirs
import segno
import typer

from cabo.cli.errors import fail, rules_or_fail
from cabo.store.base import StoreError

if TYPE_CHECKING:
    from cabo.server.config import Config


def serve(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free port.")] = 8000,
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL", help="Where tables are kept.", show_default="your data folder"
        ),
    ] = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let phones on your network join.")] = False,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="Offer these house rules in the lobby. Repeatable."),
    ] = None,
    keep_days: Annotated[
        float, typer.Option(min=0.01, help="Delete a table after this many idle days.")
    ] = 30,
    limit_scale: Annotated[
        float, typer.Option(min=1, help="Multiply the rate limits and the room for watchers.")
    ] = 1,
) -> None:
    """Host tables, and the page to play them on.

    Example: cabo serve --lan
    """
    # Imported here, so that the other commands start quickly.
    from cabo.server.config import Config

    config = Config(
        db=db or str(platformdirs.user_data_path("cabo", appauthor=False) / "tables.sqlite3"),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        rule_sets={Path(name).stem.lower(): rules_or_fail(name) for name in rules or []},
        keep_days=keep_days,
        limit_scale=limit_scale,
    )
    logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
    try:
        if sys.platform == "win32":
            asyncio.run(_serve(config))
        else:
            import uvloop

            uvloop.run(_serve(config))
    except KeyboardInterrupt:
        pass
    except StoreError as error:
        fail(f"{error} Name another with --db.")
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(f"Port {port} is already in use. Try another: cabo serve --port {port + 1}")
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(f"Can’t listen on {config.host}, port {port}: {cause or error}.")


async def _serve(config: "Config") -> None:
    from cabo.server.app import serving

    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with serving(config) as (_, port):
        _announce(config.host, port)
        await stop.wait()


def _announce(host: str, port: int) -> None:
    from yarl import URL

    from cabo.server.links import is_loopback, lan_address

    everywhere = host in ("0.0.0.0", "::")
    here = URL.build(scheme="http", host="127.0.0.1" if everywhere else host, port=port)
    print(f"Cabo is ready at {here}")
    shared = lan_address() if everywhere else host
    if shared is None:
        print("This computer isn’t on a network, so no phone can join yet.")
    elif is_loopback(shared):
        print("Only this computer can join. To let in friends on your network, add --lan.")
    else:
        print(f"Friends on your network can open {here.with_host(shared)} or scan this:")
        segno.make_qr(str(here.with_host(shared))).terminal(compact=True, border=2)
    print("Press Ctrl+C to stop.", flush=True)
