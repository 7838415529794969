"""For whoever runs the server: `/healthz` and `/metrics`. Neither names a table or a player."""

from collections.abc import Iterator
from time import monotonic
from typing import Final

from aiohttp import web
from prometheus_client import CollectorRegistry, Metric, ProcessCollector, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.registry import Collector

from cabo._version import VERSION
from cabo.host.service import Host
from cabo.protocol.refusal import Refusal
from cabo.server.context import CONFIG, HOST, reply
from cabo.server.tunnel_listener import came_through

UNWELL_AFTER_FAILURE: Final = 10.0
METRICS_TYPE: Final = "text/plain; version=0.0.4; charset=utf-8"


def add_status(app: web.Application) -> None:
    app.router.add_get("/healthz", _health)
    if not app[CONFIG].metrics:
        return
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Gauges(app[HOST]))

    async def metrics(request: web.Request) -> web.Response:
        if came_through(request):
            raise web.HTTPNotFound
        return web.Response(body=generate_latest(registry), headers={"Content-Type": METRICS_TYPE})

    app.router.add_get("/metrics", metrics)


async def _health(request: web.Request) -> web.Response:
    if trouble := _trouble(request.app[HOST]):
        raise Refusal("unavailable", trouble, 503)
    return reply({"status": "ok", "version": VERSION})


def _trouble(host: Host) -> str | None:
    store = host.store
    if store.nodes and not (store.nodes.connected and store.nodes.readable):
        return "The database can’t be reached."
    stalled = store.nodes and not store.nodes.writable
    if stalled or monotonic() - store.tally.failed_at < UNWELL_AFTER_FAILURE:
        return "The database is refusing writes."
    return None


class _Gauges(Collector):
    """Computes the metrics when they are read, so that play pays nothing for them."""

    def __init__(self, host: Host) -> None:
        self._host = host

    def collect(self) -> Iterator[Metric]:
        host, tally = self._host, self._host.store.tally
        rooms = host.rooms.open.values()
        sockets = sum(len(room.runner.broadcaster.subscriptions) for room in rooms)
        for name, words, value in (
            ("healthy", "1 if /healthz answers 200.", _trouble(host) is None),
            ("full", "1 while new tables are refused.", host.rooms.full),
            ("tables", "Tables in memory.", len(rooms)),
            ("sockets", "Sockets at tables.", sockets),
            ("searches", "Searches for a hint, running or waiting.", host.thinker.hints.tasks),
        ):
            yield GaugeMetricFamily(f"cabo_{name}", words, value)
        for name, words, value in (
            ("entries", "Log entries committed.", tally.entries),
            ("conflicts", "Entries that another node's got ahead of.", tally.conflicts),
            ("failures", "Entries that the database refused.", tally.failures),
        ):
            yield CounterMetricFamily(f"cabo_{name}", words, value)
        yield SummaryMetricFamily(
            "cabo_commit_seconds", "Time taken by commits.", tally.commits, tally.commit_seconds
        )
