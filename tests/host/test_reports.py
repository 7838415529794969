"""A player reports another, and reads what the server stores."""

import pytest

from cabo.store.reports import read_reports
from tests.support.browser_host import browser_site
from tests.support.sockets import answer, close_code, site


async def report(server, ticket, member, reason="chat"):
    body = {"token": ticket["token"], "member": member, "reason": reason}
    status, answered = await server.call(f"/api/tables/{ticket['code']}/report", body)
    return status, answered.get("code")


async def test_a_report_holds_what_was_said_even_once_it_is_deleted_and_they_are_gone(tmp_path):
    async with site(tmp_path / "db") as server:
        host = await server.table(name="Rude")
        guest = await server.join(host)
        socket, _ = await server.sit(host)
        said = await answer(socket, type="say", id="1", text="Something rude")
        await answer(socket, type="delete_line", id="2", line=said["seq"])
        await answer(socket, type="say", id="3", text="Who, me?")
        await socket.send_json({"type": "leave", "id": "4"})
        await close_code(socket)
        for _ in range(2):
            assert await report(server, guest, 0) == (201, None)
        [stored] = await read_reports(server.host.store, 10)
    assert (stored.name, stored.lines) == ("Rude", ["Something rude", "Who, me?"])


@pytest.mark.parametrize(
    ("change", "member", "reason", "refusal"),
    [
        ({"token": "a guess"}, 0, "chat", (403, "no_seat")),
        ({}, 2, "chat", (400, "bad_input")),
        ({}, 1, "chat", (400, "bad_input")),
        ({}, 99, "chat", (400, "bad_input")),
        ({}, 0, "I don’t like them", (400, "bad_input")),
    ],
    ids=["an outsider", "themselves", "a bot", "nobody", "free text"],
)
async def test_only_a_member_reports_and_only_a_person(tmp_path, change, member, reason, refusal):
    async with site(tmp_path / "db") as server:
        guest = await server.join(await server.table(bots=["novice"]))
        assert await report(server, guest | change, member, reason) == refusal
        assert await read_reports(server.host.store, 10) == []


async def test_one_address_cannot_flood_the_operator(tmp_path):
    async with site(tmp_path / "db") as server:
        host = await server.table()
        guests = [await server.join(host) for _ in range(7)]
        answers = [await report(server, guest, 0) for guest in guests]
    assert answers == [(201, None)] * 5 + [(429, "rate_limited")] * 2


async def test_a_report_that_is_not_stored_is_not_said_to_be(tmp_path, monkeypatch):
    monkeypatch.setattr("cabo.store.reports.MAX_REPORTS", 1)
    async with site(tmp_path / "db") as server:
        guest = await server.join(await server.table())
        assert await report(server, guest, 0) == (201, None)
        assert await report(server, guest, 0, "name") == (503, "full")


async def test_a_browser_has_nobody_to_report_to(tmp_path):
    async with browser_site(tmp_path / "db", as_guest=True) as browser:
        guest = await browser.join(await browser.table())
        assert await report(browser, guest, 0) == (404, "bad_request")


async def test_privacy_gives_the_real_settings(tmp_path):
    config = {"keep_days": 7, "keep_named_days": 2, "public": True, "contact": "ann@cabo.example"}
    async with site(tmp_path / "db", **config) as server:
        _, told = await server.call("/api/privacy")
    assert told == config | {"keep_named_days": 7, "report_days": 30, "most_ban_days": 365}
