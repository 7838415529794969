"""Player keys, over HTTP and from the Python client."""

import pytest
from yarl import URL

from cabo.client import join
from cabo.client.keys import site_key, terminal_key
from cabo.client.links import parse_link
from tests.support.sockets import answer, site

SECRET = "00112233445566778899aabbccddeeff"
KEY = site_key(SECRET, "https://cabo.example")


def test_the_client_reads_a_key_link_as_the_page_does():
    assert KEY == "123e0ff8d28eb5bb63309a40a895125c4f709e8a91931b1e0c1bc5b623f59098"
    same = "same=https%3A%2F%2Fcabo.example+http%3A%2F%2F10.0.0.2%3A8000"
    assert parse_link(f"https://cabo.example/t/BCDFGH#key={SECRET}").key == KEY
    assert parse_link(f"http://10.0.0.2:8000/t/BCDFGH#key={SECRET}&{same}").key == KEY
    assert parse_link(f"https://other.example/t/BCDFGH#key={SECRET}&{same}").key != KEY


def test_a_terminal_has_one_key_for_each_name_at_each_site(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "new")
    here, there = URL("https://cabo.example"), URL("https://other.example")
    keys = [
        terminal_key(*each) for each in [(here, "Bo"), (here, "bo"), (here, "Cy"), (there, "Bo")]
    ]
    assert keys[0] == keys[1] and len(set(keys)) == 3


async def test_a_token_becomes_its_holders_key_and_both_work(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        place = f"/api/tables/{ticket['code']}/place"
        assert (await server.call(place, {"key": KEY}))[1]["state"] == "none"
        await server.call(place, {"key": KEY, "token": ticket["token"]})
        found = {"state": "held", "name": "Host", "by_key": True}
        assert (await server.call(place, {"key": KEY}))[1] == found
        for token in (ticket["token"], KEY):
            assert (await server.sit(ticket | {"token": token}))[1]["you"]["member"] == 0
    assert KEY.encode() not in b"".join(file.read_bytes() for file in tmp_path.glob("db*"))


@pytest.mark.parametrize("key", ["", "short", KEY + "\n", KEY.upper()])
async def test_a_malformed_key_is_refused(tmp_path, key):
    async with site(tmp_path / "db") as server:
        status, problem = await server.call("/api/tables", {"name": "Ann", "key": key})
    assert status == 400 and "key" in problem["message"]


async def test_a_guest_who_uses_up_the_households_limits_keeps_no_owner_out(tmp_path):
    async with site(tmp_path / "db") as server:
        ticket = await server.table()
        path = f"/api/tables/{ticket['code']}"
        _, bo = await server.call(f"{path}/join", {"name": "Bo", "key": KEY})
        socket, _ = await server.sit(bo)
        await answer(socket, type="rename", id="1", name="Bob")
        for _ in range(130):
            joined, _ = await server.call(f"{path}/join", {"name": ""})
        for _ in range(70):
            guessed, _ = await server.call("/api/tables/BBBBBB")
        assert (joined, guessed) == (429, 429)
        _, again = await server.call(f"{path}/join", {"name": "Bo", "key": KEY})
        assert (await server.sit(again))[1]["you"]["member"] == 1
        assert (await server.call(f"{path}/move", {"token": ticket["token"]}))[0] == 200


async def test_a_client_with_a_key_leaves_and_comes_back_as_itself(tmp_path):
    async with site(tmp_path / "db") as server:
        link = f"{server.url}/t/{(await server.table())['code']}"
        async with join(link, "Bo", key=KEY) as client:
            await client.leave()
        async with join(link, "Bo") as stranger, join(link, "Bo", key=KEY) as client:
            assert (client.you.member, stranger.you.member) == (1, 2)


async def test_whoever_runs_the_server_can_give_a_founder_back_her_powers(tmp_path):
    told = []
    async with site(tmp_path / "db", tell=told.append) as server:
        path = f"/api/tables/{(await server.table())['code']}"
        _, new = await server.call(f"{path}/ask", {"name": "Host", "key": KEY})
        assert (await server.call(f"{path}/asked", {"token": new["token"]}))[1]["asked_terminal"]
        async with server.http.get(told[0].args["url"]) as page:
            assert page.status == 200
        assert "keep" in (await server.sit(new))[1]["table"]["host_may"]
