"""`cabo admin` beside a running server, on both databases."""

import asyncio
import json
import re
import sqlite3
import sys
from contextlib import closing
from ipaddress import ip_network
from pathlib import Path
from typing import get_args

import pytest

from cabo import protocol
from cabo.admin.naming import Mistake, read_address, read_duration
from cabo.client import TableError, join
from cabo.protocol.options import Reaction
from cabo.table.members.access import token_hash
from tests.support.operator import admin, admin_json, closed_with
from tests.support.postgres import sql
from tests.support.sockets import answer, heard, play_out, site
from tests.support.stores import opened

FIXTURES = Path(__file__).parents[1] / "fixtures"
KEY, HOSTS_KEY = "a1" * 32, "b2" * 32
SHOWN = token_hash(KEY)[:12]
PROXY = {"trusted_proxies": (ip_network("127.0.0.1"),)}


def via_proxy(address):
    return {"headers": {"X-Forwarded-For": address}}


async def joined(server, ticket, name="Zelda", key=KEY, **how):
    path = f"/api/tables/{ticket['code']}/join"
    status, guest = await server.call(path, {"name": name, "key": key}, **how)
    assert status == 201, guest
    return guest


async def farewell(socket):
    return await heard(socket, lambda m: m["type"] == "farewell"), await closed_with(socket)


async def hello(server, ticket, **how):
    socket = await server.socket(ticket["code"], **how)
    await socket.send_json({"type": "hello", "protocol": 1, "token": ticket["token"]})
    return socket


async def report(server, code, reported=1):
    table = (await server.host.rooms.get(code)).table
    people = table.members[0], table.ever_a_member(reported)
    assert await server.host.moderation.report(table, *people, "chat")


async def test_tables_and_reports_name_people_and_show_no_card_or_token(db):
    async with site(db, **PROXY) as server:
        host = await server.table(key=HOSTS_KEY)
        guest = await joined(server, host, "[bold]Zelda")
        socket, _ = await server.sit(guest, **via_proxy("2001:db8:1:2::77"))
        await answer(socket, type="say", id="1", text="rude \x1b[2J words")
        await answer(socket, type="react", id="2", reaction=get_args(Reaction)[0])
        await answer(socket, type="rename", id="3", name="Ursula")
        hosts, welcome = await server.sit(host)
        await answer(hosts, type="start", id="4", prompt=welcome["pace"]["prompt"])
        await report(server, host["code"])

        (table,) = await admin_json(db, "tables")
        assert (table["code"], table["stage"]) == (host["code"], "ready")
        seats = [(seat["seat"], seat["name"], seat["key"]) for seat in table["seats"]]
        assert seats == [(0, "Host", token_hash(HOSTS_KEY)), (1, "Ursula", token_hash(KEY))]
        (found,) = await admin_json(db, "reports")
        assert (found["key"], found["address"]) == (token_hash(KEY), "2001:db8:1:2::/64")
        assert found["name"] == "Ursula / [bold]Zelda"
        assert (found["lines"], found["reactions"]) == (["rude [2J words"], 1)

        lists = [("tables",), ("tables", host["code"].lower()), ("reports",)]
        texts = [(await admin(db, *each)).stdout for each in lists]
        assert all(SHOWN in text for text in texts) and "Ursula / [bold]Zelda" in texts[1]
        everything = "".join(texts) + json.dumps([table, found])
        assert not re.search(r"\b(10|[2-9AJQK])[SHDC]\b", everything)
        for secret in (KEY, guest["token"], token_hash(guest["token"])[:12]):
            assert secret not in everything


async def test_a_report_says_why_it_has_lost_its_name_and_chat(tmp_path):
    db = tmp_path / "db"
    async with site(db) as server:
        host = await server.table()
        await joined(server, host)
        await report(server, host["code"])
    assert "erased" not in (await admin(db, "reports")).stdout
    await admin_json(db, "forget", SHOWN, "--yes")
    assert "name and chat erased" in (await admin(db, "reports")).stdout


async def test_stored_text_cant_steer_the_terminal(tmp_path):
    db, text = tmp_path / "db", "a\x1b]0;title\x07\x9b2J\u202e\nb"
    async with site(db) as server:
        host = await server.table()
        await joined(server, host)
        await report(server, host["code"])
    with closing(sqlite3.connect(db)) as connection, connection:
        escaped = json.dumps(text)
        connection.execute("UPDATE reports SET name = ?, lines = ?", (text, f"[{escaped}]"))
        rename = "UPDATE entries SET body = CAST(replace(body, '\"Zelda\"', ?) AS BLOB)"
        connection.execute(rename, (escaped,))
    for args in (["tables"], ["reports"], ["reports", "--json"], ["forget", SHOWN]):
        shown = (await admin(db, *args)).output
        assert "title" in shown and not re.search("[\x1b\x07\x9b\u202e]|\nb", shown)


async def test_closing_tells_the_players_and_leaves_their_reviews(db):
    async with site(db, tempo=0) as server:
        ticket = await server.table(bots=["novice"], start=True, options={"relaxed": True})
        socket, welcome = await server.sit(ticket)
        await socket.send_json({"type": "ready", "id": "r", "prompt": welcome["pace"]["prompt"]})
        review = (await play_out(socket, await socket.receive_json()))["review"]
        other, _ = await server.sit(await server.table())

        assert await admin_json(db, "close", ticket["code"], "-y") == {"closed": ticket["code"]}
        assert await closed_with(socket) == protocol.CLOSE_RESTART
        said, code = await farewell(await hello(server, ticket))
        assert (said["why"], code) == ("closed", protocol.CLOSE_NO_TABLE)
        status, problem = await server.call(f"/api/tables/{ticket['code']}")
        assert (status, problem["says"]["id"]) == (410, "door-ended-closed")
        assert (await server.call(f"/api/rounds/{review}"))[0] == 200
        assert (await admin_json(db, "tables", ticket["code"]))[0]["stage"] == "closed"
        assert (await answer(other, type="say", id="1", text="still here"))["type"] == "update"


async def test_a_banned_key_is_put_out_and_kept_out_until_it_is_unbanned(db):
    async with site(db) as server:
        host = await server.table()
        guest, elsewhere = await joined(server, host), await server.table()
        (socket, _), (hosts, _) = await server.sit(guest), await server.sit(host)
        await admin_json(db, "ban", SHOWN.upper(), "--for", "36 hours", "--yes")
        said, code = await farewell(socket)
        assert (said["why"], said["hours"], code) == ("banned", 36, protocol.CLOSE_REMOVED)
        assert (await answer(hosts, type="say", id="1", text="phew"))["type"] == "update"

    async with site(db) as server:
        assert (await farewell(await hello(server, guest)))[0]["why"] == "banned"
        for path, body in (
            ("tables", {"name": "Zelda", "key": KEY}),
            (f"tables/{elsewhere['code']}/join", {"name": "Zelda", "key": KEY}),
            (f"tables/{host['code']}/move", {"token": guest["token"]}),
        ):
            status, problem = await server.call(f"/api/{path}", body)
            assert (status, problem["code"]) == (403, "banned")
            assert problem["message"].endswith("The ban ends within 2 days.")
        assert await server.call("/api/forget", {"key": KEY}) == (200, {"tables": 1})
        assert [ban["key"] for ban in await admin_json(db, "bans")] == [token_hash(KEY)]

        await admin_json(db, "unban", SHOWN)
        async with asyncio.timeout(20):
            while (await server.call("/api/tables", {"name": "Z", "key": KEY}))[0] != 201:  # noqa: ASYNC110
                await asyncio.sleep(0.02)
        await server.sit(guest)
        assert await admin_json(db, "bans") == []


async def test_a_banned_address_is_the_one_that_the_proxy_names_and_its_ban_ends(db, monkeypatch):
    async with site(db, **PROXY) as server:
        host = await server.table()
        pest, _ = await server.sit(await joined(server, host), **via_proxy("::ffff:203.0.113.7"))
        await admin_json(db, "ban", "203.0.113.7", "--for", "1m", "--yes")
        assert (await farewell(pest))[0]["hours"] == 1

        async def status(address):
            return (await server.call("/api/tables", {"name": "A"}, **via_proxy(address)))[0]

        assert [await status("203.0.113.7"), await status("203.0.113.8")] == [403, 201]
        later = asyncio.get_running_loop().time() + 61
        monkeypatch.setattr("cabo.admin.moderation.monotonic", lambda: later)
        assert await status("203.0.113.7") == 201


async def test_a_ban_takes_somebody_out_of_the_quick_queue(db):
    async with site(db, public=True) as server:
        seeking = {"name": "Zelda", "key": KEY}
        assert (await server.call("/api/quick", seeking))[0] == 200
        await admin_json(db, "ban", SHOWN, "--yes")
        await server.host.moderation.refresh()
        status, problem = await server.call("/api/quick", seeking)
        assert (status, problem["code"]) == (403, "banned")
        assert await server.host.store.select("SELECT * FROM {cabo}queue") == []


async def test_the_python_client_says_that_its_table_was_closed(tmp_path):
    async with site(tmp_path / "db") as server:
        code = (await server.table())["code"]
        async with join(f"{server.url}/t/{code}", "Bo") as client:
            await admin_json(tmp_path / "db", "close", code, "--yes")
            with pytest.raises(TableError, match="has closed this table"):
                async for _ in client:
                    pass


async def test_a_report_gets_the_address_from_the_node_that_somebody_has_left(postgres):
    async with site(postgres) as one, site(postgres, **PROXY) as other:
        host = await one.table()
        socket, _ = await other.sit(await joined(one, host), **via_proxy("203.0.113.7"))
        await socket.send_json({"type": "leave", "id": "1"})
        await closed_with(socket)
        await report(one, host["code"])
        async with asyncio.timeout(20):
            while (await admin_json(postgres, "reports"))[0]["address"] != "203.0.113.7":  # noqa: ASYNC110
                await asyncio.sleep(0.02)


async def test_a_mistake_or_no_consent_changes_nothing(db):
    async with site(db) as server:
        code = (await server.table(key=KEY))["code"]
    for args, says in (
        (["close", "BBBBBB", "-y"], "no table “BBBBBB”"),
        (["tables", "no such"], "no table"),
        (["forget", "0123456789ab", "-y"], "Nobody here has the key"),
        (["forget", code, "-y"], "--seat N"),
        (["forget", code, "--seat", "0", "--seat", "4", "-y"], "no seat 4"),
        (["ban", "Zelda", "-y"], "isn’t a key"),
        (["ban", "10.0.0.0/8", "-y"], "isn’t an address"),
        (["ban", SHOWN, "--for", "7", "-y"], "30m, 12h"),
        (["unban", SHOWN], "isn’t banned"),
        (["close", code], "This ends table"),
        (["ban", "127.0.0.1"], "bans all your players"),
        (["forget", SHOWN], f"{code}  Host\nThis erases"),
    ):
        result = await admin(db, *args, "--json")
        assert result.exit_code == 1 and says in result.stderr, result.output
        assert json.loads(result.stdout)["error"] in result.stderr
    async with opened(db) as store:
        assert len(await store.read(code, 1)) == 1
    assert await admin_json(db, "bans") == []


@pytest.mark.parametrize(("typed", "stage"), [("\n", "lobby"), (" Yes\n", "closed")])
async def test_at_a_terminal_it_asks(tmp_path, monkeypatch, typed, stage):
    async with site(tmp_path / "db") as server:
        code = (await server.table())["code"]
    monkeypatch.setattr("cabo.cli.admin._at_a_terminal", lambda: True)
    assert "Go ahead? [y/N]" in (await admin(tmp_path / "db", "close", code, typed=typed)).stderr
    assert (await admin_json(tmp_path / "db", "tables"))[0]["stage"] == stage


async def test_a_wrong_database_is_neither_created_nor_upgraded(tmp_path, postgres):
    (tmp_path / "notes").write_text("These are not tables. " * 20)
    (tmp_path / "empty").touch()
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript((FIXTURES / "sqlite-2.sql").read_text())

    def files():
        return {file.name: file.read_bytes() for file in tmp_path.iterdir()}

    before = files()
    for db, says in (
        (tmp_path / "typo" / "db", "No such file"),
        (tmp_path / "typo", "No such file"),
        (tmp_path / "notes", "not a database"),
        (tmp_path / "empty", "no Cabo server has used it"),
        (tmp_path / "old", "another version of Cabo"),
        (postgres, "no Cabo server has used it"),
    ):
        result = await admin(db, "tables")
        assert result.exit_code == 1 and says in result.stderr, result.output
    assert (await admin(tmp_path / "typo", "backup", str(tmp_path / "copy"))).exit_code == 1
    assert files() == before
    await sql(postgres, (FIXTURES / "postgres-2.sql").read_text())
    assert "another version of Cabo" in (await admin(postgres, "tables")).stderr
    assert "pg_dump" in (await admin(postgres, "backup", str(tmp_path / "copy"))).stderr
    # A backup comes before an upgrade.
    await admin_json(tmp_path / "old", "backup", str(tmp_path / "copy"))


async def test_a_backup_made_during_play_restores(tmp_path):
    db, copy = tmp_path / "tables.sqlite3", tmp_path / "backup"
    async with site(db, limit_scale=100) as server:
        ticket = await server.table(bots=["novice"], start=True)
        socket, dealt = await server.sit(ticket)
        await answer(socket, type="say", id="0", text="0")
        backing_up, said = asyncio.create_task(admin_json(db, "backup", str(copy))), 1
        while not backing_up.done() and said < 400:
            await answer(socket, type="say", id=str(said), text=str(said))
            said += 1
        assert (await backing_up)["bytes"] == copy.stat().st_size
        await answer(socket, type="say", id="late", text="too late")
        for taken in (copy, db, tmp_path):
            assert "exists already" in (await admin(db, "backup", str(taken))).stderr
        assert "Can’t write" in (await admin(db, "backup", str(tmp_path / "no" / "x"))).stderr
    assert sys.platform == "win32" or copy.stat().st_mode & 0o777 == 0o600

    for file in tmp_path.glob("tables.sqlite3*"):
        file.unlink()
    copy.rename(db)
    async with site(db) as server:
        socket, welcome = await server.sit(ticket)
        lines = [int(line["text"]) for line in welcome["chat"]]
        assert lines == list(range(lines[0], lines[-1] + 1))
        assert welcome["you"]["look"]["faces"] == dealt["you"]["look"]["faces"]
        assert (await answer(socket, type="say", id="on", text="on we go"))["type"] == "update"


def test_addresses_and_durations_as_they_are_typed():
    same = ["2001:DB8::1", " [2001:db8:0:0:5::]", "2001:db8::/64"]
    assert set(map(read_address, same)) == {"2001:db8::/64"}
    assert read_address("::ffff:192.0.2.1") == read_address("192.0.2.1/32") == "192.0.2.1"
    assert [*map(read_duration, ["30m", "2 Hours", "1day", "2w"])] == [1800, 7200, 86400, 1209600]
    for typed in ("0d", "366d", "1 month", "-1h", "1.5h", "forever", "9" * 5000 + "d"):
        with pytest.raises(Mistake):
            read_duration(typed)
