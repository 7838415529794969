"""The queue, through its routes."""

import asyncio
from collections import Counter
from math import inf

import pytest

from cabo.admin.tables import close
from cabo.host.quick import matching, queue
from cabo.host.quick.queue import QuickPlay
from cabo.store.bans import add_ban
from cabo.table.members.access import token_hash
from cabo.table.table import Table
from tests.quick.conftest import PUBLIC
from tests.support.postgres import cable_to
from tests.support.quick import age, ask, key_of, seat, seek
from tests.support.sockets import close_code, site


async def seats(node):
    """The name and table of every seat in the store, whether or not anybody was told of it."""
    deals = await node.host.store.select("SELECT code, body FROM {cabo}entries WHERE seq = 1")
    tables = [Table.load(code, [(1, body)], 0) for code, body in deals]
    return sorted((each.name, table.code) for table in tables for each in table.people())


async def stop(node, name):
    return (await node.call("/api/quick/stop", {"key": key_of(name)}))[1]


async def test_a_crowd_with_a_tab_at_each_node_is_seated_once_each(nodes, monkeypatch):
    monkeypatch.setattr(matching, "ANYBODY_AFTER", inf)
    names = [f"P{n}" for n in range(2, 26)]

    async def tab(node, name):
        async with asyncio.timeout(60):
            while True:
                if ticket := (await seek(node, name))["ticket"]:
                    return name, ticket["code"]

    told = await asyncio.gather(*(tab(node, name) for name in names for node in nodes))
    assert sorted(set(told)) == await seats(nodes[0])
    assert Counter(name for name, _ in set(told)) == Counter(names)


@pytest.mark.parametrize(("last_heard", "seated"), [(b"INTO cabo.entries", 0), (b"COMMIT", 4)])
async def test_a_node_lost_as_it_seats_people_loses_and_doubles_nobody(
    postgres, monkeypatch, last_heard, seated
):
    async with (
        cable_to(postgres) as cable,
        site(cable.url, **PUBLIC) as lost,
        site(postgres, **PUBLIC) as other,
    ):
        for name in "ABC":
            await seek(other, name)
        opening = lost.host.store.opening

        def cut_while_opening(*table):
            cable.cut_at(last_heard, delivered=True)
            return opening(*table)

        monkeypatch.setattr(lost.host.store, "opening", cut_while_opening)
        status, problem = await ask(lost, "D")
        assert (status, problem["code"], cable.cuts) == (503, "not_saved", 1)
        assert len(await seats(other)) == seated
        told = [(name, (await seek(other, name))["ticket"]["code"]) for name in "ABCD"]
        assert told == await seats(other)


async def test_one_person_in_two_tabs_waits_alone_and_is_told_so(nodes):
    await seek(nodes[0], "Ann")
    await seek(nodes[0], "Bo", rules="piggyback")
    assert not (await seek(nodes[1], "Ann", bots=True))["ticket"]
    await age(nodes[0], "since", 15, "Ann")
    search = await seek(nodes[1], "Ann")
    assert search.pop("waited_s") >= 15
    assert search == {"ticket": None, "others": 0, "elsewhere": 1, "bots_offered": True}
    ticket = (await seek(nodes[0], "Ann", bots=True))["ticket"]
    assert (await seek(nodes[1], "Ann"))["ticket"] == ticket
    _, welcome = await nodes[1].sit(ticket)
    assert [each["role"] for each in welcome["table"]["members"]] == ["person", *["bot"] * 3]


async def test_those_who_stop_or_fall_silent_are_neither_counted_nor_seated(nodes):
    for name in ("Stops", "Silent", "Ann"):
        await seek(nodes[0], name)
    assert not (await stop(nodes[1], "Stops"))["ticket"]
    await age(nodes[0], "seen", 101, "Silent")
    assert (await seek(nodes[1], "Bo"))["others"] == 1
    await seat(nodes[1], "Ann", "Bo")
    assert [name for name, _ in await seats(nodes[0])] == ["Ann", "Bo"]


async def test_somebody_who_stops_as_they_are_matched_is_not_seated(node):
    await seek(node, "Ann")
    await seek(node, "Bo")
    rows = QuickPlay(node.host).queue
    people = await rows.waiting()
    await stop(node, "Bo")
    assert not await rows.seat(people, "BCDFGH", b"{}", "mark")
    assert [each.key for each in await rows.waiting()] == [token_hash(key_of("Ann"))]


async def test_stopping_too_late_gives_the_table(node):
    await seek(node, "Ann")
    (ticket,) = await seat(node, "Bo")
    assert (await stop(node, "Ann"))["ticket"]["code"] == ticket["code"]


async def test_a_long_silence_starts_the_wait_again(node):
    await seek(node, "Ann")
    await age(node, "since", 5000)
    await age(node, "seen", 1001)
    assert (await seek(node, "Ann"))["waited_s"] < 5000


async def test_a_code_that_is_taken_seats_nobody_at_that_table(node, monkeypatch):
    codes = iter([(await node.table())["code"], "BCDFGH"])
    monkeypatch.setattr(queue, "new_code", lambda: next(codes))
    first, second = await seat(node, "Ann", "Bo")
    assert (first, second["code"]) == (None, "BCDFGH")


async def test_a_player_is_sent_back_to_their_game_until_they_leave_it(node):
    ann, _ = await seat(node, "Ann", "Bo")
    socket, _ = await node.sit(ann)
    assert (await seek(node, "Ann"))["ticket"] == ann
    await socket.send_json({"type": "leave", "id": "1"})
    await close_code(socket)
    assert (await seek(node, "Ann"))["ticket"] is None
    assert (await seek(node, "Cy"))["others"] == 1


async def test_a_full_server_says_so_and_still_leads_players_to_their_games(node, monkeypatch):
    ann, _ = await seat(node, "Ann", "Bo")
    await seek(node, "Cy")
    # The server's own measurements mustn't undo it.
    always = property(lambda _: True, lambda *_: None)
    monkeypatch.setattr(type(node.host.rooms), "full", always, raising=False)
    status, problem = await ask(node, "Cy")
    assert (status, problem["says"]["id"]) == (503, "server-full")
    assert await QuickPlay(node.host).queue.waiting() == []
    assert (await seek(node, "Ann"))["ticket"] == ann


async def test_somebody_banned_while_waiting_is_told_and_leaves_the_queue(node):
    await seek(node, "Ann")
    await add_ban(node.host.store, token_hash(key_of("Ann")), 600)
    await node.host.moderation.refresh()
    assert (await ask(node, "Ann"))[0] == 403
    assert (await seek(node, "Bo"))["others"] == 0


async def test_a_table_that_is_closed_keeps_nobody_from_another(node):
    closed, _ = await seat(node, "Ann", "Bo")
    await close(node.host.store, closed["code"])
    assert (await seat(node, "Ann", "Bo"))[0]["code"] != closed["code"]


async def test_the_queue_keeps_no_name_of_somebody_seated_or_gone(nodes):
    await seat(nodes[0], "Ann", "Bo")
    await seek(nodes[0], "Cy")
    await age(nodes[0], "seen", 1001)
    await QuickPlay(nodes[0].host).tidy()
    assert await nodes[1].host.store.select("SELECT who FROM {cabo}queue") == [(None,), (None,)]


@pytest.mark.parametrize("wrong", [{"name": " "}, {"name": "A" * 99}, {"rules": "cambio"}])
async def test_bad_input_is_refused_before_it_can_spoil_a_table(node, wrong):
    status, problem = await node.call("/api/quick", {"key": key_of("A"), "name": "A", **wrong})
    assert (status, problem["code"]) == (400, "bad_input")
    assert (await seek(node, "Bo"))["others"] == 0


async def test_only_a_public_server_has_quick_play(tmp_path, node):
    async with site(tmp_path / "private.db") as private:
        for path in ("quick", "quick/stop", "quick/rating", "tables/BCDFGH/private"):
            status, problem = await private.call(f"/api/{path}", {"key": key_of("A"), "name": "A"})
            assert (status, problem["code"]) == (404, "not_public")
        public = [(await each.call("/api/site"))[1]["public"] for each in (private, node)]
        assert public == [False, True]
