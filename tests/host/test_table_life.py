"""A table's life is the same through the server's adapter and the browser's."""

import asyncio

import msgspec
import pytest

from cabo import protocol
from cabo.protocol.refusal import Refusal
from cabo.record.format import parse_record
from cabo.store.base import StoreError
from tests.support.dealers import StackedDealer
from tests.support.seasons import play, store_log
from tests.support.sockets import answer, close_code, eventually, heard, play_out
from tests.support.tables import Night

QUICK = {"hold_s": 1, "relaxed": True}


async def test_from_the_lobby_to_the_standings_and_the_review(hosted):
    async with hosted(dealer=StackedDealer(), tempo=0) as server:
        ticket = await server.table(bots=["steady"], options=QUICK)
        path = f"/api/tables/{ticket['code']}"
        _, info = await server.call(path.lower())
        assert info["players"] == ["Host", "Otter"] and info["link"].endswith(f"t/{info['code']}")
        host, welcome = await server.sit(ticket)
        guest, _ = await server.sit(await server.join(ticket, "Bo"))
        await answer(host, type="keep", id="keep", title="Fridays")
        dealt = await answer(host, type="start", id="start", prompt=welcome["pace"]["prompt"])
        own = await heard(guest, lambda message: message["you"].get("look"))
        assert own["you"]["look"]["faces"] != dealt["you"]["look"]["faces"]
        results, _ = await asyncio.gather(play_out(host, dealt), play_out(guest, own))

    async with hosted() as server:
        _, standings = await server.call(f"{path}/standings")
        assert (standings["title"], standings["rounds"]) == ("Fridays", 1)
        (listed,) = (await server.call(f"{path}/rounds"))[1]["rounds"]
        assert listed["totals"] == results["outcome"]["totals"]
        assert (await server.call(f"{path}/standings.csv"))[0] == 403
        _, finished = await server.call(f"/api/rounds/{results['review']}")
        assert parse_record(finished["record"]).players == ["Host", "Otter", "Bo"]
        assert (await server.call("/api/replay", finished["record"]))[0] == 200
        status, begun = await server.call("/api/review?have=0", finished["record"])
        assert status == 200 and begun["total"] > 0


async def test_an_expert_moves_and_a_hint_is_given(hosted):
    async with hosted(dealer=StackedDealer(), tempo=0) as server:
        ticket = await server.table(bots=["expert"], options=QUICK, start=True)
        socket, welcome = await server.sit(ticket)
        ready = await answer(socket, type="ready", id="1", prompt=welcome["pace"]["prompt"])
        status, hint = await server.call(f"/api/tables/{ticket['code']}/hint", ticket)
        assert status == 200 and 0 <= hint["win_chance"] <= 1
        assert (await play_out(socket, ready))["outcome"]["winners"]


async def test_a_restart_brings_back_the_same_cards_and_a_resend_acts_once(hosted):
    async with hosted() as server:
        ticket = await server.table(bots=["steady"], start=True)
        socket, before = await server.sit(ticket)
        await answer(socket, type="say", id="1", text="Hello")
    async with hosted() as server:
        socket, after = await server.sit(ticket)
        assert after["you"]["look"]["faces"] == before["you"]["look"]["faces"]
        assert await answer(socket, type="say", id="1", text="Hello") == {"type": "ack", "id": "1"}
        assert [line["text"] for line in after["chat"]] == ["Hello"]
        room = server.host.rooms.open[ticket["code"]]
        await socket.close()
        await eventually(lambda: not server.host.rooms.open)
        with pytest.raises(Refusal, match="couldn’t save"):
            await room.change(lambda _: None)


@pytest.mark.parametrize("fails", [False, True])
async def test_an_entry_is_stored_before_it_is_applied_or_shown(hosted, monkeypatch, fails):
    async with hosted() as server:
        ticket = await server.table()
        socket, _ = await server.sit(ticket)
        store, reached, allowed = server.host.store, asyncio.Event(), asyncio.Event()

        async def slow(batch, commit=store._commit):
            reached.set()
            await allowed.wait()
            if fails:
                raise StoreError("The disk is full.")
            return await commit(batch)

        monkeypatch.setattr(store, "_commit", slow)
        await socket.send_json({"type": "say", "id": "1", "text": "Hello"})
        await reached.wait()
        await socket.send_json({"type": "ping"})
        assert await socket.receive_json() == {"type": "pong"}
        assert not server.host.rooms.open[ticket["code"]].table.chat
        allowed.set()
        told = await socket.receive_json()
        assert told.get("code") == "not_saved" if fails else told["ack"] == "1"
        assert len(await store.read(ticket["code"], 1)) == 2 - fails


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"code": "BBBBBB"}, protocol.CLOSE_NO_TABLE),
        ({"token": "wrong"}, protocol.CLOSE_BAD_TOKEN),
        ({"protocol": 99}, protocol.CLOSE_WRONG_VERSION),
        ({"type": "ping"}, protocol.CLOSE_BAD_MESSAGE),
    ],
)
async def test_a_bad_hello_is_closed_with_its_cause(hosted, change, code):
    async with hosted() as server:
        hello = await server.table() | {"type": "hello", "protocol": 1} | change
        socket = await server.socket(hello["code"])
        await socket.send_json(hello)
        assert await close_code(socket) == code


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("tables", {"name": "Ann", "rules": "poker"}, 400, "bad_input"),
        ("tables", {"name": 1}, 400, "bad_input"),
        ("rules", {"rules": {"jokers": -1}}, 400, "bad_input"),
        ("rules", {"rules": "x" * 70_000}, 413, "too_large"),
        ("tables/BBBBBB/hint", {"token": "x"}, 404, "no_table"),
        ("tables/BCDFGH", None, 500, "unreadable"),
        ("rounds/abc", None, 404, "no_round"),
        ("replay", {"format": "chess"}, 400, "bad_record"),
        ("review?have=x", {}, 400, "bad_input"),
        ("nowhere", None, 404, "bad_request"),
    ],
    ids=lambda value: str(value)[:20],
)
async def test_what_cannot_be_done_is_answered_with_its_cause(hosted, path, body, status, code):
    async with hosted() as server:
        await server.host.store.append("BCDFGH", 1, b"{}", "a")
        answered, problem = await server.call(f"/api/{path}", body)
    assert (answered, problem["code"]) == (status, code) and problem["message"]


async def test_a_long_matchs_whole_sheet_is_read_back(hosted, monkeypatch):
    monkeypatch.setattr("cabo.table.log.sheets.ROWS_A_CHECKPOINT", 3)
    night = Night({"rounds": 20}, 1, ["steady"])
    play(night, 11)
    async with hosted() as server:
        await store_log(server.host.store, "BCDFGH", night)
        _, welcome = await server.sit({"code": "BCDFGH", "token": night.guests[0].token})
    assert welcome["table"]["sheet"] == msgspec.to_builtins(night.table.sheet)
    assert welcome["table"]["round"] == 10 and night.table.live.game.earlier
