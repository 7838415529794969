"""`cabo serve`."""

import asyncio
import errno
import logging
import os
import signal
import sys
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Final, Literal

import typer

from cabo.cli.database import Database, database_or_default
from cabo.cli.desktop import open_browser, print_news, print_qr
from cabo.cli.errors import fail, rules_or_fail
from cabo.store import sqlite_path
from cabo.store.base import StoreError
from cabo.words import t

if TYPE_CHECKING:
    from cabo.server.config import Config
    from cabo.share.tunnel import Tunnel


log = logging.getLogger(__name__)

DEFAULT_PORT: Final = 8000
LAST_PORT: Final = 65535

LogLevel = Literal["debug", "info", "warning", "error"]


def _flag(name: str, help: str, **rest: Any) -> Any:
    variable = f"CABO_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", help=help, envvar=variable, **rest)


def _port(typed: str, source: str | None = None) -> int | None:
    # Kubernetes sets CABO_PORT to such a URL wherever there is a service called cabo.
    if typed.startswith("tcp://") and typed == os.environ.get("CABO_PORT"):
        return None
    with suppress(ValueError):
        if 0 <= int(typed) <= LAST_PORT:
            return int(typed)
    raise typer.BadParameter(f"{typed!r} is not a port from 0 to {LAST_PORT}.", param_hint=source)


def serve(
    host: Annotated[
        str | None, _flag("host", "The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int | None,
        _flag(
            "port",
            "0 picks a free port.",
            parser=_port,
            metavar="N",
            show_default=f"$PORT, or {DEFAULT_PORT}",
        ),
    ] = None,
    db: Database = None,
    lan: Annotated[bool, _flag("lan", "Let phones on your network join.")] = False,
    share: Annotated[
        bool, _flag("share", "Open a public link for friends elsewhere, through a tunnel.")
    ] = False,
    share_via: Annotated[
        str | None,
        _flag(
            "share-via",
            "Share through cloudflare, localhost.run, or your own SSH server: me@example.org:22.",
            metavar="SERVICE",
        ),
    ] = None,
    share_port: Annotated[
        int, _flag("share-port", "The port to open on your own SSH server.", min=1, max=LAST_PORT)
    ] = DEFAULT_PORT,
    browse: Annotated[
        bool,
        typer.Option(
            "--open/--no-open",
            help="Open the page in your browser.",
            envvar="CABO_OPEN",
            show_default="only for a bare `cabo` on a desktop",
        ),
    ] = False,
    rules: Annotated[
        list[Path] | None,
        _flag("rules", "Offer these house rules in the lobby. Repeatable.", metavar="FILE"),
    ] = None,
    keep_days: Annotated[
        float, _flag("keep-days", "Delete a table after this many idle days.", min=0.01)
    ] = 30,
    keep_named_days: Annotated[
        float, _flag("keep-named-days", "The same, for a table that its host has kept.", min=0.01)
    ] = 400,
    limit_scale: Annotated[
        float, _flag("limit-scale", "Multiply the rate limits and the room for watchers.", min=1)
    ] = 1,
    public_url: Annotated[
        str | None, _flag("public-url", "The address in links and QR codes.", metavar="URL")
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        _flag(
            "trusted-proxy",
            "Believe X-Forwarded-For from this address or network. Repeatable.",
            metavar="ADDRESS",
        ),
    ] = None,
    public: Annotated[
        bool, _flag("public", "Offer quick play with strangers. It doesn’t change who can connect.")
    ] = False,
    contact: Annotated[
        str | None,
        _flag("contact", "Your email address or URL, for the privacy page.", metavar="ADDRESS"),
    ] = None,
    metrics: Annotated[bool, _flag("metrics", "Serve Prometheus metrics at /metrics.")] = False,
    log_level: Annotated[
        LogLevel, _flag("log-level", "How much to log.", case_sensitive=False)
    ] = "info",
) -> None:
    """Host tables, and the page to play them on.

    Example: cabo serve --lan
    """
    # Imported here, so that the other commands start quickly.
    from cabo.server.config import Config
    from cabo.server.lock import DatabaseInUse
    from cabo.server.process import run, start_logging

    if port is None:
        port = _port(os.environ.get("PORT") or str(DEFAULT_PORT), "$PORT") or 0
    public_url = _origin(public_url) if public_url else None
    config = Config(
        db=database_or_default(db),
        host=host or ("0.0.0.0" if lan else "127.0.0.1"),
        port=port,
        public_url=public_url,
        tunnel=_tunnel(share_via, share_port, public_url) if share or share_via else None,
        tell=print_news if sys.stdout.isatty() else None,
        trusted_proxies=_networks(trusted_proxy or []),
        metrics=metrics,
        public=public,
        contact=(contact or "").strip() or None,
        rule_sets={file.stem.lower(): rules_or_fail(str(file)) for file in rules or []},
        keep_days=keep_days,
        keep_named_days=keep_named_days,
        limit_scale=limit_scale,
    )
    _check_volume(config.db)
    start_logging(log_level)
    try:
        run(_serve(config, browse))
    except KeyboardInterrupt:
        pass
    except DatabaseInUse as error:
        path, other = str(error.path), error.holder
        if other is None:
            fail(t("cli-serve-already-starting", path=path))
        fail(t("cli-serve-already-running", path=path, url=other.url, process=other.process))
    except StoreError as error:
        fail(t("cli-serve-bad-database", cause=str(error)))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            fail(t("cli-serve-port-taken", port=port, other=port + 1))
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        fail(t("cli-serve-cannot-listen", host=config.host, port=port, cause=cause or str(error)))


def _check_volume(db: str) -> None:
    """Refuses a container with nothing mounted at CABO_VOLUME: an upgrade would lose its tables."""
    volume, path = os.environ.get("CABO_VOLUME"), sqlite_path(db)
    if volume and path and path.is_relative_to(volume):
        places = (each for each in (path, *path.parents) if each.is_relative_to(volume))
        if not any(map(os.path.ismount, places)):
            fail(t("cli-serve-no-volume", folder=volume))


def _origin(typed: str) -> str:
    from yarl import URL

    url = URL()
    with suppress(ValueError):
        url = URL(typed.strip())
    if url.scheme not in ("http", "https") or not url.host or url.path_qs != "/" or url.user:
        fail(t("cli-serve-bad-public-url"))
    return str(url.origin())


def _networks(typed: list[str]) -> tuple[IPv4Network | IPv6Network, ...]:
    networks = []
    for name in " ".join(typed).replace(",", " ").split():
        try:
            networks.append(ip_network(name, strict=False))
        except ValueError:
            fail(t("cli-serve-bad-proxy", typed=name))
    return tuple(networks)


def _tunnel(via: str | None, port: int, public_url: str | None) -> "Tunnel":
    from cabo.share.providers import OwnServer, choose_provider
    from cabo.share.tunnel import Tunnel

    try:
        provider = choose_provider(via.strip() if via else None, port, public_url)
    except ValueError:
        fail(t("cli-share-bad-via", typed=via or ""))
    if public_url and not isinstance(provider, OwnServer):
        fail(t("cli-share-own-address"))
    return Tunnel(provider, print_news)


async def _serve(config: "Config", browse: bool) -> None:
    from cabo.server.app import serving
    from cabo.server.garbage import Collector
    from cabo.server.process import raise_file_limit
    from cabo.share.addresses import local_url
    from cabo.share.awake import awake_during_play

    stop = asyncio.Event()
    if sys.platform != "win32":
        asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, stop.set)
    async with serving(config) as (host, port):
        raise_file_limit()
        Collector(host.rooms).start()
        _announce(config, port)
        if browse:
            open_browser(str(local_url(config.host, port)))
        with awake_during_play(lambda: host.store.tally.entries):
            await stop.wait()
        log.info("Stopping: players will reconnect, and their tables will resume")


def _announce(config: "Config", port: int) -> None:
    from cabo.share.addresses import EVERYWHERE, is_loopback, lan_addresses, local_url

    here = local_url(config.host, port)
    print(t("cli-serve-ready", url=str(here)))
    hosts = lan_addresses() if config.host in EVERYWHERE else [config.host]
    nearby = [str(here.with_host(host)) for host in hosts if not is_loopback(host)]
    if config.tunnel:
        # The tunnel gives its own link and QR code, once it is open.
        if nearby:
            print(t("cli-serve-lan-too", url=nearby[0]))
    elif config.public_url:
        print(t("cli-serve-public", url=config.public_url))
    elif nearby:
        print(t("cli-serve-lan", url=nearby[0]))
        print_qr(nearby[0])
        if nearby[1:]:
            print(t("cli-serve-lan-others", urls=nearby[1:4]))
    else:
        print(t("cli-serve-local" if hosts else "cli-serve-no-network"))
    if config.public:
        print(t("cli-serve-quick-play"))
    print(t("cli-serve-stop"), flush=True)
