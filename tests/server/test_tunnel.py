"""A shared server: its link, who is asking, and what follows a drop. Services are stand-ins."""

import asyncio
import re
from contextlib import asynccontextmanager
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from benchmarks.harness import free_port
from cabo.share import tunnel as keeper
from cabo.share.providers import Cloudflare, LocalhostRun, OwnServer, Status
from cabo.words import english
from tests.support.sockets import Site, answer, eventually, heard, site
from tests.support.tunnels import STAMP, StandIn, is_alive, quick_tunnel

FIRST = "https://some-four-random-words.trycloudflare.com"
SECOND = "https://four-quite-other-words.trycloudflare.com"
GREETING = ["Welcome to localhost.run!", "To manage domains go to https://admin.localhost.run/"]


def tunneled(name):
    return f"{name}.lhr.life tunneled with tls termination, https://{name}.lhr.life"


@pytest.fixture
def sharing(tmp_path, monkeypatch):
    monkeypatch.setattr(keeper, "FIRST_PAUSE", 0.01)
    monkeypatch.setattr(keeper, "NAMED_AFTER", 0)
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    visited = []

    async def visit(url):
        """In place of a request to the real service."""
        visited.append(str(url))

    monkeypatch.setattr(keeper, "visit", visit)

    @asynccontextmanager
    async def share(provider, **config):
        told, read = [], 0

        async def hears(words):
            """The next thing that the host is told must have these words."""
            nonlocal read
            await eventually(lambda: len(told) > read)
            read += 1
            assert words in told[read - 1]
            return told[read - 1]

        async def run(*lines):
            """Waits for the program to start, and has it say these lines."""
            started = await asyncio.to_thread(program.next_run)
            started.say(*lines)
            started.site = Site(None, started.public_port, home.http, home._stack)
            return started

        tunnel = keeper.Tunnel(provider, lambda news, scan=None: told.append(english(news)))
        with StandIn(tmp_path, provider.program) as program:
            async with site(tmp_path / "db", tunnel=tunnel, **config) as home:
                await hears("carries its traffic")
                yield SimpleNamespace(home=home, hears=hears, run=run, told=told, visited=visited)

    return share


async def info(server, ticket):
    _, table = await server.call(f"/api/tables/{ticket['code']}")
    return table["link"].partition("/t/")[0], table["reachable"], table["tunnel"]


async def status_from(server, origin):
    return (await server.call("/api/tables", {"name": "Ann"}, headers={"Origin": origin}))[0]


async def test_invites_and_the_origin_check_follow_the_address(sharing):
    async with sharing(Cloudflare()) as host:
        home, ticket = host.home, await host.home.table()
        assert await info(home, ticket) == (home.url, False, "closed")
        first = await host.run(*quick_tunnel(FIRST))
        await host.hears(f"Friends anywhere can open {FIRST} ")
        assert await info(home, ticket) == await info(first.site, ticket) == (FIRST, True, "open")
        assert [await status_from(first.site, each) for each in (FIRST, SECOND)] == [201, 403]

        first.exit()
        await host.hears("has dropped")
        assert await info(home, ticket) == (home.url, False, "closed")
        second = await host.run(*quick_tunnel(SECOND))
        await host.hears(f"send your friends the new one: {SECOND}")
        assert await info(home, ticket) == (SECOND, True, "open")
        assert [await status_from(second.site, each) for each in (FIRST, SECOND)] == [403, 201]


async def test_metrics_are_served_at_home_and_never_through_the_tunnel(sharing):
    async with sharing(Cloudflare(), metrics=True) as host:
        run = await host.run(*quick_tunnel(FIRST))
        as_if_local = {"Host": f"127.0.0.1:{host.home.port}", "CF-Connecting-IP": "127.0.0.1"}
        assert (await run.site.call("/metrics", headers=as_if_local))[0] == 404
        assert (await host.home.http.get(f"{host.home.url}/metrics")).status == 200


@pytest.mark.parametrize(
    ("provider", "header", "apart"),
    [
        (Cloudflare(), "CF-Connecting-IP", True),
        (Cloudflare(), "X-Forwarded-For", False),
        (LocalhostRun(), "X-Forwarded-For", True),
        (LocalhostRun(), "CF-Connecting-IP", False),
        (OwnServer("vps.example", 8000, "https://cabo.example.org"), "X-Forwarded-For", True),
        (OwnServer("vps.example", 8000, None), "X-Forwarded-For", False),
    ],
)
async def test_limits_believe_only_the_providers_header_and_only_from_the_tunnel(
    sharing, provider, header, apart
):
    async def limited(server, address):
        return (await server.call("/api/tables/X", headers={header: address}))[0] == 429

    async def use_up(server, address):
        assert any([await limited(server, address.format(n)) for n in range(80)])

    async with sharing(provider) as host:
        outside = (await host.run()).site
        await use_up(outside, "198.51.100.{}, 203.0.113.1")
        assert await limited(outside, "203.0.113.2") != apart
        assert not await limited(host.home, "203.0.113.1")
        await use_up(host.home, "198.51.100.{}")


async def test_cloudflared_is_left_to_reconnect_until_its_tunnel_is_forgotten(sharing):
    lost = f'{STAMP} ERR Serve tunnel error error="timeout: no recent network activity"'
    forgotten = f'{STAMP} ERR Register tunnel error from server side error="Tunnel not found"'
    async with sharing(Cloudflare()) as host:
        run = await host.run(*quick_tunnel(FIRST))
        await host.hears(FIRST)
        run.say(f'{STAMP} ERR Request failed dest="/|  {SECOND}  |/Tunnel not found"', lost, lost)
        await host.hears("no recent network activity")
        run.say(quick_tunnel(FIRST)[-1])
        await host.hears("works again")
        run.say(lost, forgotten)
        await host.run(*quick_tunnel(SECOND))
        await eventually(lambda: SECOND in host.told[-1])
        assert not is_alive(run.pid)


async def test_an_address_is_not_given_out_while_cloudflared_cant_connect(sharing, monkeypatch):
    async with sharing(Cloudflare()) as host:
        blocked = f"{STAMP} ERR Failed to dial a quic connection"
        run = await host.run(*quick_tunnel(FIRST, registered=False), blocked)
        assert "won’t open" in await host.hears("Failed to dial")
        monkeypatch.setattr(keeper, "BELIEVE_AFTER", 0.01)
        run.exit()
        await host.run(*quick_tunnel(SECOND, registered=False))
        await host.hears(f"Friends anywhere can open {SECOND}")


async def test_a_failure_gives_its_cause_once_as_plain_text_and_play_goes_on(sharing):
    async with sharing(Cloudflare()) as host:
        for port in (1, 2, 3):
            url = "https://api.trycloudflare.com/tunnel"
            run = await host.run(f'failed to request quick Tunnel: Post "{url}": \x1b[2J :{port}')
            run.exit()
        assert "\x1b" not in await host.hears("failed to request quick Tunnel")
        (await host.run()).exit()
        await host.hears("ended without saying why")
        assert (await host.home.sit(await host.home.table()))[1]["type"] == "welcome"


async def test_a_silent_program_is_replaced(sharing, monkeypatch):
    async with sharing(LocalhostRun()) as host:
        first = await host.run("ssh: Could not resolve hostname localhost.run")
        monkeypatch.setattr(keeper, "OPEN_WITHIN", 0.01)
        first.exit()
        await host.hears("Could not resolve hostname")
        await host.hears("didn’t answer in time")


async def test_localhost_run_may_change_the_address_while_it_stays_connected(sharing):
    async with sharing(LocalhostRun()) as host:
        run = await host.run(*GREETING, tunneled("a1"), "\x1b[7m  \x1b[0m", tunneled("a1"))
        assert run.arguments[-1] == "nokey@localhost.run"
        assert re.fullmatch(r"80:127\.0\.0\.1:\d+", run.arguments[-2])
        await host.hears("can open https://a1.lhr.life ")
        run.say(tunneled("b2"))
        await host.hears("the new one: https://b2.lhr.life")


async def test_a_new_cloudflare_name_is_given_time_to_enter_dns(sharing, monkeypatch):
    waiting, in_dns, sleep = asyncio.Event(), asyncio.Event(), asyncio.sleep

    async def sleeping(seconds):
        if seconds is not keeper.NAMED_AFTER:
            return await sleep(seconds)
        waiting.set()
        return await in_dns.wait()

    monkeypatch.setattr(keeper, "NAMED_AFTER", object())
    monkeypatch.setattr(asyncio, "sleep", sleeping)
    async with sharing(Cloudflare()) as host:
        ticket = await host.home.table()
        run = await host.run(*quick_tunnel(FIRST))
        assert "--protocol http2" in " ".join(run.arguments)
        await eventually(waiting.is_set)
        assert await info(host.home, ticket) == (host.home.url, False, "closed")
        in_dns.set()
        await host.hears(f"Friends anywhere can open {FIRST}")
        in_dns.clear()
        run.say(f"{STAMP} ERR Serve tunnel error", quick_tunnel(FIRST)[-1])
        await host.hears("has dropped")
        await host.hears("works again")


async def test_localhost_run_is_kept_busy_at_its_latest_address(sharing, monkeypatch):
    monkeypatch.setattr(keeper, "VISIT_EVERY", 0.01)
    async with sharing(LocalhostRun()) as host:
        run = await host.run(tunneled("a1"))
        await eventually(lambda: host.visited.count("https://a1.lhr.life") > 1)
        run.say(tunneled("b2"))
        await eventually(lambda: "https://b2.lhr.life" in host.visited)


async def test_a_visit_is_one_request_and_may_fail():
    paths = []

    async def redirect(request):
        paths.append(request.path)
        return web.Response(status=302, headers={"Location": "/elsewhere"})

    async with RawTestServer(redirect) as server:
        url = server.make_url("/")
        await keeper.visit(url)
    await keeper.visit(url)
    assert paths == ["/healthz"]


async def test_an_own_server_is_linked_by_its_real_name_and_a_shut_port_is_explained(sharing):
    port = free_port()
    async with sharing(OwnServer("ssh://me@alias:2222", port, None)) as host:
        run = await host.run(
            "Authenticated to 127.0.0.1 ([127.0.0.1]:2222) using publickey.",
            f"debug1: remote forward success for: listen *:{port}, connect 127.0.0.1:1",
        )
        assert run.arguments[-5:] == ["-l", "me", "-p", "2222", "alias"]
        assert "isn’t encrypted" in host.told[0]
        await host.hears(f"can open http://127.0.0.1:{port} ")
        await host.hears("GatewayPorts clientspecified")


def test_a_proxys_header_isnt_believed_if_the_server_opens_the_port_to_everyone():
    provider = OwnServer("vps.example", 8000, "https://cabo.example.org")
    overridden = 'Forwarding listen address "localhost" overridden by server GatewayPorts'
    provider.read(f"debug1: Remote: {overridden}", Status())
    assert provider.client_header is None


async def test_the_terminal_lets_in_the_first_player_and_only_when_nobody_else_can(sharing):
    async with sharing(Cloudflare()) as host:
        outside = (await host.run(*quick_tunnel(FIRST))).site
        await host.hears(FIRST)
        ann = await outside.table(name="Ann")
        await outside.join(ann, "Bo")
        table = f"/api/tables/{ann['code']}"

        async def ask(name):
            # A request replaces the last one that was made with the same key.
            who = {"name": name, "key": name.encode().hex().ljust(64, "0")}
            ticket = (await outside.call(f"{table}/ask", who))[1]
            for _ in range(2):
                state = (await outside.call(f"{table}/asked", {"token": ticket["token"]}))[1]
            return ticket, state

        async def link_for(name):
            ticket, state = await ask(name)
            waiting = {"state": "waiting", "approvers": [], "asked_terminal": True}
            usual = {"absent_approvers": [], "vouched": False, "seat_in_use": False}
            assert state == waiting | usual
            news = await host.hears(f"they are {name}, on a device that shows {ticket['pin']}")
            return ticket, news.partition(host.home.url)[2]

        _, replaced = await link_for("Ann")
        ticket, link = await link_for("Ann")
        for server, path in ((outside, link), (host.home, "/let-in/0")):
            assert (await server.call(path))[0] == 404
        assert (await host.home.call(replaced))[0] == 409
        async with host.home.http.get(host.home.url + link) as page:
            assert page.status == 200 and "Ann is back" in await page.text()
        assert (await host.home.call(link))[0] == 409
        socket, _ = await outside.sit(ticket)

        bo, state = await ask("Bo")
        assert state["approvers"] == ["Ann"] and "Bo" not in host.told[-1]
        asked = await heard(socket, lambda update: update.get("table", {}).get("seat_requests"))
        request = asked["table"]["seat_requests"][0]["id"]
        await answer(socket, type="approve", id="1", request=request, on=True)
        assert (await outside.sit(bo))[1]["you"]["member"] == asked["table"]["members"][1]["id"]
