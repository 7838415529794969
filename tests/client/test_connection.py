import asyncio

import pytest
from aiohttp import test_utils, web

from cabo.client import Reconnecting, TableError, commands, join
from cabo.protocol.messages import Welcome
from tests.support.live import live_site, new_table, read_until


async def test_a_command_is_answered_by_none_or_its_refusal(tmp_path):
    async with live_site(tmp_path) as site:
        private, link = await new_table(site)
        async with join(private, "Ann") as host, join(link, "Bo") as guest:
            assert (guest.member.name, guest.view) == ("Bo", None)
            assert (await guest.send(commands.AddBot)).code == "host_only"
            assert await guest.send(commands.Sit, on=True) is None
            assert await host.send(commands.Start, host.pace.prompt) is None
            await read_until(guest, lambda: guest.view)
            assert (guest.view.seat, len(guest.you.look.faces)) == (1, 2)


async def test_it_outlives_a_restart_and_what_it_sent_meanwhile_acts_once(tmp_path):
    first = live_site(tmp_path)
    site = await first.__aenter__()
    private, _ = await new_table(site)
    async with join(private, "Ann") as host:
        await first.__aexit__(None, None, None)
        assert [type(await anext(host)) for _ in range(2)] == [Welcome, Reconnecting]
        answer = host.send(commands.AddBot)
        async with live_site(tmp_path, port=site.port):
            assert await asyncio.wait_for(answer, 20) is None
            await host.send(commands.Say, text="done")
            read = await read_until(host, lambda: not host.behind)
            assert isinstance(read[0], Welcome)
            assert [member.role for member in host.table.members] == ["person", "bot"]


async def test_a_command_whose_answer_was_lost_is_not_done_twice(tmp_path, monkeypatch):
    async with live_site(tmp_path) as site:
        private, _ = await new_table(site)
        async with join(private, "Ann") as host:

            def drop_the_line(message):
                monkeypatch.undo()
                raise ConnectionResetError

            monkeypatch.setattr(host, "_receive", drop_the_line)
            assert await asyncio.wait_for(host.send(commands.AddBot), 20) is None
            assert Reconnecting() in await read_until(host, lambda: not host.behind)
            assert len(host.table.members) == 2


async def test_a_burst_is_spread_out_so_that_the_server_does_not_hang_up(tmp_path):
    async with live_site(tmp_path, limit_scale=1) as site:
        private, _ = await new_table(site)
        async with join(private, "Ann") as host:
            answers = await asyncio.gather(*(host.send(commands.Back) for _ in range(70)))
            assert answers == [None] * 70
            assert Reconnecting() not in await read_until(host, lambda: not host.behind)


async def test_a_private_link_moves_the_seat_once(tmp_path):
    async with live_site(tmp_path) as site:
        private, _ = await new_table(site)
        async with join(private, "") as old, join(old.seat_link, "") as new:
            assert new.member.name == "Ann"
            with pytest.raises(TableError, match="moved to another device"):
                await read_until(old, lambda: False)
            assert "moved" in (await old.send(commands.AddBot)).message
        with pytest.raises(TableError, match="has been used"):
            await join(private, "").__aenter__()


async def test_failing_to_join_says_why(tmp_path):
    async with live_site(tmp_path) as site:
        _, link = await new_table(site)
        with pytest.raises(TableError, match="no table with that code"):
            await join(f"{site}/t/NOPE", "Bo").__aenter__()
        with pytest.raises(TableError, match="24 characters"):
            await join(link, "B" * 25).__aenter__()
    with pytest.raises(TableError, match=r"Can’t reach .*: Connection refused"):
        await join(link, "Bo").__aenter__()
    async with test_utils.TestServer(web.Application()) as other:
        with pytest.raises(TableError, match="doesn’t answer as a Cabo server"):
            await join(str(other.make_url("/t/ABCDE")), "Bo").__aenter__()
