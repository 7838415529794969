"""A client written from a release's protocol page still works. It sends and reads plain JSON."""

import asyncio
from itertools import count

import msgspec
import pytest

from cabo.client import messages
from tests.releases.manuals import RECORD, assert_has
from tests.support.sockets import answer, close_code, heard, site

# The fields and the words that the manuals name, by their path in a message.
ON_THE_SOCKET = {
    "Update": "seq table board pace you events notices ack forget",
    "Welcome": "seq table board pace you log missed chat last",
    "Welcome.log": "seq events notices",
    "Welcome.last": "names totals winners match_winners review",
    "Update.table": "code stage host members seats rules changes options paused idle resumed "
    "ended_by seat_requests title evening_ended daily rung round sheet outcome review",
    "Update.table.stage": "lobby ready play results",
    "Update.table.members": "animal colour",
    "Update.table.seat_requests": "id member pin approvers",
    "Update.table.daily": "day",
    "Update.board": "phase actor hands deck pile top open missed holder taken powers looked debts "
    "next_seat caller last_turns cut_short choosing may_call chain",
    "Update.board.phase": "opening turn place power give reveal over",
    "Update.pace": "prompt discard hold waiting awaited looking clock_ms",
    "Update.pace.hold": "id ms left_ms final",
    "Update.you": "member seat offers aim must_arm held held_power look known may_pass may_ask "
    "pending calling lesson",
    "Update.you.offers": "do picks several",
    "Update.you.aim": "do given picks several",
    "Update.you.look": "id why faces left_ms",
    "Update.events": "kind seat at cards power",
    "Update.events.kind": "see open choose draw take discard call look swap skip replace mismatch "
    "power misuse drop snap miss bury refill penalty waive give out deck_out reshuffle reveal",
    "Update.notices": "kind member name rival ms text seq reaction by",
    "Update.notices.kind": "joined left removed host deal stand_in back timeout too_late paused "
    "resumed say react renamed recovered",
    "Refused": "id code message says",
    "Refused.code": "stale too_late illegal host_only paused not_now bad_input full not_saved",
    "Farewell": "why by",
    "Farewell.why": "left removed moved tabs",
}
OPTIONS = {"hold_s": 10, "auto_hold": False, "speed": "quick", "relaxed": False, "clock_s": "off"}
OPTIONS |= {"strict": False, "memory_aid": True, "locked": False}
# In this order, each is carried out in a lobby. Each also gets the table's `prompt`.
LOBBY_COMMANDS = {
    "set_rules": {"rules": {"base": "cambio", "jokers": 4}},
    "set_options": {"options": OPTIONS},
    "add_bot": {"level": "casual"},
    "remove": {"member": 1},
    "sit": {"on": True},
    "use_aid": {"on": True},
    "say": {"text": "Hello"},
    "react": {"reaction": "clap"},
    "rename": {"name": "Anna"},
    "portray": {"animal": "owl", "colour": "plum"},
    "keep": {"title": "Fridays"},
}
# A lobby has no use for these, but must understand them.
OTHER_COMMANDS = {
    "uncall": {},
    "snap": {"discard": 0, "seen": 0, "at": [[0, 0]], "ms": 500},
    "put_back": {"look": 0},
    "again": {},
    "back": {},
    "approve": {"request": 0, "on": True},
    "to_lobby": {},
    "end_evening": {},
    "stand_in": {"member": 0},
    "pause": {"on": True},
}
IDS = map(str, count())


@pytest.fixture
async def server(tmp_path):
    async with site(tmp_path / "db", tempo=0.02, metrics=True) as running:
        yield running


async def call(server, path, body=None, fields="", status=200):
    got, said = await server.call(path, body)
    assert got == status, said
    assert_has(said, fields)
    return said


def members_of(kind):
    """A Struct's fields by their names on the wire, or a Literal's words."""
    if isinstance(kind, msgspec.inspect.UnionType):
        return {name: each for part in kind.types for name, each in members_of(part).items()}
    if isinstance(kind, msgspec.inspect.CollectionType):
        return members_of(kind.item_type)
    fields = {field.encode_name: field.type for field in getattr(kind, "fields", ())}
    return fields or dict.fromkeys(getattr(kind, "values", ()))


@pytest.mark.parametrize("path", ON_THE_SOCKET)
def test_the_messages_keep_their_fields_and_words(path):
    message, *fields = path.split(".")
    members = members_of(msgspec.inspect.type_info(getattr(messages, message)))
    for field in fields:
        members = members_of(members[field])
    assert_has(members, ON_THE_SOCKET[path])


async def test_the_routes_of_the_site(server):
    fields = "version protocol rule_sets levels keep_days keep_named_days ladder presets"
    await call(server, "/api/site", None, f"{fields} dependencies packs defaults")
    fields = "name summary rules changes prose summary_message chapters"
    await call(server, "/api/rules", {"rules": {"jokers": 2}}, fields)
    for path in ("/healthz", "/metrics"):
        async with server.http.get(server.url + path) as response:
            assert response.status == 200


@pytest.mark.parametrize(
    ("path", "body", "status", "code"),
    [
        ("/api/rules", {"rules": {"jokers": 9}}, 400, "bad_input"),
        ("/api/tables/BBBBBB", None, 404, "no_table"),
        ("/api/replay", {"format": "cabo/1"}, 400, "bad_record"),
    ],
)
async def test_an_error_has_its_code(server, path, body, status, code):
    assert (await call(server, path, body, "message says", status))["code"] == code


@pytest.mark.parametrize(
    "wanted",
    [
        {"rules": "cambio", "bots": ["novice"], "start": True, "animal": "fox", "colour": "sky"},
        {"tutorial": "classic"},
        {"daily": "2027-01-31"},
        {"rung": 1},
    ],
)
async def test_a_table_deals_at_once(server, wanted):
    _, welcome = await server.sit(await server.table(**wanted))
    assert welcome["table"]["stage"] == "ready"


async def test_the_routes_of_a_table(server):
    ticket = await server.table(name="Ann")
    table = f"/api/tables/{ticket['code']}"
    fields = "code title challenge stage players people locked link reachable tunnel"
    await call(server, table, None, fields)
    async with server.http.get(f"{server.url}{table}/qr.svg") as response:
        assert response.content_type == "image/svg+xml"
    await call(server, f"{table}/join", {"name": "Bo", "role": "program"}, "code token", 201)
    asking = await call(server, f"{table}/ask", {"name": "Ann"}, "code token pin", 201)
    asked = await call(server, f"{table}/asked", {"token": asking["token"]}, "approvers")
    withdrawn = await call(server, f"{table}/withdraw", {"token": asking["token"]})
    assert (asked["state"], withdrawn["state"]) == ("waiting", "closed")

    _, moved = await server.call(f"{table}/move", {"token": ticket["token"]})
    for code, token, version, closed in [
        (ticket["code"], ticket["token"], 1, 4401),
        ("BBBBBB", moved["token"], 1, 4404),
        (moved["code"], moved["token"], 99, 4426),
    ]:
        socket = await server.socket(code)
        await socket.send_json({"type": "hello", "protocol": version, "token": token})
        assert await close_code(socket) == closed


@pytest.mark.parametrize("commands", [LOBBY_COMMANDS, OTHER_COMMANDS], ids=["lobby", "other"])
async def test_the_commands_are_understood(server, commands):
    socket, welcome = await server.sit(await server.table())
    await socket.send_json({"type": "ping"})
    await heard(socket, lambda message: message["type"] == "pong")
    prompt = welcome["pace"]["prompt"]
    for kind, fields in commands.items():
        said = await answer(socket, type=kind, id=next(IDS), prompt=prompt, **fields)
        assert said["type"] != "refused" or (kind in OTHER_COMMANDS and said["says"]), said
    await socket.send_json({"type": "leave", "id": next(IDS)})
    assert await close_code(socket) == 4403


async def play_a_round(socket, now):
    """Follows "The least that a player must do". Returns the table at the results."""
    table, sent = now["table"], None
    while table["stage"] != "results":
        pace, you = now["pace"], now["you"]
        verbs = {offer["do"] for offer in you.get("offers", ())}
        if table["stage"] == "lobby":
            command = {"type": "start"}
        elif table["stage"] == "ready" and you["seat"] in pace["waiting"]:
            command = {"type": "ready"}
        elif you.get("may_pass"):
            command = {"type": "pass", "hold": pace["hold"]["id"]}
        else:
            verb = next((do for do in ("call", "draw", "discard", "skip") if do in verbs), None)
            command = verb and {"type": "move", "do": verb}
        if command and sent != (command, pace["prompt"]):
            sent = command, pace["prompt"]
            await socket.send_json({"id": next(IDS), "prompt": pace["prompt"], **command})
        now = await heard(socket, lambda message: message["type"] == "update")
        table = now.get("table", table)
    return table


async def test_a_round_and_its_standings(server):
    ticket = await server.table(bots=["novice"])
    results = await play_a_round(*await server.sit(ticket))
    await call(server, f"/api/rounds/{results['review']}", None, "record keep_days")

    table = f"/api/tables/{ticket['code']}"
    standings = await call(server, f"{table}/standings", None, "title rounds players")
    assert_has(standings["evening"], "number began over rounds players awards")
    assert_has(
        standings["players"][0],
        "name bot rounds wins matches match_wins mean_total lowest_total highest_total calls "
        "calls_won snaps_right snaps_wrong quickest_snap_ms streak best_streak rating "
        "rating_change",
    )
    [played] = (await call(server, f"{table}/rounds?before=2"))["rounds"]
    assert_has(played, "number ended names totals winners review")
    as_host = {"Authorization": f"Bearer {ticket['token']}"}
    async with server.http.get(f"{server.url}{table}/standings.csv", headers=as_host) as response:
        assert (response.status, response.content_type) == (200, "text/csv")


async def test_replay_review_and_hint(server):
    fields = "players rules round rounds outcome record frames"
    await call(server, "/api/replay?round=0", RECORD, fields)

    moves = [{"seat": 0, "do": "call"}, {"seat": 1, "do": "draw"}, {"seat": 1, "do": "discard"}]
    early_call = RECORD | {"rounds": [RECORD["rounds"][0] | {"actions": moves}]}
    review = None
    while not review:
        review = (await call(server, "/api/review", early_call, "done total")).get("review")
        await asyncio.sleep(0.05)
    assert_has(review, "judgements moments chances assumptions")
    assert_has(review["judgements"][0], "reason remark words")
    assert_has(review["judgements"][0]["words"], "about to to_rivals")
    assert_has(review["moments"][0][0], "weight remark words")

    resume = {"record": RECORD, "round": 0, "action": 0, "seat": 0, "level": "steady"}
    ticket = await server.table(resume=resume, options={"relaxed": True})
    socket, welcome = await server.sit(ticket)
    await answer(socket, type="ready", id=next(IDS), prompt=welcome["pace"]["prompt"])
    hint = f"/api/tables/{ticket['code']}/hint"
    await call(server, hint, {"token": ticket["token"]}, "action win_chance text advice")
