"""One table, with its players on two nodes that share a PostgreSQL database."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from types import SimpleNamespace

import pytest

from cabo.host.room import Room
from cabo.protocol import CLOSE_MOVED, CLOSE_NO_TABLE
from cabo.server import websocket
from cabo.store import postgres_nodes
from cabo.table.log import entries
from cabo.table.log.entries import decode_entry
from cabo.table.play import bot_turns, deadlines
from tests.support.dealers import StackedDealer
from tests.support.postgres import cable_to, sql
from tests.support.sockets import answer, close_code, eventually, heard, site


@pytest.fixture
async def pair(postgres, monkeypatch):
    """Nodes `a` and `b`. The second reaches the database through `cable`."""
    # These clients answer pings only while a test is listening to them.
    monkeypatch.setattr(websocket, "PING_EVERY", 600)
    dealer = StackedDealer()
    config = {"dealer": dealer, "tempo": 0.05, "limit_scale": 100}
    async with AsyncExitStack() as stack:
        cable = await stack.enter_async_context(cable_to(postgres))
        a = await stack.enter_async_context(site(postgres, **config))
        b = await stack.enter_async_context(site(cable.url, **config))
        yield SimpleNamespace(a=a, b=b, cable=cable, dealer=dealer)


async def seated(pair, **request):
    """The host on node a and a guest on node b, once each node knows of both."""
    ticket = await pair.a.table(**request)
    pair.code, pair.ticket, pair.guest = ticket["code"], ticket, await pair.b.join(ticket)
    host, _ = await pair.a.sit(ticket)
    guest, _ = await pair.b.sit(pair.guest)
    await eventually(lambda: len(table(pair, "a").present) == len(table(pair, "b").present) == 2)
    return host, guest


async def dealt(pair, **request):
    """As `seated`, with the opening discard turned: a 5, which both can match in slot 0."""
    pair.dealer.stack("5S 2S 3S 4S", "5H 2H 3H 4H", pile="5C")
    host, guest = await seated(pair, **request)
    deal = await answer(host, type="start", id="start", prompt=table(pair, "a").prompt)
    for socket in (host, guest):
        await socket.send_json({"type": "ready", "id": "ready", "prompt": deal["pace"]["prompt"]})
    opened, _ = [await heard(s, lambda m: m.get("pace", {}).get("hold")) for s in (host, guest)]
    return host, guest, opened


def table(pair, node):
    return getattr(pair, node).host.rooms.open[pair.code].table


async def logged(pair, kind):
    rows = await pair.a.host.store.read(pair.code, 1)
    return [entry for _, body in rows if isinstance(entry := decode_entry(body), kind)]


def notice(kind):
    return lambda message: any(each["kind"] == kind for each in message.get("notices", []))


def present(*expected):
    return lambda m: tuple(x["present"] for x in m.get("table", {}).get("members", [])) == expected


def deafen(node):
    node.host.store.nodes.watcher = None


async def test_chat_and_presence_cross_nodes(pair):
    host, guest = await seated(pair)
    await answer(guest, type="say", id="1", text="Hello")
    assert (await heard(host, notice("say")))["notices"][0]["text"] == "Hello"
    await guest.close()
    await heard(host, present(True, False))


async def test_commands_sent_at_once_on_both_nodes_each_land_once(pair):
    sockets = await seated(pair)
    for n in range(15):
        for seat, socket in enumerate(sockets):
            await socket.send_json({"type": "say", "id": str(n), "text": f"{seat} {n:02}"})
    await eventually(lambda: len(table(pair, "a").chat) == len(table(pair, "b").chat) == 30)
    said = [entry.text for entry in await logged(pair, entries.Said)]
    assert [line.text for line in table(pair, "a").chat] == said
    assert [line.text for line in table(pair, "b").chat] == said
    in_order = [f"{seat} {n:02}" for seat in range(2) for n in range(15)]
    assert sorted(said, key=lambda text: text[0]) == in_order


async def test_a_command_resent_through_another_node_acts_once(pair):
    host, _ = await seated(pair)
    again, _ = await pair.b.sit(pair.ticket)
    await asyncio.gather(*(answer(each, type="add_bot", id="1") for each in (host, again)))
    assert len(await logged(pair, entries.Joined)) == 2


async def test_a_token_works_at_once_on_a_node_that_has_not_heard_of_it(pair):
    _, guest = await seated(pair)
    deafen(pair.b)
    _, welcome = await pair.b.sit(await pair.a.join(pair.ticket, "Late"))
    assert welcome["table"]["members"][welcome["you"]["member"]]["name"] == "Late"
    _, moved = await pair.a.call(f"/api/tables/{pair.code}/move", {"token": pair.guest["token"]})
    await pair.b.sit(moved)
    assert await close_code(guest) == CLOSE_MOVED


async def test_a_node_catches_up_before_it_turns_a_command_down(pair):
    host, guest = await seated(pair)
    deafen(pair.b)
    deal = await answer(host, type="start", id="1", prompt=table(pair, "a").prompt)
    prompt = deal["pace"]["prompt"]
    assert (await answer(guest, type="ready", id="2", prompt=prompt))["type"] == "update"
    hold = (await answer(host, type="ready", id="3", prompt=prompt))["pace"]["hold"]
    assert (await answer(guest, type="pass", id="4", hold=hold["id"]))["type"] == "update"
    assert (await answer(guest, type="ready", id="5", prompt=prompt))["code"] == "stale"


async def test_polling_finds_what_no_notification_told(pair):
    host, guest = await seated(pair)
    deafen(pair.b)
    await answer(host, type="say", id="1", text="Hello")
    await pair.b.host.rooms.poll(pair.b.host.store.nodes)
    await heard(guest, notice("say"))


async def test_the_quicker_reaction_wins_though_its_claim_lands_second(pair):
    host, guest, opened = await dealt(pair, options={"hold_s": 10})
    for node in "ab":
        # Both links are slow, so both claimed times are believed however busy this machine is.
        room = getattr(pair, node).host.rooms.open[pair.code]
        assert room.table.live.race.allowance > 0.4
        room.table.live.race.allowance = 30
        for listener in room.runner.broadcaster.subscriptions.values():
            listener.allowance = 30
    await asyncio.sleep(0.3)
    claim = {"type": "snap", "id": "snap", "discard": opened["seq"], "seen": opened["seq"]}
    await answer(host, **claim, at=[[0, 0]], ms=290)
    await guest.send_json({**claim, "at": [[1, 0]], "ms": 250})
    result = (await heard(host, notice("too_late")))["notices"][-1]
    assert (result["rival"], result["ms"]) == ("Guest", 40)
    assert len(await logged(pair, entries.Settled)) == 1


async def test_a_timeout_lands_once(pair):
    host, guest, _ = await dealt(pair, options={"hold_s": 1})
    for socket in (host, guest):
        await heard(socket, lambda m: "pace" in m and not m["pace"]["hold"])
    await answer(host, type="say", id="1", text="After")
    await answer(guest, type="say", id="1", text="After")
    assert len(await logged(pair, entries.Released)) == 1


@pytest.fixture
def asked(monkeypatch):
    """How many moves and passes each node has made for the bots."""
    counts, commit = Counter(), Room._commit

    def counted(room, entry):
        if entry.by is None and isinstance(entry, entries.Acted | entries.Passed | entries.Claimed):
            counts[room._rooms] += 1
        return commit(room, entry)

    monkeypatch.setattr(Room, "_commit", counted)
    return counts


async def test_bots_move_on_one_node_and_move_on_when_its_player_leaves(pair, asked, monkeypatch):
    monkeypatch.setattr(bot_turns, "STANDBY", 60)
    host, guest = await seated(pair, bots=["steady"])
    await answer(host, type="start", id="start", prompt=table(pair, "a").prompt)
    for member in (0, 2):
        await answer(host, type="stand_in", id=str(member), member=member)
    await eventually(lambda: table(pair, "b").live and table(pair, "b").live.actions >= 3)
    assert set(asked) == {pair.a.host.rooms}
    await host.close()
    await eventually(lambda: len(table(pair, "b").present) == 1)
    # A table where no person acts pauses itself.
    await answer(guest, type="say", id="say", text="Still here")
    await answer(guest, type="pause", id="go", on=False)
    moved = table(pair, "b").live.actions
    await eventually(lambda: table(pair, "b").live.actions > moved + 1)
    assert asked[pair.b.host.rooms]


async def test_a_bot_is_moved_elsewhere_when_the_leading_node_is_late(pair, asked, monkeypatch):
    monkeypatch.setattr(bot_turns, "STANDBY", 0.2)
    host, guest = await seated(pair, bots=["steady"], options={"relaxed": True})
    deal = await answer(host, type="start", id="1", prompt=table(pair, "a").prompt)
    await answer(host, type="ready", id="2", prompt=deal["pace"]["prompt"])
    deafen(pair.a)
    await answer(guest, type="ready", id="3", prompt=deal["pace"]["prompt"])
    await eventually(lambda: 1 not in table(pair, "b").live.undecided())
    assert set(asked) == {pair.b.host.rooms}


async def test_a_dead_nodes_player_is_stood_in_for(pair, monkeypatch):
    monkeypatch.setattr(postgres_nodes, "BEAT_EVERY", 0.1)
    monkeypatch.setattr(postgres_nodes, "DEAD_AFTER", 1.5)
    monkeypatch.setattr(deadlines, "STAND_IN_AFTER", 0.1)
    host, _ = await seated(pair)
    await answer(host, type="start", id="1", prompt=table(pair, "a").prompt)
    pair.cable.unplug()
    await heard(host, present(True, False))
    assert (await heard(host, notice("stand_in")))["notices"][0]["name"] == "Guest"


async def test_a_node_that_stays_cut_off_sends_its_players_to_another(pair):
    _, guest = await seated(pair)
    nodes = pair.b.host.store.nodes
    pair.cable.unplug()
    await eventually(lambda: not nodes.connected)
    command = {"type": "say", "id": "1", "text": "Still here"}
    await guest.send_json(command)
    for _ in range(2):
        await pair.b.host.rooms.poll(nodes)
    assert await close_code(guest) == 1013
    guest, _ = await pair.a.sit(pair.guest)
    assert (await answer(guest, **command))["type"] == "update"


async def test_a_node_that_can_write_but_not_read_is_unhealthy(pair):
    # A node's own first reads would otherwise succeed or fail in the middle of the test.
    store, readers = pair.b.host.store, pair.b.host.store.nodes.link._readers
    await pair.b.host.moderation.refresh()
    await eventually(lambda: store._expiry_due and readers.get_idle_size() == readers.get_size())
    pair.cable.plugged = False
    await readers.expire_connections()
    assert (await pair.b.call("/api/tables/BCDFGH"))[0] == 503
    assert (await pair.b.call("/healthz"))[0] == 503
    pair.cable.plugged = True
    await pair.b.host.rooms.poll(pair.b.host.store.nodes)
    assert (await pair.b.call("/healthz"))[0] == 200


async def test_a_node_whose_writes_hang_is_unhealthy(pair, monkeypatch):
    monkeypatch.setattr(postgres_nodes, "DEAD_AFTER", 0.5)
    nodes = pair.b.host.store.nodes
    async with nodes.link.writer():
        await eventually(lambda: not nodes.writable)
        assert (await pair.b.call("/healthz"))[0] == 503
    await eventually(lambda: nodes.writable)
    assert (await pair.b.call("/healthz"))[0] == 200


@pytest.mark.parametrize("delivered", [True, False])
async def test_a_command_in_doubt_is_acknowledged_once(pair, delivered):
    host, guest = await seated(pair)
    pair.cable.cut_at(b"In doubt", delivered=delivered)
    assert (await answer(guest, type="say", id="1", text="In doubt"))["type"] == "update"
    await heard(host, notice("say"))
    assert (pair.cable.cuts, len(await logged(pair, entries.Said))) == (1, 1)


async def test_play_waits_while_the_database_restarts_and_clocks_start_afresh(pair, cluster):
    host, guest = await seated(pair)
    deal = await answer(host, type="start", id="1", prompt=table(pair, "a").prompt)
    await eventually(lambda: table(pair, "b").live)
    await asyncio.to_thread(cluster.crash)
    try:
        await eventually(lambda: not any(n.host.store.nodes.connected for n in (pair.a, pair.b)))
        for node in "ab":
            table(pair, node).live.since -= 600
        await guest.send_json({"type": "ready", "id": "2", "prompt": deal["pace"]["prompt"]})
        assert (await pair.a.call("/healthz"))[0] == 503
        assert (await pair.a.call("/api/tables/BCDFGH"))[1]["code"] == "not_saved"
    finally:
        await asyncio.to_thread(cluster.start)
    await heard(guest, lambda m: m.get("ack") == "2")
    update = await heard(host, lambda m: m["pace"]["waiting"] == [0])
    assert update["pace"]["clock_ms"] > 30_000
    assert (await pair.a.call("/healthz"))[0] == 200
    assert [entry.seat for entry in await logged(pair, entries.Readied)] == [1]


async def test_a_table_deleted_by_one_node_is_closed_on_the_other(pair):
    host, guest = await seated(pair)
    # Listening already, since a pong that is sent after the close would lose its code.
    host_closed, guest_closed = (asyncio.create_task(close_code(each)) for each in (host, guest))
    assert await pair.a.host.store.expire(0) == [pair.code]
    assert await guest_closed == 1012
    again = await pair.b.socket(pair.code)
    await again.send_json({"type": "hello", "protocol": 1, "token": pair.guest["token"]})
    assert await close_code(again) == CLOSE_NO_TABLE
    await host.send_json({"type": "say", "id": "1", "text": "Anyone?"})
    assert await host_closed == 1012
    assert await logged(pair, entries.Entry) == []


async def test_a_database_that_lost_its_tail_sends_players_back_to_what_it_has(pair, postgres):
    _, guest = await seated(pair)
    await answer(guest, type="say", id="1", text="Lost")
    pair.cable.unplug()
    await sql(postgres, "DELETE FROM cabo.entries WHERE seq > 2")
    pair.cable.plugged = True
    assert await close_code(guest) == 1012
    _, welcome = await pair.b.sit(pair.guest)
    assert (welcome["seq"], welcome["chat"]) == (2, [])
