"""Asking for a seat, through either adapter."""

from tests.support.sockets import answer, close_code, heard


async def test_a_token_works_only_once_approved_and_the_old_one_is_told_why_not(hosted):
    async with hosted() as server:
        ticket = await server.table()
        old = await server.join(ticket, "Bo")
        host, _ = await server.sit(ticket)
        path = f"/api/tables/{ticket['code']}"
        assert (await server.call(path))[1]["people"] == ["Host", "Bo"]

        async def hello(token):
            socket = await server.socket(ticket["code"])
            await socket.send_json({"type": "hello", "protocol": 1, "token": token})
            return socket

        status, new = await server.call(f"{path}/ask", {"name": "bo"})
        assert status == 201 and await close_code(await hello(new["token"])) == 4401
        assert (await server.call(f"{path}/move", {"token": new["token"]}))[0] == 400
        _, state = await server.call(f"{path}/asked", {"token": new["token"]})
        assert (state["state"], state["approvers"]) == ("waiting", ["Host"])

        update = await heard(host, lambda message: message.get("table", {}).get("seat_requests"))
        (request,) = update["table"]["seat_requests"]
        assert request["pin"] == new["pin"] and new["token"] not in str(update)
        await answer(host, type="approve", id="1", request=request["id"], on=True)
        assert (await server.sit(new))[1]["you"]["member"] == 1
        socket = await hello(old["token"])
        farewell = {"type": "farewell", "why": "moved", "by": "Host", "hours": None}
        assert await socket.receive_json() == farewell
        assert await close_code(socket) == 4401


async def test_a_withdrawn_request_cant_be_approved_and_an_approved_one_stands(hosted):
    async with hosted() as server:
        ticket = await server.table()
        await server.join(ticket, "Bo")
        host, _ = await server.sit(ticket)
        path = f"/api/tables/{ticket['code']}"

        async def ask():
            _, new = await server.call(f"{path}/ask", {"name": "Bo"})
            update = await heard(host, lambda each: each.get("table", {}).get("seat_requests"))
            return new["token"], update["table"]["seat_requests"][0]["id"]

        async def withdraw(token):
            return (await server.call(f"{path}/withdraw", {"token": token}))[1]["state"]

        first, id = await ask()
        assert await withdraw(first) == "closed"
        assert (await answer(host, type="approve", id="1", request=id, on=True))["code"] == "stale"
        second, id = await ask()
        assert await withdraw(first) == "closed"
        await answer(host, type="approve", id="2", request=id, on=True)
        assert await withdraw(second) == "approved"


async def test_asking_is_rate_limited(hosted):
    async with hosted() as server:
        path = f"/api/tables/{(await server.table())['code']}/ask"
        answers = [await server.call(path, {"name": "Host"}) for _ in range(20)]
    assert answers[0][0] == 201 and answers[-1][0] == 429
    assert "Too many requests for a seat" in answers[-1][1]["message"]


async def test_a_refusal_has_its_english_and_its_message(hosted):
    async with hosted() as server:
        guest, _ = await server.sit(await server.join(await server.table()))
        refused = await answer(guest, type="add_bot", id="1")
    assert refused["message"] == "Only the host can do that."
    assert refused["says"] == {"id": "refused-host-only"}
